/* The curve of a user's own expression, cut into smooth pieces where it changes over. */
#ifndef CURVE_TYPED_H
#define CURVE_TYPED_H

#include "base/error.h"
#include "curve/curve.h"
#include "formula/tree.h"

enum {
	TYPED_STEPS = 4096
}; /* it is looked at in so many even steps; a narrower feature can be missed */

/* Fails if it has no finite value at one of those steps, or has too many pieces. */
bool curve_from_expression(struct context *context, const struct node *root,
			   const struct curve **curve);

#endif
