/*
 * A grid gives the times of rows or frames. Each time is computed from its index, so no error
 * builds up.
 */
#ifndef TRACK_GRID_H
#define TRACK_GRID_H

#include "track/track.h"

/* A frame rate is a number of rows in a number of seconds: 30000 in 1001, or 1 in 0.25. */
struct frame_rate {
	double rows, seconds;
};

struct grid {
	double start;
	struct frame_rate frame_rate;
	double count; /* a whole number, or infinity */
	double last;  /* the time of the last row, exactly */
	/* This row counts as being at the end of the window, though it may fall a little short. */
	double end_row, shortfall;
};

/* Spreads `count` rows evenly over a window. */
struct grid grid_of_samples(struct window window, double count, bool endpoint);

/* The last row is the first at or after the window's end, or without `endpoint` the one before. */
struct grid grid_at_frame_rate(struct window window, struct frame_rate frame_rate, bool endpoint);

/* Returns the index of the first row at or after a time, allowing for a thousandth of a row. */
double frame_rate_row_at(struct frame_rate frame_rate, double seconds);

double grid_time(const struct grid *grid, double index);

/* Returns how much later than its own time a row is evaluated, so that it has the end's value. */
static inline double grid_shortfall(const struct grid *grid, double index)
{
	return index == grid->end_row ? grid->shortfall : 0;
}

void grid_fill(const struct grid *grid, double first, double *times, int count);

/* schedule.c decides which row of a grid to play next, and when. */

/* The caller sets the first four members. Time starts at the first call of schedule_wait. */
struct schedule {
	const struct grid *grid;
	double (*now)(void); /* seconds that never run backwards */
	void (*sleep_until)(double deadline);
	bool drops; /* whether to skip the rows that came due while the caller was busy */
	double began, next;
};

/*
 * Waits for a row's deadline and gives its time on the grid. Returns false after the last row,
 * which is never dropped.
 */
bool schedule_wait(struct schedule *schedule, double *t);

/* follower.c moves a value towards a changing target, frame by frame. */

/* The caller sets the first group of members, with `target` equal to `value`. */
struct follower {
	struct track ease; /* one pass, of length 1 */
	struct frame_rate frame_rate;
	double duration; /* the seconds that an ease takes, or 0 to go by the speed */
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
