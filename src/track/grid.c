#include "track/grid.h"
#include "base/simd.h"

SIMD_INLINE double time_at(double start, struct pace pace, double index)
{
	double t = start + index * pace.seconds / pace.rows;

	/*
	 * What is left when a negative start cancels is rounding error, and may be on the wrong
	 * side of 0.
	 */
	return fabs(t) < TIME_SLACK * -start ? 0 : t;
}

struct grid grid_of_samples(struct window window, double count, bool endpoint)
{
	struct grid grid = { window.start,
			     { fmax(1, count - endpoint), window.end - window.start },
			     count };

	grid.last = endpoint && count > 1 ? window.end : time_at(grid.start, grid.pace, count - 1);
	return grid;
}

double pace_row_at(struct pace pace, double seconds)
{
	return ceil(seconds * pace.rows / pace.seconds - 0.001) + 0.0;
}

struct grid grid_at_pace(struct window window, struct pace pace, bool endpoint)
{
	struct grid grid = { window.start, pace,
			     pace_row_at(pace, window.end - window.start) + endpoint };

	grid.last = time_at(grid.start, pace, grid.count - 1);
	return grid;
}

double grid_time(const struct grid *grid, double index)
{
	return index == grid->count - 1 ? grid->last : time_at(grid->start, grid->pace, index);
}

SIMD_KERNEL(fill, (struct grid grid, double first, double *times, int count),
	    (grid, first, times, count))
{
	for (int i = 0; i < count; i++)
		times[i] = time_at(grid.start, grid.pace, first + i);
}

void grid_fill(const struct grid *grid, double first, double *times, int count)
{
	fill(*grid, first, times, count);
	times[count - 1] = grid_time(grid, first + count - 1);
}
