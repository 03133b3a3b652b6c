/* Measures one track: its motion, its shape, when it reaches a value, and its path. */
#ifndef ANALYZE_MEASURE_H
#define ANALYZE_MEASURE_H

#include "base/error.h"
#include "track/signal.h"
#include "track/track.h"

/* motion.c: the velocity and acceleration of one pass, which is taken to last one second. */

/*
 * Each point is a time and an amount. The amount has a sign if the track is a number, and is a
 * length if the track is a vector. It may be infinite.
 */
struct motion {
	struct points jumps;   /* where the value changes at once, and by how much */
	struct points corners; /* where the velocity changes at once, except at the ends */
	/* The peaks leave out jumps and corners. Each has the first time at which it is reached. */
	struct point peak_speed, peak_acceleration;
	bool rests; /* the velocity is 0 at both ends */
};

bool motion_find(struct context *context, const struct track *track, struct motion *motion);

/* Returns the first jump that is more than the rounding of a file's keys, or NULL. */
const struct point *motion_first_jump(const struct motion *motion, const struct track *track);

/* traits.c: the properties that `check` tests, such as whether that pass is monotonic. */

enum property {
	PROPERTY_ENDS,
	PROPERTY_CONTINUOUS,
	PROPERTY_MONOTONIC,
	PROPERTY_BOUNDED,
	PROPERTY_CENTERED,
	PROPERTY_SYMMETRIC,
	PROPERTY_CONVEX,
	PROPERTY_CONCAVE,
	PROPERTY_SIGMOID,
	PROPERTY_SMOOTH,
	PROPERTY_RESTS,
	PROPERTY_COUNT
};

/* The names are indexed by `enum property`, and end with a NULL. */
extern const char *const property_names[];

/* Only the properties of motion, such as continuity, apply to a vector or a colour. */
bool property_needs_scalar(enum property property);

struct traits {
	double start, end, midpoint, min, max;
	struct motion motion;
	bool holds[PROPERTY_COUNT];
};

bool traits_find(struct context *context, const struct track *track, struct traits *traits);

/* inverse.c: the first time at which a scalar signal touches or crosses a value. */

struct inverse {
	const struct signal *signal;
	struct advance *items; /* each time that the signal goes beyond all its earlier values */
	size_t count;
};

/* Goes through the window once, so that each call of inverse_find is a binary search. */
bool inverse_prepare(struct context *context, const struct signal *signal, struct window window,
		     struct inverse *inverse);

/* Returns false if the value is never reached. */
bool inverse_find(const struct inverse *inverse, double value, double *t);

/* pace.c: moves along a track's own path at another pace. */

/*
 * Keeps the path and the clock, but makes the fraction of the distance that has been travelled
 * follow one pass of `pace`, which is a track of numbers. Where that leaves 0..1, the point waits
 * at an end of the path. Straight parts of the path keep a formula, so they can be exported
 * exactly. This fails if the path has a jump.
 */
bool track_set_pace(struct context *context, struct track *track, const struct track *pace);

#endif
