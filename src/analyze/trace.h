/* A track as samples that are close enough to stand in for it, cut where a key must be. */
#ifndef ANALYZE_TRACE_H
#define ANALYZE_TRACE_H

#include "base/error.h"
#include "track/track.h"

struct sample {
	double t;
	/* Of the bound, what is left here. Less than 1 in the middle of a small jump. */
	double room;
	bool is_seam;  /* two pieces meet here */
	bool is_chord; /* it lies within a straight piece, such as that between a table's rows */
	bool is_cut;   /* an end, a corner, the edge of a hold, or either side of a jump */
};

struct trace {
	struct sample *items;
	size_t count;
	double *values; /* sample after sample */
	int width;
};

/* Over one pass, with a bound for each component. `density` is 1, or more for more samples. */
bool trace_track(struct context *context, const struct track *pass, const double *bounds,
		 double density, struct trace *trace);

static inline const double *trace_values(const struct trace *trace, size_t index)
{
	return trace->values + index * (size_t)trace->width;
}

#endif
