/* CSS's cubic Bezier curve, from (0, 0) to (1, 1). */
#ifndef CURVE_BEZIER_H
#define CURVE_BEZIER_H

#include "curve/curve.h"

/* The handles are x1, y1, x2, y2, with x1 and x2 in 0..1. */
struct curve *curve_bezier(struct arena *arena, const double handles[4]);

/* The handles of a curve that curve_bezier made; NULL for one of another shape. */
const double *bezier_handles(const struct curve *curve);

#endif
