/* Points joined by straight lines. */
#ifndef CURVE_POLYLINE_H
#define CURVE_POLYLINE_H

#include "curve/curve.h"

/*
 * Two or more points whose times never fall; they are not copied. As in CSS's linear(), the first
 * and last lines go on past their points, and of points that share a time the last holds from then
 * on.
 */
struct curve *curve_polyline(struct arena *arena, struct points points);

/* The polyline through f at `count` even times. */
struct curve *curve_table(struct arena *arena, const struct curve *f, size_t count);

/* The points of a curve that one of those made; none for any other. */
struct points polyline_points(const struct curve *curve);

#endif
