/* The two slopes of the cubic that keeps nearest to some samples, between given ends. */
#ifndef ANALYZE_SLOPES_H
#define ANALYZE_SLOPES_H

#include "analyze/trace.h"

struct span {
	const struct trace *trace;
	size_t first, last;
	int component;
	double from, to; /* the values at the ends */
	/* How far the cubic may be from a sample; and from one that `is_chord`. */
	double tolerance, chord_tolerance;
};

/* Slopes per unit of time. */
struct slopes {
	double leave, arrive;
};

/* The largest error of a cubic at any sample, in tolerances. */
double span_error(const struct span *span, struct slopes slopes);

/* False if no cubic is within the tolerances. */
bool span_find_slopes(const struct span *span, struct slopes *slopes);

static inline double span_tolerance(const struct span *span, size_t index)
{
	const struct sample *sample = &span->trace->items[index];

	return sample->room * (sample->is_chord ? span->chord_tolerance : span->tolerance);
}

#endif
