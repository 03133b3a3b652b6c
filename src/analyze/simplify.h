/* The polyline that is shortest to write, of those that stay near a guide. */
#ifndef ANALYZE_SIMPLIFY_H
#define ANALYZE_SIMPLIFY_H

#include "analyze/guide.h"

struct simplification {
	struct points guide;
	double error;	      /* how far the result may be from the guide */
	double shortest_hold; /* a constant stretch this long gets stops at its ends, with its very
				 value */
	int stop_bytes;	      /* what a stop costs besides its digits */
};

/* Whether the line from a point of the guide, or a stop, to the next is such a stretch. */
static inline bool simplification_holds(const struct simplification *task,
					const struct point *point)
{
	return point[1].y == point->y &&
	       point[1].t - point->t >= task->shortest_hold * (1 - VALUE_TOLERANCE);
}

/*
 * Stops at any times. Their numbers are short decimals, and the ends are the guide's. A jump is two
 * stops at one time.
 */
struct points simplify_freely(struct arena *arena, const struct simplification *task);

/* Stops at `steps` + 1 even times; none if those cannot keep within the error. */
struct points simplify_evenly(struct arena *arena, const struct simplification *task, int steps);

#endif
