/* The parts from which the approximations of approximate.h are built. */
#ifndef ANALYZE_TRACE_H
#define ANALYZE_TRACE_H

#include "analyze/approximate.h"

/*
 * Whether it takes more than `most` lines to follow a curve, given how far it is from its chord in
 * tolerances. Halving a chord divides that distance by four.
 */
static inline bool chord_needs_more(double deviation, double most)
{
	return isfinite(deviation) && sqrt(deviation) > most;
}

/* trace.c: samples a track so densely that keys can be fitted to the samples alone. */

struct sample {
	double t;
	double allowance;    /* the fraction of the bound that is left; under 1 amid a small jump */
	bool is_seam;	     /* two pieces meet here */
	bool is_within_line; /* it lies within a straight piece, such as that between a table's rows
			      */
	bool needs_key;	     /* it is an end, a corner, an edge of a hold, or a side of a jump */
};

struct trace {
	struct sample *items;
	size_t count;
	double *values; /* `width` components for each sample */
	int width;
};

/* Samples one pass, with a bound for each component. A `density` above 1 gives more samples. */
bool trace_track(struct context *context, const struct track *pass, const double *bounds,
		 double density, struct trace *trace);

static inline const double *trace_values(const struct trace *trace, size_t index)
{
	return trace->values + index * (size_t)trace->width;
}

/* slopes.c: finds the cubic between two given values that is nearest to a span of those samples. */

struct span {
	const struct trace *trace;
	size_t first, last;
	int component;
	double from, to; /* the values at the ends */
	/* These say how far the cubic may be from a sample, and from one that `is_within_line`. */
	double tolerance, line_tolerance;
};

/* These are the slopes at the two ends of a span, per unit of time. */
struct slopes {
	double leave, arrive;
};

/* Returns the largest error of a cubic at any sample, as a multiple of the tolerance. */
double span_error(const struct span *span, struct slopes slopes);

/* Returns false if no cubic is within the tolerances. */
bool span_find_slopes(const struct span *span, struct slopes *slopes);

/* A funnel is the range of slopes at which a line from `origin` can pass a series of gates. */

struct funnel {
	struct point origin;
	double low, high;
};

static inline struct funnel funnel_new(struct point origin)
{
	return (struct funnel){ origin, -INFINITY, INFINITY };
}

/* Adds a gate from `error` below a point to `error` above. Returns false if no line is left. */
static inline bool funnel_narrow(struct funnel *funnel, struct point gate, double error)
{
	double run = gate.t - funnel->origin.t, rise = gate.y - funnel->origin.y;

	if (run == 0)
		return fabs(rise) <= error;

	double low = (rise - error) / run, high = (rise + error) / run;

	funnel->low = low > funnel->low ? low : funnel->low;
	funnel->high = high < funnel->high ? high : funnel->high;
	return funnel->low <= funnel->high;
}

/* Whether the line to a later point passes all the gates so far. */
static inline bool funnel_admits(const struct funnel *funnel, struct point point)
{
	double run = point.t - funnel->origin.t, rise = point.y - funnel->origin.y;

	return run > 0 && rise >= funnel->low * run && rise <= funnel->high * run;
}

#endif
