/*
 * To find y at t, solve x(s) = t. Where the tangent is vertical, x(s) is so flat that its rounding
 * error would swamp the answer. That happens only at s = 0, 1/2 or 1, so x is rewritten as a cubic
 * in the distance d from the nearest of those, which keeps full relative precision as d nears 0.
 */
#include "curve/bezier.h"

#include <float.h>
#include <stdint.h>
#include <string.h>

#include "base/number.h"
#include "base/solve.h"

enum { X1, Y1, X2, Y2, RISE, QUARTER, THREE_QUARTERS };
enum { CHUNK = 64, NEWTON_STEPS = 5 };

/* A Newton step this small, beside d, leaves an error of about its square: less than rounding. */
#define SETTLED_STEP 1e-8

/* The answer is within a quarter of the centre. This leaves room for rounding. */
#define FARTHEST 0.3

/* value + d * (slope + d * (bend + d * twist)) */
struct cubic {
	double value, slope, bend, twist;
};

/* Expands one coordinate about the parameter s. Its handles are a and b, and it ends at c. */
SIMD_INLINE struct cubic expand(double a, double b, double c, double s)
{
	double r = 1 - s;

	return (struct cubic){
		3 * r * s * (r * a + s * b) + s * s * s * c,
		3 * (r * r * a + 2 * r * s * (b - a) + s * s * (c - b)),
		3 * (r * (b - 2 * a) + s * (c - 2 * b + a)),
		c + 3 * (a - b),
	};
}

SIMD_INLINE double rise(struct cubic cubic, double d)
{
	return d * (cubic.slope + d * (cubic.bend + d * cubic.twist));
}

SIMD_INLINE double rate(struct cubic cubic, double d)
{
	return cubic.slope + d * (2 * cubic.bend + d * 3 * cubic.twist);
}

SIMD_INLINE double centre_for(const double *k, double t)
{
	return t < k[QUARTER] ? 0 : t > k[THREE_QUARTERS] ? 1 : 0.5;
}

/* These functions find d. */

struct equation {
	struct cubic x;
	double wanted;
};

static bool has_risen_enough(void *state, double d)
{
	const struct equation *equation = state;

	return rise(equation->x, d) >= equation->wanted;
}

static double solve_by_bisection(struct cubic x, double t)
{
	struct equation equation = { x, t - x.value };
	struct bracket bracket = { equation.wanted < 0 ? -FARTHEST : 0,
				   equation.wanted > 0 ? FARTHEST : 0 };

	return bisect(has_risen_enough, &equation, bracket, 0).high;
}

/* Solves the quadratic that is left if the cubic term is dropped. */
SIMD_INLINE double first_guess(struct cubic x, double wanted)
{
	double root = sqrt(fabs(x.slope * x.slope + 4 * x.bend * wanted));

	return number_clamp(2 * wanted / (x.slope + root), -0.25, 0.25);
}

/* A fixed number of Newton steps, each over the whole chunk, settles nearly every t. */
SIMD_INLINE void solve(struct cubic x, const double *restrict t, double *restrict d, size_t count)
{
	double steps[CHUNK];
	int64_t unsettled = 0;

	for (size_t i = 0; i < count; i++)
		d[i] = first_guess(x, t[i] - x.value);
	for (int step = 0; step < NEWTON_STEPS; step++) {
		for (size_t i = 0; i < count; i++) {
			steps[i] = (rise(x, d[i]) - (t[i] - x.value)) / rate(x, d[i]);
			d[i] -= steps[i];
		}
	}
	for (size_t i = 0; i < count; i++) {
		bool settled = (fabs(steps[i]) <= SETTLED_STEP * fabs(d[i])) &
			       (fabs(d[i]) <= FARTHEST) & (d[i] * (t[i] - x.value) >= 0);

		d[i] = settled ? d[i] : NAN;
		unsettled += !settled;
	}
	for (size_t i = 0; unsettled && i < count; i++)
		if (isnan(d[i]))
			d[i] = solve_by_bisection(x, t[i]);
}

/* These functions turn d into a value. */

/* An arc holds both coordinates, expanded about one centre. */
struct arc {
	struct cubic x, y;
	bool is_last, is_straight;
};

SIMD_INLINE double height_at(struct arc arc, double d)
{
	return arc.y.value + rise(arc.y, d);
}

/* dy/dx = y'(d) / x'(d). Where both vanish, the next derivatives give the limit. */
SIMD_INLINE double slope_at(struct arc arc, double d)
{
	struct cubic x = arc.x, y = arc.y;
	double side = arc.is_last ? -1 : 1;
	double limit =
		x.bend != 0 || y.bend != 0 ? side * y.bend / fabs(x.bend) : y.twist / x.twist;

	return rate(x, d) == 0 && rate(y, d) == 0 ? limit : rate(y, d) / fabs(rate(x, d));
}

/* (y'' x' - y' x'') / x'^3. Where x' vanishes, only a straight line has a limit. */
SIMD_INLINE double curvature_at(struct arc arc, double d)
{
	struct cubic x = arc.x, y = arc.y;
	double constant = 2 * (y.bend * x.slope - y.slope * x.bend);
	double linear = 6 * (y.twist * x.slope - y.slope * x.twist);
	double square = 6 * (y.twist * x.bend - y.bend * x.twist);
	double run = rate(x, d);

	if (arc.is_straight)
		return 0;
	return run != 0 ? (constant + d * (linear + d * square)) / (run * run * run) : INFINITY;
}

/* Counts the leading times that have the same centre, up to one chunk. */
SIMD_INLINE size_t count_alike(const double *k, const double *t, size_t count)
{
	size_t size = count < CHUNK ? count : CHUNK;
	double centre = centre_for(k, *t);
	int64_t others = 0;

	for (size_t i = 0; i < size; i++)
		others += centre_for(k, t[i]) != centre;
	if (!others)
		return size;
	size = 1;
	while (centre_for(k, t[size]) == centre)
		size++;
	return size;
}

SIMD_INLINE void evaluate(const double *restrict k, double *restrict t, size_t count,
			  double (*value_at)(struct arc arc, double d))
{
	while (count) {
		size_t size = count_alike(k, t, count);
		double centre = centre_for(k, *t), d[CHUNK];
		struct arc arc = {
			.x = expand(k[X1], k[X2], 1, centre),
			.y = expand(k[Y1], k[Y2], k[RISE], centre),
			.is_last = centre == 1,
			.is_straight = k[Y1] == k[X1] * k[RISE] && k[Y2] == k[X2] * k[RISE],
		};

		solve(arc.x, t, d, size);
		for (size_t i = 0; i < size; i++)
			t[i] = value_at(arc, d[i]);
		t += size;
		count -= size;
	}
}

FORMULA_LOOP(height_loop)
{
	evaluate(k, t, count, height_at);
}

FORMULA_LOOP(slope_loop)
{
	evaluate(k, t, count, slope_at);
}

FORMULA_LOOP(curvature_loop)
{
	evaluate(k, t, count, curvature_at);
}

static const struct formula curvature_formula = { curvature_loop };
static const struct formula slope_formula = { slope_loop, .derivative = &curvature_formula };

const struct formula bezier_formula = { height_loop, BEZIER_FORMULA, .derivative = &slope_formula };

struct piece piece_bezier(struct arena *arena, const double handles[4], double rise)
{
	double k[BEZIER_CONSTANTS];

	memcpy(k, handles, 4 * sizeof *handles);
	k[RISE] = rise;
	k[QUARTER] = expand(k[X1], k[X2], 1, 0.25).value;
	k[THREE_QUARTERS] = expand(k[X1], k[X2], 1, 0.75).value;
	return piece_from_formula(arena, &bezier_formula, k, BEZIER_CONSTANTS);
}

struct curve *curve_bezier(struct arena *arena, const double handles[4])
{
	struct piece piece = piece_bezier(arena, handles, 1);

	return curve_from_pieces(arena, &piece, 1);
}

bool piece_has_handles(const struct piece *piece, double handles[4])
{
	const double *k = piece->constants;

	if (piece->formula != &bezier_formula || piece->low != 0 || piece->high != 1 ||
	    fmin(k[X1], k[X2]) < 0 || fmax(k[X1], k[X2]) > 1)
		return false;

	/* Backwards, each handle is the other's mirror image. */
	bool is_backwards = piece->width < 0;

	for (int x = X1; x <= X2; x += 2) {
		int own = is_backwards ? X2 - x : x;

		handles[x] = is_backwards ? number_round(1 - k[own], DBL_DIG) : k[own];
		handles[x + 1] = piece->gain * (k[own + 1] - (is_backwards ? k[RISE] : 0));
	}
	return true;
}

bool piece_is_bezier(const struct piece *piece, double handles[4])
{
	struct piece plain = *piece;

	plain.gain = 1;
	if (!piece_has_handles(&plain, handles) || piece->constants[RISE] == 0)
		return false;
	for (int y = Y1; y <= Y2; y += 2)
		handles[y] = piece->width > 0 ?
				     handles[y] / piece->constants[RISE] :
				     number_round(0 - handles[y] / piece->constants[RISE], DBL_DIG);
	return true;
}

bool curve_is_bezier(const struct curve *curve, double handles[4])
{
	struct piece piece;

	curve_find(curve, (struct probe){ 0, 0, SIDE_AFTER }, &piece);
	return piece.to == 1 && piece_value(&piece, 0) == 0 && piece_value(&piece, 1) == 1 &&
	       piece_is_bezier(&piece, handles);
}

bool bezier_is_function(const double handles[4])
{
	struct cubic x = expand(handles[X1], handles[X2], 1, 0);
	double root = sqrt(x.bend * x.bend - 3 * x.twist * x.slope);
	double q = -(x.bend + copysign(root, x.bend));
	double turns[] = { q / (3 * x.twist), x.slope / q };
	double early = fmin(turns[0], turns[1]), late = fmax(turns[0], turns[1]);
	bool turns_twice = root > 0 && early > 0 && late < 1;

	/* If x falls at first, it turns before time 0 and after time 1, which does no harm. */
	return !turns_twice || x.slope < 0;
}

const char *bezier_text(struct arena *arena, const double handles[4])
{
	struct text text = text_new(arena);

	for (int i = 0; i < 4; i++) {
		text_add(&text, i ? ", " : "cubic-bezier(");
		text_add_exact(&text, handles[i]);
	}
	text_add(&text, ")");
	return text.bytes;
}
