/* Approximations that stay within a bound of a track: by straight lines, or by cubic keys. */
#ifndef ANALYZE_APPROXIMATE_H
#define ANALYZE_APPROXIMATE_H

#include "analyze/distance.h"
#include "track/interpolation.h"

/* guide.c: a guide is a polyline that follows a curve closely enough to be used in its place. */

/*
 * Follows a sum over 0..1 to within `error`. A jump becomes two points at one time, and that time
 * has as few digits as possible. A constant stretch becomes two points with its exact value. The
 * first and last points are the values at the instants 0 and 1.
 */
bool guide_trace(struct context *context, struct sum sum, double error, struct points *guide);

/* simplify.c: finds the polyline near a guide that takes the fewest bytes to write. */

struct simplification {
	struct points guide;
	double error;	      /* how far the result may be from the guide */
	double shortest_hold; /* a constant stretch this long is a hold, and is kept exactly */
	int stop_bytes;	      /* the bytes that a stop takes besides its digits */
};

/* Whether the line from a point of the guide, or from a stop, to the next one is a hold. */
static inline bool simplification_holds(const struct simplification *task,
					const struct point *point)
{
	return point[1].y == point->y &&
	       point[1].t - point->t >= task->shortest_hold * (1 - VALUE_TOLERANCE);
}

/*
 * Chooses stops at any times. Their numbers are short decimals, and the ends are the guide's. A
 * jump is two stops at one time.
 */
struct points simplify_freely(struct arena *arena, const struct simplification *task);

/* Chooses `steps` + 1 evenly spaced stops. Returns none if they cannot stay within the error. */
struct points simplify_evenly(struct arena *arena, const struct simplification *task, int steps);

/* cubics.c: finds few keys, joined by lines and cubics, that stay within a bound of a track. */

struct cubic_task {
	const struct track *track;
	double bounds[MOST_COMPONENTS];
	bool allows_weights; /* the target has weighted tangents, so Beziers can be kept exactly */
};

/*
 * Finds keys for one pass, in seconds. Each interpolation is linear, a hold or a pair of tangents.
 * A jump is a hold, or two keys at one time. `gaps` gets the error of each component, measured on
 * the keys as they are returned; it may be over its bound. The samples stay in the context's arena,
 * so call this in scratch memory.
 */
bool cubics_find(struct context *context, const struct cubic_task *task, struct keyframes *keys,
		 struct gap *gaps);

#endif
