/* A point that moves along a cubic Bezier in space, by an ease of the distance. */
#ifndef CURVE_ROUTE_H
#define CURVE_ROUTE_H

#include "curve/curve.h"

struct route;

/*
 * Four control points, one after another, each of `width` numbers. The ease is a Bezier's handles.
 */
const struct route *route_new(struct arena *arena, const double *points, int width,
			      const double ease[4]);

/* One coordinate of the point. Where the ease leaves 0..1, the point waits at an end. */
const struct curve *curve_from_route(struct arena *arena, const struct route *route, int component);

#endif
