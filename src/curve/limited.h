/* Blends two values along an easing, and keeps the result within limits as a browser does. */
#ifndef CURVE_LIMITED_H
#define CURVE_LIMITED_H

#include "base/solve.h"
#include "curve/curve.h"

struct limited_blend {
	const struct curve *ease;
	double from, to;
	struct bracket limits;
	bool is_switch; /* any value above 0 is 1 */
	double rest;	/* at this progress the value is the one before a jump; or NAN */
	/*
	 * These are NULL except for a colour's channel, which follows `opaque` where `alpha` is 1.
	 */
	const struct curve *alpha, *opaque;
};

/* Returns the curve of the values. It is constant wherever the blend is beyond a limit. */
struct curve *curve_limited(struct arena *arena, struct limited_blend blend);

/* Returns the curve with its values kept within low..high. */
struct curve *curve_clamped(struct arena *arena, const struct curve *curve, double low,
			    double high);

/* Says whether an ease leaves 0..1. */
bool curve_overshoots(struct arena *arena, const struct curve *ease);

#endif
