/* A polyline that stays so close to a curve that it can stand in for it. */
#ifndef ANALYZE_GUIDE_H
#define ANALYZE_GUIDE_H

#include "analyze/sweep.h"

/*
 * Follows a sum over 0..1 to within `error`. A jump is two points at one time, which has no more
 * digits than it needs. A constant stretch is two points with its very value. The first and last
 * points are the values at the instants 0 and 1.
 */
bool guide_trace(struct context *context, struct sum sum, double error, struct points *guide);

/* The slopes at which a line from `origin` can pass a series of gates. */
struct funnel {
	struct point origin;
	double low, high;
};

static inline struct funnel funnel_new(struct point origin)
{
	return (struct funnel){ origin, -INFINITY, INFINITY };
}

/*
 * Adds the gate that reaches `error` above and below a point. False once no line passes them all.
 */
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
