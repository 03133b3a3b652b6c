/* Which row of a grid to play next, and when. */
#ifndef TRACK_SCHEDULE_H
#define TRACK_SCHEDULE_H

#include "track/grid.h"

/* The caller sets the first four members. Time starts at the first call of schedule_wait. */
struct schedule {
	const struct grid *grid;
	double (*now)(void); /* seconds that never run backwards */
	void (*sleep_until)(double deadline);
	bool drops; /* whether to skip the rows that came due while the caller was busy */
	double began, next;
};

/*
 * Waits for a row's deadline and gives its time on the grid. False after the last, which is never
 * dropped.
 */
bool schedule_wait(struct schedule *schedule, double *t);

#endif
