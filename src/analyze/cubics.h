/* The fewest keys, joined by lines and cubics, that keep within a bound of a track. */
#ifndef ANALYZE_CUBICS_H
#define ANALYZE_CUBICS_H

#include "analyze/distance.h"
#include "track/interpolation.h"

struct cubic_task {
	const struct track *track;
	double bounds[MOST_COMPONENTS];
	bool allows_weights; /* with which a Bezier is kept as it is */
};

/*
 * Over one pass, in seconds. Each way is L, H or tangents. A jump is a hold, or two keys at one
 * time. There is a gap for each component, measured on these very numbers; it may be over its
 * bound.
 */
bool cubics_find(struct context *context, const struct cubic_task *task, struct keyframes *keys,
		 struct gap *gaps);

#endif
