/* The curve of a user's own expression, cut into smooth pieces where it changes over. */
#ifndef CURVE_TYPED_H
#define CURVE_TYPED_H

#include "base/error.h"
#include "curve/curve.h"
#include "formula/tree.h"

/* Fails if it has no finite value at an even step, or has too many pieces. Warns of a pole. */
bool curve_from_expression(struct context *context, const struct node *root,
			   const struct curve **curve);

#endif
