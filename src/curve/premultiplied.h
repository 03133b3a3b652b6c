/*
 * CSS blends each channel of a colour times its alpha, and divides by the blended alpha. So where
 * an ease has gone p of the way from alpha a to alpha b, a channel has gone b p / (a + (b - a) p).
 */
#ifndef CURVE_PREMULTIPLIED_H
#define CURVE_PREMULTIPLIED_H

#include "curve/curve.h"

/* The ease must be one of CSS's: constants and lines, or one Bezier or its flip. */
const struct curve *curve_premultiplied(struct arena *arena, const struct curve *ease,
					double from_alpha, double to_alpha);

/* Returns the ease that such a curve was made from, and any other curve unchanged. */
const struct curve *curve_unpremultiplied(const struct curve *curve);

#endif
