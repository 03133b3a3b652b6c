/*
 * To find y at t, solve x(s) = t. Where the tangent is vertical, x(s) is so flat that its rounding
 * error would swamp the answer. That happens only at s = 0, 1/2 or 1, so x is rewritten as a cubic
 * in the distance d from the nearest of those, which keeps full relative precision as d nears 0.
 */
#include "curve/bezier.h"

#include <float.h>
#include <string.h>

#include "base/number.h"
#include "base/solve.h"

enum { X1, Y1, X2, Y2, RISE, QUARTER, THREE_QUARTERS, CONSTANT_COUNT };
enum { CHUNK = 64, NEWTON_STEPS = 5 };

/* A Newton step this small, beside d, leaves an error of about its square: less than rounding. */
#define SETTLED_STEP 1e-8

/* The answer is within a quarter of the centre. This leaves room for rounding. */
#define FARTHEST 0.3

/* value + d * (slope + d * (bend + d * twist)) */
struct cubic {
	double value, slope, bend, twist;
};

/* One coordinate, whose handles are a and b and whose end is c, about the parameter s. */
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

SIMD_INLINE double newton_step(struct cubic x, double wanted, double d)
{
	return (rise(x, d) - wanted) / (x.slope + d * (2 * x.bend + d * 3 * x.twist));
}

SIMD_INLINE double centre_for(const double *k, double t)
{
	return t < k[QUARTER] ? 0 : t > k[THREE_QUARTERS] ? 1 : 0.5;
}

SIMD_INLINE double y_at(const double *k, double centre, double d)
{
	struct cubic y = expand(k[Y1], k[Y2], k[RISE], centre);

	return y.value + rise(y, d);
}

struct equation {
	struct cubic x;
	double wanted;
};

static bool has_risen_enough(void *state, double d)
{
	const struct equation *equation = state;

	return rise(equation->x, d) >= equation->wanted;
}

/* A point of the curve: both cubics about its centre, and its distance from there. */
struct spot {
	struct cubic x, y;
	double d;
};

/* By bisection: for derivatives, and for the few times at which Newton's method has not settled. */
static struct spot locate(const double *k, double t)
{
	double centre = centre_for(k, t);
	struct equation equation = { expand(k[X1], k[X2], 1, centre) };

	equation.wanted = t - equation.x.value;

	struct bracket bracket = { equation.wanted < 0 ? -FARTHEST : 0,
				   equation.wanted > 0 ? FARTHEST : 0 };

	return (struct spot){ equation.x, expand(k[Y1], k[Y2], k[RISE], centre),
			      bisect(has_risen_enough, &equation, bracket, 0).high };
}

static double solve_surely(const double *k, double t)
{
	struct spot spot = locate(k, t);

	return spot.y.value + rise(spot.y, spot.d);
}

/* A fixed number of Newton steps, each over the whole chunk, settles nearly every t. */
SIMD_INLINE void solve_chunk(const double *restrict k, double *restrict t, size_t count)
{
	double centres[CHUNK], wanted[CHUNK], slopes[CHUNK], bends[CHUNK], d[CHUNK], steps[CHUNK];
	double twist = expand(k[X1], k[X2], 1, 0).twist;

	for (size_t i = 0; i < count; i++) {
		centres[i] = centre_for(k, t[i]);

		struct cubic x = expand(k[X1], k[X2], 1, centres[i]);

		wanted[i] = t[i] - x.value;
		slopes[i] = x.slope;
		bends[i] = x.bend;
		/* The first guess solves the quadratic that is left without the twist. */
		d[i] = 2 * wanted[i] /
		       (x.slope + sqrt(fabs(x.slope * x.slope + 4 * x.bend * wanted[i])));
		d[i] = number_clamp(d[i], -0.25, 0.25);
	}
	for (int step = 0; step < NEWTON_STEPS; step++) {
		for (size_t i = 0; i < count; i++) {
			steps[i] = newton_step((struct cubic){ 0, slopes[i], bends[i], twist },
					       wanted[i], d[i]);
			d[i] -= steps[i];
		}
	}
	for (size_t i = 0; i < count; i++) {
		bool settled = (fabs(steps[i]) <= SETTLED_STEP * fabs(d[i])) &
			       (fabs(d[i]) <= FARTHEST) & (d[i] * wanted[i] >= 0);
		double y = y_at(k, centres[i], d[i]);

		wanted[i] = t[i];
		t[i] = settled ? y : NAN;
	}
	for (size_t i = 0; i < count; i++)
		if (isnan(t[i]))
			t[i] = solve_surely(k, wanted[i]);
}

SIMD_INLINE void solve(const double *restrict k, double *restrict t, size_t count)
{
	for (size_t done = 0; done < count; done += CHUNK)
		solve_chunk(k, t + done, count - done < CHUNK ? count - done : CHUNK);
}

static void solve_portably(const double *restrict k, double *restrict t, size_t count)
{
	solve(k, t, count);
}

SIMD_FUNCTION static void solve_by_vectors(const double *restrict k, double *restrict t,
					   size_t count)
{
	solve(k, t, count);
}

/* dy/dx = y'(d) / x'(d). Where both vanish, the next derivatives give the limit. */
static double slope_at(const double *k, double t)
{
	struct spot spot = locate(k, t);
	struct cubic x = spot.x, y = spot.y;
	double d = spot.d, run = x.slope + d * (2 * x.bend + d * 3 * x.twist),
	       lift = y.slope + d * (2 * y.bend + d * 3 * y.twist);
	double side = t < 1 ? 1 : -1;

	if (run != 0 || lift != 0)
		return lift / fabs(run);
	return x.bend != 0 || y.bend != 0 ? side * y.bend / fabs(x.bend) : y.twist / x.twist;
}

/* (y'' x' - y' x'') / x'^3. Where x' vanishes, only a straight line has a limit. */
static double curvature_at(const double *k, double t)
{
	struct spot spot = locate(k, t);
	struct cubic x = spot.x, y = spot.y;
	double terms[] = { 2 * (y.bend * x.slope - y.slope * x.bend),
			   6 * (y.twist * x.slope - y.slope * x.twist),
			   6 * (y.twist * x.bend - y.bend * x.twist) };
	double d = spot.d, run = x.slope + d * (2 * x.bend + d * 3 * x.twist);

	if (k[Y1] == k[X1] * k[RISE] && k[Y2] == k[X2] * k[RISE])
		return 0;
	return run != 0 ? (terms[0] + d * (terms[1] + d * terms[2])) / (run * run * run) : INFINITY;
}

FORMULA_LOOP(slope_loop, slope_at)
FORMULA_LOOP(curvature_loop, curvature_at)

static const struct formula curvature_formula = { curvature_loop, curvature_loop };
static const struct formula slope_formula = { slope_loop, slope_loop,
					      .derivative = &curvature_formula };

#define S "solve(t, k[0], k[2])"

static const struct formula bezier_formula = {
	solve_portably,
	solve_by_vectors,
	"3 * (1 - " S ") * " S " * ((1 - " S ") * k[1] + " S " * k[3]) + " S " * " S " * " S
	" * k[4]",
	.derivative = &slope_formula,
};

struct piece piece_bezier(struct arena *arena, const double handles[4], double rise)
{
	double k[CONSTANT_COUNT];

	memcpy(k, handles, 4 * sizeof *handles);
	k[RISE] = rise;
	k[QUARTER] = expand(k[X1], k[X2], 1, 0.25).value;
	k[THREE_QUARTERS] = expand(k[X1], k[X2], 1, 0.75).value;
	return piece_from_formula(arena, &bezier_formula, k, CONSTANT_COUNT);
}

struct curve *curve_bezier(struct arena *arena, const double handles[4])
{
	struct piece piece = piece_bezier(arena, handles, 1);

	return curve_from_pieces(arena, &piece, 1);
}

bool piece_is_bezier(const struct piece *piece, double handles[4])
{
	const double *k = piece->constants;

	if (piece->formula != &bezier_formula || piece->low != 0 || piece->high != 1 ||
	    k[RISE] == 0)
		return false;

	double own[] = { k[X1], k[Y1] / k[RISE], k[X2], k[Y2] / k[RISE] };

	/* Backwards, each handle is the other's mirror image. */
	for (int i = 0; i < 4; i++)
		handles[i] =
			piece->width > 0 ? own[i] : number_round(1 - own[(i + 2) % 4], DBL_DIG);
	return true;
}

bool curve_is_bezier(const struct curve *curve, double handles[4])
{
	struct piece piece;

	curve_find(curve, (struct probe){ 0, 0, SIDE_AFTER }, &piece);
	return piece.to == 1 && piece_value(&piece, 0) == 0 && piece_value(&piece, 1) == 1 &&
	       piece_is_bezier(&piece, handles);
}
