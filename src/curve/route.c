#include "curve/route.h"

#include <float.h>
#include <string.h>

#include "base/number.h"
#include "base/solve.h"
#include "curve/bezier.h"

enum {
	CELLS = 32,
	EASE_STEPS = 256,
	MOST_STRETCHES = 5 /* a cubic passes 0 and 1 at most twice each */
};

/* A handle of no length leaves no direction at the very end; this near to it, there is one. */
#define INSET 1e-7

/* After a step of the parameter this small, Newton's method has every digit right. */
#define LAST_STEP 1e-12

/* A coordinate's constants: which it is, and all that it takes to walk the route. */
enum { COMPONENT, WIDTH, EASE, LENGTHS = EASE + BEZIER_CONSTANTS, POINTS = LENGTHS + CELLS + 1 };

struct route {
	const double *points;
	int width;
	const double *ease;
	const double *lengths;		  /* from the start to each even step of the parameter */
	const double *constants;	  /* which hold all of those */
	double seams[MOST_STRETCHES + 1]; /* 0, where the ease crosses 0 or 1, and 1 */
	int stretches;
};

static struct route route_in(const double *k)
{
	return (struct route){
		k + POINTS, (int)k[WIDTH], k + EASE, k + LENGTHS, k, .stretches = 1
	};
}

/* The coordinate (order 0), or a derivative of it, by the parameter. */
static double along(const struct route *route, int component, int order, double s)
{
	double p[4], r = 1 - s;

	for (int i = 0; i < 4; i++)
		p[i] = route->points[i * route->width + component];
	if (order == 0)
		return p[0] + 3 * r * s * (r * (p[1] - p[0]) + s * (p[2] - p[0])) +
		       s * s * s * (p[3] - p[0]);
	if (order == 1)
		return 3 *
		       (r * r * (p[1] - p[0]) + 2 * r * s * (p[2] - p[1]) + s * s * (p[3] - p[2]));
	return 6 * (r * (p[2] - 2 * p[1] + p[0]) + s * (p[3] - 2 * p[2] + p[1]));
}

static double dot_of_derivatives(const struct route *route, int first_order, int second_order,
				 double s)
{
	double sum = 0;

	for (int i = 0; i < route->width; i++)
		sum += along(route, i, first_order, s) * along(route, i, second_order, s);
	return sum;
}

/* By Gauss and Legendre's rule of five points. */
static double length_between(const struct route *route, double from, double to)
{
	static const double places[] = { -0.906179845938664, -0.5384693101056831, 0,
					 0.5384693101056831, 0.906179845938664 };
	static const double weights[] = { 0.2369268850561891, 0.4786286704993665,
					  0.5688888888888889, 0.4786286704993665,
					  0.2369268850561891 };
	double sum = 0;

	for (size_t i = 0; i < COUNT_OF(places); i++)
		sum += weights[i] *
		       sqrt(dot_of_derivatives(route, 1, 1,
					       (from + to + places[i] * (to - from)) / 2));
	return sum * (to - from) / 2;
}

static double ease_at(const struct route *route, int order, double t)
{
	const struct formula *formula = &bezier_formula;

	for (; order > 0; order--)
		formula = formula->derivative;
	formula_run(formula, route->ease, &t, 1);
	return t;
}

/* By Newton's method, which halves the cell instead wherever a step would leave it. */
static double walk(const struct route *route, double from, double distance)
{
	struct bracket cell = { from, from + 1.0 / CELLS };
	double s = (cell.low + cell.high) / 2;

	for (int i = 0; i < DBL_MANT_DIG; i++) {
		double excess = length_between(route, from, s) - distance;
		double step = excess / sqrt(dot_of_derivatives(route, 1, 1, s));

		if (fabs(step) <= LAST_STEP)
			return s - step;
		if (excess < 0)
			cell.low = s;
		else
			cell.high = s;
		s -= step;
		if (!(s > cell.low && s < cell.high))
			s = (cell.low + cell.high) / 2;
	}
	return s;
}

static double parameter_at(const struct route *route, double t)
{
	double share = ease_at(route, 0, t), distance = share * route->lengths[CELLS];
	size_t cell = probe_search((struct probe){ distance }, route->lengths + 1, CELLS - 1,
				   sizeof(double));

	if (share <= 0 || share >= 1)
		return share >= 1;
	return walk(route, (double)cell / CELLS, distance - route->lengths[cell]);
}

/* The speed along the route times the unit tangent; and the rate of that, by the product rule. */
static double coordinate_at(const double *constants, int order, double t)
{
	const struct route own = route_in(constants), *route = &own;
	int component = (int)constants[COMPONENT];
	double s = parameter_at(route, t);

	if (order == 0)
		return along(route, component, 0, s);
	if (dot_of_derivatives(route, 1, 1, s) == 0)
		s = number_clamp(s + INSET, INSET, 1 - INSET);

	double pace2 = dot_of_derivatives(route, 1, 1, s), slope = along(route, component, 1, s);
	double tangent = slope / sqrt(pace2), speed = route->lengths[CELLS] * ease_at(route, 1, t);
	double turning = (along(route, component, 2, s) -
			  slope * dot_of_derivatives(route, 1, 2, s) / pace2) /
			 pace2;

	if (tangent == 0)
		return order == 1 || turning == 0 ? 0 : speed * speed * turning;
	return order == 1 ? speed * tangent :
			    route->lengths[CELLS] * ease_at(route, 2, t) * tangent +
				    speed * speed * turning;
}

#define ORDER(name, order, next) \
	static void name##_loop(const double *restrict k, double *restrict t, size_t count) \
	{ \
		for (size_t i = 0; i < count; i++) \
			t[i] = coordinate_at(k, order, t[i]); \
	} \
	static const struct formula name##_formula = { name##_loop, .derivative = next }

ORDER(acceleration, 2, NULL);
ORDER(velocity, 1, &acceleration_formula);
ORDER(position, 0, &velocity_formula);

struct zone {
	const struct route *route;
	int side; /* -1 below 0, 1 above 1, else 0 */
};

static int side_at(const struct route *route, double t)
{
	double share = ease_at(route, 0, t);

	return share < 0 ? -1 : share > 1;
}

static bool has_left(void *state, double t)
{
	const struct zone *zone = state;

	return side_at(zone->route, t) != zone->side;
}

static void find_seams(struct route *route)
{
	struct zone zone = { route, side_at(route, 0.5 / EASE_STEPS) };

	for (int i = 1; i < EASE_STEPS; i++) {
		struct bracket step = { (i - 0.5) / EASE_STEPS, (i + 0.5) / EASE_STEPS };

		while (route->stretches < MOST_STRETCHES &&
		       bisect_step(has_left, &zone, &step, 0)) {
			route->seams[route->stretches++] = step.low;
			zone.side = side_at(route, step.low);
		}
	}
}

const struct route *route_new(struct arena *arena, const double *points, int width,
			      const double ease[4])
{
	struct route *route = ARENA_NEW(arena, struct route, 1);
	size_t count = 4 * (size_t)width;
	double *k = ARENA_NEW(arena, double, POINTS + count);

	k[WIDTH] = width;
	memcpy(k + EASE, piece_bezier(arena, ease, 1).constants, BEZIER_CONSTANTS * sizeof *k);
	memcpy(k + POINTS, points, count * sizeof *k);
	*route = route_in(k);
	for (int i = 0; i < CELLS; i++)
		k[LENGTHS + i + 1] = k[LENGTHS + i] +
				     length_between(route, (double)i / CELLS, (i + 1.0) / CELLS);

	if (fmin(ease[1], ease[3]) < 0 || fmax(ease[1], ease[3]) > 1)
		find_seams(route);
	route->seams[route->stretches] = 1;
	return route;
}

const struct curve *curve_from_route(struct arena *arena, const struct route *route, int component)
{
	size_t count = POINTS + 4 * (size_t)route->width;
	double *k = memcpy(ARENA_NEW(arena, double, count), route->constants, count * sizeof *k);
	struct piece pieces[MOST_STRETCHES];

	k[COMPONENT] = component;
	for (int i = 0; i < route->stretches; i++) {
		double from = route->seams[i], to = route->seams[i + 1];
		int side = side_at(route, (from + to) / 2);

		if (side)
			pieces[i] = piece_constant(from, to, along(route, component, 0, side > 0));
		else
			pieces[i] = (struct piece){ .from = from,
						    .to = to,
						    .width = 1,
						    .low = from,
						    .high = to,
						    .gain = 1,
						    .formula = &position_formula,
						    .constants = k };
	}
	return curve_from_pieces(arena, pieces, (size_t)route->stretches);
}
