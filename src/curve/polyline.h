/* Points joined by straight lines. */
#ifndef CURVE_POLYLINE_H
#define CURVE_POLYLINE_H

#include "curve/curve.h"

/*
 * There must be two or more points, in order of time. They are not copied. As in CSS's linear(),
 * the first and last lines extend past their points, and where points share a time, the last of
 * them holds from then on.
 */
struct curve *curve_polyline(struct arena *arena, struct points points);

/* Returns the polyline through f at `count` evenly spaced times. */
struct curve *curve_table(struct arena *arena, const struct curve *f, size_t count);

/* Returns the points of a curve that those functions made, and none for any other curve. */
struct points polyline_points(const struct curve *curve);

#endif
