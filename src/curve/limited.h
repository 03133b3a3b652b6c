/* The way from one value to another along an ease, within limits, as a browser plays it. */
#ifndef CURVE_LIMITED_H
#define CURVE_LIMITED_H

#include "base/solve.h"
#include "curve/curve.h"

struct limited_blend {
	const struct curve *ease; /* made of constants, lines and Beziers */
	double from, to;
	struct bracket limits;
	bool is_switch; /* any value above 0 is 1 */
	double rest;	/* at this progress the value is the one before a jump; or NAN */
	/* For a colour's channel, or else NULL: the values are `opaque`'s where `alpha` is 1. */
	const struct curve *alpha, *opaque;
};

/* Returns the curve of the values. It is constant wherever the blend is beyond a limit. */
struct curve *curve_limited(struct arena *arena, struct limited_blend blend);

/* Whether an ease leaves 0..1. */
bool curve_overshoots(struct arena *arena, const struct curve *ease);

#endif
