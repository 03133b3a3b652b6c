/* A user's rows, made ready to fit. */
#ifndef FIT_MEASUREMENTS_H
#define FIT_MEASUREMENTS_H

#include "base/error.h"
#include "fit/model.h"

struct measurements {
	struct data all;     /* the motion, some idle rows on each side, and the first and last */
	struct point origin; /* the time and value that 0 stands for */
	double range;	     /* of the values */
	double noise;	     /* an estimate of its standard deviation, as a share of that */
	bool is_idle_first, is_idle_last; /* for long, beside the motion */
	bool is_moving_last;
};

/* Sorts the rows by time. Refuses too few, and values that never change. */
bool measurements_check(struct context *context, struct points rows);

/* From rows that have passed that. */
struct measurements measurements_prepare(struct arena *arena, struct points rows,
					 double least_error);

/* About `most` of the rows, chiefly from around the motion. */
struct data data_thin(struct arena *arena, const struct data *data, size_t most);

#endif
