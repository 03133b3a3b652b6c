/* A user's rows, made ready to fit. */
#ifndef FIT_MEASUREMENTS_H
#define FIT_MEASUREMENTS_H

#include "base/error.h"
#include "fit/model.h"

struct measurements {
	struct data all;
	struct point origin; /* the time and value that 0 stands for */
	double range;	     /* of the values */
	double noise;	     /* an estimate of its standard deviation, as a share of that */
};

/* Sorts the rows by time. Refuses too few, and values that never change. */
bool measurements_prepare(struct context *context, struct points rows,
			  struct measurements *measurements);

/* About `most` of the rows, chiefly from around the motion. */
struct data data_thin(struct arena *arena, const struct data *data, size_t most);

#endif
