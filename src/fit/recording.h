/* What can be seen in rows of time and value before any curve is tried. Times are in order. */
#ifndef FIT_RECORDING_H
#define FIT_RECORDING_H

#include "base/arena.h"
#include "curve/piece.h"

/* How finely the values were measured. */
struct grain {
	double range;
	double noise;	/* an estimate of its standard deviation */
	double quantum; /* the step that they were rounded to, as with whole pixels; or about 0 */
};

struct grain recording_grain(struct points rows);

/* Moves the lone rows that lie far off the course of their neighbours from one list to another. */
void recording_set_wild_aside(struct arena *arena, struct points *rows, struct points *wild);

/* The last row before the motion, and the first after it. */
struct extent {
	size_t first, last;
};

struct extent recording_motion(struct points rows, struct grain grain);

#endif
