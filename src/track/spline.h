/* Slopes that carry a curve smoothly through a run of keys. */
#ifndef TRACK_SPLINE_H
#define TRACK_SPLINE_H

#include "track/channel.h"

enum spline_rule {
	SPLINE_AUTO,	/* Blender's default keys: continuous acceleration, but no overshoot */
	SPLINE_NATURAL, /* continuous acceleration, and none at the ends */
	SPLINE_PCHIP,	/* Fritsch and Butland's monotone cubic, as in scipy */
};

/* Two or more keys whose times rise. If it is periodic, the last key is the first again. */
struct run {
	const struct key *keys;
	size_t count;
	enum spline_rule rule;
	bool is_periodic;
};

/* Fills in the slope at each key. */
void spline_solve(struct run run, double *slopes);

#endif
