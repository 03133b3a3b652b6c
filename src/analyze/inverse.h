/* The first time at which a scalar signal touches or crosses a value. */
#ifndef ANALYZE_INVERSE_H
#define ANALYZE_INVERSE_H

#include "base/error.h"
#include "track/signal.h"

/* A time in which the track moves steadily, or jumps, to a value beyond all before it. */
struct advance {
	double from, to;
	double low, high; /* of everything up to its end */
	double noise;	  /* the rounding error to expect in the value at its end */
};

struct inverse {
	const struct signal *signal;
	struct advance *items;
	size_t count;
};

/* Goes through the window once, so that each question takes a binary search. */
bool inverse_prepare(struct context *context, const struct signal *signal, struct window window,
		     struct inverse *inverse);

/* False if the value is never reached. */
bool inverse_find(const struct inverse *inverse, double value, double *t);

#endif
