/* A path through space, and a point that moves along it by the distance that it has travelled. */
#ifndef CURVE_ROUTE_H
#define CURVE_ROUTE_H

#include "curve/curve.h"

struct route;

/*
 * Measures the path that one piece for each coordinate traces between two times. The pieces are
 * copied.
 */
const struct route *route_new(struct arena *arena, const struct piece *coordinates, int width,
			      double from, double to, struct derivatives *derivatives);

double route_length(const struct route *route);

/*
 * Returns one coordinate of the point, given a piece for its distance from the start of the path.
 * The result covers the same times as that piece, and has two exact derivatives.
 */
struct piece route_piece(struct arena *arena, const struct route *route, int component,
			 const struct piece *distance);

/*
 * Gives a curve for each coordinate of a point that moves along a cubic Bezier, whose four control
 * points lie one after another. The fraction of the distance follows the handles of another Bezier,
 * and where that leaves 0..1 the point waits at an end.
 */
void curves_along_bezier(struct arena *arena, const double *points, int width, const double ease[4],
			 struct derivatives *derivatives, const struct curve **curves);

#endif
