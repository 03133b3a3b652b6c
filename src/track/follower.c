/*
 * Moves a value towards a changing target, frame by frame, as League of Legends' float modifier
 * does.
 */
#include "track/grid.h"

/* The game takes a value this near to its target as having arrived. */
#define NEAR 1e-9

static bool is_near(double a, double b)
{
	return fabs(a - b) <= NEAR;
}

static void come_to_rest(struct follower *follower)
{
	follower->value = follower->target;
	follower->state = FOLLOWER_RESTING;
}

static void begin_ease(struct follower *follower)
{
	double distance = fabs(follower->target - follower->value);
	double seconds =
		follower->duration > 0 ? follower->duration : distance / fabs(follower->speed);

	follower->state = FOLLOWER_EASING;
	follower->start = follower->value;
	follower->elapsed = 0;
	follower->frames = seconds * follower->frame_rate.rows / follower->frame_rate.seconds;
}

static void advance(struct follower *follower)
{
	double t = follower->elapsed / follower->frames;

	follower->value =
		value_between(follower->start, follower->target, track_at(&follower->ease, 0, t));
	if (t >= 1 - TIME_SLACK || is_near(follower->value, follower->target))
		come_to_rest(follower);
}

void follower_step(struct follower *follower, double target)
{
	follower->elapsed++;
	if (follower->state == FOLLOWER_EASING)
		advance(follower);

	bool moved = !is_near(target, follower->target);

	follower->target = target;
	if (moved && is_near(follower->value, target)) {
		come_to_rest(follower);
	} else if (moved && follower->state == FOLLOWER_EASING) {
		begin_ease(follower);
	} else if (moved && follower->state == FOLLOWER_RESTING) {
		follower->state = FOLLOWER_WAITING;
		follower->elapsed = 0;
		follower->frames = frame_rate_row_at(follower->frame_rate, follower->delay);
	}
	if (follower->state == FOLLOWER_WAITING && follower->elapsed >= follower->frames)
		begin_ease(follower);
}
