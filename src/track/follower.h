/*
 * A value that eases after a moving target, frame by frame, as League of Legends' float modifier
 * does.
 */
#ifndef TRACK_FOLLOWER_H
#define TRACK_FOLLOWER_H

#include "track/grid.h"

/* Set the first group, and `target` equal to `value`. */
struct follower {
	struct track ease; /* one pass, of length 1 */
	struct frame_rate frame_rate;
	double duration; /* of an ease; or 0 to go by... */
	double speed;
	double delay;
	double value, target;

	enum { FOLLOWER_RESTING, FOLLOWER_WAITING, FOLLOWER_EASING } state;
	double start;	/* the value when the ease began */
	double elapsed; /* frames of the wait or the ease so far */
	double frames;	/* and in all */
};

/*
 * One frame: a running ease advances, and then the target, which may be the same as before, is set.
 */
void follower_step(struct follower *follower, double target);

#endif
