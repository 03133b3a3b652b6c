/* Makes curves out of other curves. */
#ifndef CURVE_COMBINE_H
#define CURVE_COMBINE_H

#include "curve/curve.h"

enum direction { DIRECTION_IN, DIRECTION_OUT, DIRECTION_IN_OUT, DIRECTION_OUT_IN, DIRECTION_COUNT };

/* A section's value is base + gain * curve((t - origin) / width) */
struct section {
	const struct curve *curve;
	double origin, width, base, gain;
};

/* The sections must cover 0..1, in order. At a seam, the later one gives the value. */
struct curve *curve_from_sections(struct arena *arena, const struct section *sections,
				  size_t count);

/* Plays f from (0, 0) to the seam, and g from there to (1, 1). */
struct curve *curve_join(struct arena *arena, struct point seam, const struct curve *f,
			 const struct curve *g);

/* 1 - f(1 - t) */
struct curve *curve_flip(struct arena *arena, const struct curve *f);

/* f(1 - t) */
struct curve *curve_reverse(struct arena *arena, const struct curve *f);

/* f(2t)/2 below a half, else 1/2 + g(2t - 1)/2 */
struct curve *curve_chain(struct arena *arena, const struct curve *f, const struct curve *g);

/* f(2t) below a half, else f(2 - 2t) */
struct curve *curve_yoyo(struct arena *arena, const struct curve *f);

/* Derives any of a family's four directions from its In and its Out. */
struct curve *curve_from_pair(struct arena *arena, struct curve *in, struct curve *out,
			      enum direction direction);

/* These do so for a family whose In and Out are flips of each other. */
struct curve *curve_from_in(struct arena *arena, struct curve *in, enum direction direction);
struct curve *curve_from_out(struct arena *arena, struct curve *out, enum direction direction);

#endif
