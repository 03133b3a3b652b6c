/*
 * CSS blends each channel of a colour times its alpha, and divides by the blended alpha. So where
 * an ease has gone p of the way from alpha a to alpha b, a channel has gone b p / (a + (b - a) p).
 */
#ifndef CURVE_PREMULTIPLIED_H
#define CURVE_PREMULTIPLIED_H

#include "curve/curve.h"

/* For an ease of CSS's, which is made of constants and lines, or is one Bezier or its flip. */
const struct curve *curve_premultiplied(struct arena *arena, const struct curve *ease,
					double from_alpha, double to_alpha);

/* The ease that such a curve was made from; any other curve as it is. */
const struct curve *curve_unpremultiplied(const struct curve *curve);

#endif
