/* Decides which row of a grid to play next, and waits until it is due. */
#include "track/grid.h"

bool schedule_wait(struct schedule *schedule, double *t)
{
	const struct grid *grid = schedule->grid;
	double now = schedule->now();
	double row = schedule->next;

	if (row >= grid->count)
		return false;
	if (row == 0) {
		schedule->began = now;
	} else if (schedule->drops) {
		double due = floor((now - schedule->began) * grid->frame_rate.rows /
				   grid->frame_rate.seconds);

		row = fmin(fmax(row, due), grid->count - 1);
	}
	*t = grid_time(grid, row);
	schedule->next = row + 1;
	schedule->sleep_until(schedule->began + (*t - grid->start));
	*t += grid_shortfall(grid, row);
	return true;
}
