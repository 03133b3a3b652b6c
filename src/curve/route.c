#include "curve/route.h"

#include <float.h>

#include "base/number.h"
#include "base/solve.h"
#include "curve/bezier.h"
#include "curve/cubic.h"
#include "curve/limited.h"

enum {
	ORDERS = 3, /* a position, a velocity and an acceleration */
	FIRST_CELLS = 4,
	MOST_HALVINGS = 48,
	MOST_CELLS = 1 << 16,
	MOST_STRETCHES = 5 /* a cubic passes 0 and 1 at most twice each */
};

/* Distances are right to this fraction of the path's length. */
#define ACCURACY 1e-12

/*
 * Newton's method stops after a step of at most this fraction of the distance to the cell's edge.
 */
#define LAST_STEP 1e-5

/*
 * Where a path comes to rest it has no direction, so one is taken this fraction of its time away.
 */
#define INSET 1e-7

struct route {
	struct piece (*coordinates)[ORDERS];
	int width;
	struct derivatives *derivatives;
	/* Each is a time on the path, and the distance from its start. They cut it into cells. */
	struct points marks;
};

/* A route's formulas are given one of these in place of constants. */
struct traveller {
	const struct route *route;
	int component;
	struct piece distance[ORDERS];
};

static void fill_orders(struct piece orders[ORDERS], const struct piece *piece,
			struct derivatives *derivatives)
{
	orders[0] = *piece;
	for (int i = 1; i < ORDERS; i++) {
		orders[i] = orders[i - 1];
		piece_differentiate(&orders[i], derivatives);
	}
}

/* An arc gives the length of the path between two times, and its speed at the second. */
struct arc {
	double length, speed;
};

/* This is Gauss and Legendre's rule of five points, with a sixth of no weight for the speed. */
static struct arc arc_between(const struct route *route, double from, double to)
{
	enum { POINTS = 6 };
	static const double places[POINTS] = { -0.906179845938664, -0.5384693101056831, 0,
					       0.5384693101056831, 0.906179845938664,	1 };
	static const double weights[POINTS] = { 0.2369268850561891, 0.4786286704993665,
						0.5688888888888889, 0.4786286704993665,
						0.2369268850561891 };
	double times[POINTS], rates[POINTS], squares[POINTS] = { 0 }, sum = 0;

	for (int i = 0; i < POINTS; i++)
		times[i] = (from + to + places[i] * (to - from)) / 2;
	for (int component = 0; component < route->width; component++) {
		piece_fill(&route->coordinates[component][1], times, rates, POINTS);
		for (int i = 0; i < POINTS; i++)
			squares[i] += rates[i] * rates[i];
	}
	for (int i = 0; i < POINTS - 1; i++)
		sum += isfinite(squares[i]) ? weights[i] * sqrt(squares[i]) : 0;
	return (struct arc){ sum * (to - from) / 2, sqrt(squares[POINTS - 1]) };
}

/* Adds marks up to a time, halving the cell until its halves add up to its `length`. */
static void add_marks(struct arena *arena, struct route *route, double to, double length,
		      double tolerance, int halvings)
{
	struct point last = route->marks.items[route->marks.count - 1];
	double middle = (last.t + to) / 2;
	double first = arc_between(route, last.t, middle).length;
	double second = arc_between(route, middle, to).length;

	if (fabs(first + second - length) > tolerance && halvings < MOST_HALVINGS &&
	    route->marks.count < MOST_CELLS) {
		add_marks(arena, route, middle, first, tolerance, halvings + 1);
		add_marks(arena, route, to, second, tolerance, halvings + 1);
		return;
	}
	ARENA_APPEND(arena, &route->marks, ((struct point){ middle, last.y + first }));
	ARENA_APPEND(arena, &route->marks, ((struct point){ to, last.y + first + second }));
}

const struct route *route_new(struct arena *arena, const struct piece *coordinates, int width,
			      double from, double to, struct derivatives *derivatives)
{
	struct route *route = ARENA_NEW(arena, struct route, 1);
	double lengths[FIRST_CELLS], times[FIRST_CELLS + 1] = { from }, rough_length = 0;

	*route = (struct route){ arena_allocate(arena, (size_t)width, sizeof *route->coordinates),
				 width, derivatives };
	for (int i = 0; i < width; i++)
		fill_orders(route->coordinates[i], &coordinates[i], derivatives);
	for (int i = 0; i < FIRST_CELLS; i++) {
		times[i + 1] = value_between(from, to, (i + 1.0) / FIRST_CELLS);
		rough_length += lengths[i] = arc_between(route, times[i], times[i + 1]).length;
	}
	ARENA_APPEND(arena, &route->marks, ((struct point){ from, 0 }));
	for (int i = 0; i < FIRST_CELLS; i++)
		add_marks(arena, route, times[i + 1], lengths[i], 100 * ACCURACY * rough_length, 0);
	return route;
}

double route_length(const struct route *route)
{
	return route->marks.items[route->marks.count - 1].y;
}

/*
 * Finds the path's own time by Newton's method, which halves the cell where a step would leave it.
 */
static double time_at_distance(const struct route *route, double distance)
{
	const struct point *marks = route->marks.items;
	const struct point *mark = marks + probe_search((struct probe){ distance }, &marks[1].y,
							route->marks.count - 2, sizeof *marks);
	struct bracket cell = { mark->t, mark[1].t };

	if (distance <= mark->y || distance >= mark[1].y)
		return distance <= mark->y ? cell.low : cell.high;

	double t = value_between(cell.low, cell.high, (distance - mark->y) / (mark[1].y - mark->y));

	for (int i = 0; i < DBL_MANT_DIG; i++) {
		struct arc arc = arc_between(route, mark->t, t);
		double excess = mark->y + arc.length - distance, next = t - excess / arc.speed;

		*(excess < 0 ? &cell.low : &cell.high) = t;
		if (next != t && fabs(next - t) <= LAST_STEP * fmin(t - mark->t, mark[1].t - t))
			return next;
		if (fabs(excess) <= ACCURACY * route_length(route))
			return t;
		t = next > cell.low && next < cell.high ? next : (cell.low + cell.high) / 2;
	}
	return t;
}

static double dot_of_derivatives(const struct route *route, int first_order, int second_order,
				 double t)
{
	double sum = 0;

	for (int i = 0; i < route->width; i++)
		sum += piece_value(&route->coordinates[i][first_order], t) *
		       piece_value(&route->coordinates[i][second_order], t);
	return sum;
}

/* The velocity is the speed times the unit tangent, and the product rule gives the acceleration. */
static double coordinate_at(const double *constants, int order, double t)
{
	const struct traveller *traveller = (const void *)constants;
	const struct route *route = traveller->route;
	const struct piece *own = route->coordinates[traveller->component];
	double s = time_at_distance(route, piece_value(traveller->distance, t));

	if (order == 0)
		return piece_value(own, s);

	double from = route->marks.items->t, to = route->marks.items[route->marks.count - 1].t;
	double inset = INSET * (to - from), square = dot_of_derivatives(route, 1, 1, s);

	if (!isfinite(square) || sqrt(square) * (to - from) < INSET * route_length(route)) {
		s = number_clamp(s + inset, from + inset, to - inset);
		square = dot_of_derivatives(route, 1, 1, s);
	}

	double slope = piece_value(own + 1, s), tangent = slope / sqrt(square);
	double speed = piece_value(traveller->distance + 1, t);

	if (order == 1)
		return tangent == 0 ? 0 : speed * tangent;

	double turning =
		(piece_value(own + 2, s) - slope * dot_of_derivatives(route, 1, 2, s) / square) /
		square;

	return (tangent == 0 ? 0 : piece_value(traveller->distance + 2, t) * tangent) +
	       (turning == 0 ? 0 : speed * speed * turning);
}

FORMULA_BY_ORDER(position, coordinate_at, NULL);

struct piece route_piece(struct arena *arena, const struct route *route, int component,
			 const struct piece *distance)
{
	const struct piece *own = route->coordinates[component];
	double from = distance->from, to = distance->to;

	if (piece_is_constant(own) || piece_is_constant(distance))
		return piece_constant(from, to,
				      piece_value(own, time_at_distance(route, distance->base)));

	struct traveller *traveller = ARENA_NEW(arena, struct traveller, 1);

	*traveller = (struct traveller){ route, component };
	fill_orders(traveller->distance, distance, route->derivatives);
	return (struct piece){ from,
			       to,
			       .width = 1,
			       .low = from,
			       .high = to,
			       .gain = 1,
			       .formula = &position_formula,
			       .constants = (const void *)traveller };
}

static const struct route *route_of_bezier(struct arena *arena, const double *points, int width,
					   struct derivatives *derivatives)
{
	struct cubic_curve *cubics = ARENA_NEW(arena, struct cubic_curve, (size_t)width);
	struct piece *coordinates = ARENA_NEW(arena, struct piece, (size_t)width);

	for (int i = 0; i < width; i++) {
		double from = points[i], to = points[3 * width + i];

		curve_find(cubic_curve_set(&cubics[i], from, to, 3 * (points[width + i] - from),
					   3 * (to - points[2 * width + i])),
			   (struct probe){ 0, 0, SIDE_AFTER }, &coordinates[i]);
	}
	return route_new(arena, coordinates, width, 0, 1, derivatives);
}

void curves_along_bezier(struct arena *arena, const double *points, int width, const double ease[4],
			 struct derivatives *derivatives, const struct curve **curves)
{
	const struct route *route = route_of_bezier(arena, points, width, derivatives);
	const struct curve *fraction = curve_bezier(arena, ease);
	struct piece pieces[MOST_STRETCHES];

	if (fmin(ease[1], ease[3]) < 0 || fmax(ease[1], ease[3]) > 1)
		fraction = curve_clamped(arena, fraction, 0, 1);
	for (int component = 0; component < width; component++) {
		struct piece distance = { .to = 0 };
		size_t count = 0;

		while (distance.to < 1 && count < MOST_STRETCHES) {
			curve_find(fraction, (struct probe){ distance.to, 0, SIDE_AFTER },
				   &distance);
			piece_scale(&distance, 0, route_length(route));
			pieces[count++] = route_piece(arena, route, component, &distance);
		}
		curves[component] = curve_from_pieces(arena, pieces, count);
	}
}
