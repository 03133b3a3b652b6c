/* The velocity and acceleration of one pass of any track, taken as lasting one second. */
#ifndef ANALYZE_MOTION_H
#define ANALYZE_MOTION_H

#include "base/error.h"
#include "track/track.h"

struct motion {
	/*
	 * Each is a time and a size: signed for a number, a length for a vector, and perhaps
	 * infinite.
	 */
	struct points jumps;
	struct points corners;			    /* between the ends: how the velocity changes */
	struct point peak_speed, peak_acceleration; /* within pieces; where each is first reached */
	bool rests;				    /* the velocity is 0 at both ends */
};

bool motion_find(struct context *context, const struct track *track, struct motion *motion);

#endif
