/* How far apart two tracks are. */
#ifndef ANALYZE_DISTANCE_H
#define ANALYZE_DISTANCE_H

#include "analyze/sweep.h"

struct gap {
	double max, t; /* the largest in any component, and where it first is */
	double rms;
	double noise; /* how much of `max` may be rounding error */
};

/*
 * The size of a sum, over all its components. At a jump the limits on both sides count, and not the
 * instant.
 */
bool gap_of_sum(struct context *context, struct sum sum, struct window window, struct gap *gap);

/* The same but for its `rms`, of numbers, for a window that so many even steps can follow. */
bool gap_of_short_sum(struct context *context, struct sum sum, struct window window, int steps,
		      struct gap *gap);

/* Between two tracks of one width. */
bool gap_between(struct context *context, const struct track *a, const struct track *b,
		 struct window window, struct gap *gap);

static inline bool gap_exceeds(const struct gap *gap, double bound)
{
	return gap->max > bound + gap->noise;
}

#endif
