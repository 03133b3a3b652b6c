/*
 * A value that eases after a moving target, frame by frame, as League of Legends' float modifier
 * does.
 */
#ifndef TRACK_FOLLOWER_H
#define TRACK_FOLLOWER_H

#include "track/grid.h"

/* The caller sets the first group of members, with `target` equal to `value`. */
struct follower {
	struct track ease; /* one pass, of length 1 */
	struct frame_rate frame_rate;
	double duration; /* of an ease; or 0 to work it out from the speed */
	double speed;
	double delay;
	double value, target;

	enum { FOLLOWER_RESTING, FOLLOWER_WAITING, FOLLOWER_EASING } state;
	double start;	/* the value when the ease began */
	double elapsed; /* frames of the wait or the ease so far */
	double frames;	/* frames that the wait or the ease lasts */
};

/* Plays one frame: a running ease advances, and then the target is set, changed or not. */
void follower_step(struct follower *follower, double target);

#endif
