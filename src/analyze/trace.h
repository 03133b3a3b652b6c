/* The parts that the approximations of approximate.h are built from. */
#ifndef ANALYZE_TRACE_H
#define ANALYZE_TRACE_H

#include "analyze/approximate.h"

/*
 * Whether it takes over `most` lines to follow a curve that strays from its chord by so many
 * tolerances. Halving a chord divides that distance by four.
 */
static inline bool chord_needs_more(double stray, double most)
{
	return isfinite(stray) && sqrt(stray) > most;
}

/* trace.c: a track as samples that are close enough together to stand in for it. */

struct sample {
	double t;
	double room;   /* the fraction of the bound that is left; under 1 amid a small jump */
	bool is_seam;  /* two pieces meet here */
	bool is_chord; /* it lies within a straight piece, such as that between a table's rows */
	bool is_cut;   /* it needs a key: an end, a corner, a hold's edge, or a side of a jump */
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

/* slopes.c: the cubic that keeps nearest to a span of those samples, between given ends. */

struct span {
	const struct trace *trace;
	size_t first, last;
	int component;
	double from, to; /* the values at the ends */
	/* How far the cubic may be from an ordinary sample, and from one that `is_chord`. */
	double tolerance, chord_tolerance;
};

/* The slopes at the two ends of a span, per unit of time. */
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

/* Adds a gate from `error` below a point to `error` above. False once no line passes them all. */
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
