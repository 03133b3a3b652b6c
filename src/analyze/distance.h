/* Measures how far apart two tracks are. */
#ifndef ANALYZE_DISTANCE_H
#define ANALYZE_DISTANCE_H

#include "analyze/sweep.h"

struct gap {
	double max, t; /* the largest distance in any component, and when it first occurs */
	double rms;
	double noise; /* how much of `max` may be rounding error */
};

/*
 * Measures how far a sum is from 0, over all its components. At a jump the limits on both sides
 * count, and the value at the instant does not.
 */
bool gap_of_sum(struct context *context, struct sum sum, struct window window, struct gap *gap);

/*
 * This is a quicker gap_of_sum, for a scalar sum that is smooth enough for `steps` samples in each
 * stretch. It leaves `rms` at 0.
 */
bool gap_of_short_sum(struct context *context, struct sum sum, struct window window, int steps,
		      struct gap *gap);

/* Measures the distance between two tracks that have the same number of components. */
bool gap_between(struct context *context, const struct track *a, const struct track *b,
		 struct window window, struct gap *gap);

static inline bool gap_exceeds(const struct gap *gap, double bound)
{
	return gap->max > bound + gap->noise;
}

#endif
