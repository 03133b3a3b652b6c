#include "track/grid.h"
#include "base/simd.h"

SIMD_INLINE double time_at(double start, struct frame_rate frame_rate, double index)
{
	double t = start + index * frame_rate.seconds / frame_rate.rows;

	/* Where a negative start cancels, the rounding error may be on the wrong side of 0. */
	return fabs(t) < TIME_SLACK * -start ? 0 : t;
}

struct grid grid_of_samples(struct window window, double count, bool endpoint)
{
	struct grid grid = { window.start,
			     { fmax(1, count - endpoint), window.end - window.start },
			     count };

	grid.last = endpoint && count > 1 ? window.end :
					    time_at(grid.start, grid.frame_rate, count - 1);
	return grid;
}

double frame_rate_row_at(struct frame_rate frame_rate, double seconds)
{
	return ceil(seconds * frame_rate.rows / frame_rate.seconds - 0.001) + 0.0;
}

struct grid grid_at_frame_rate(struct window window, struct frame_rate frame_rate, bool endpoint)
{
	double end_row = frame_rate_row_at(frame_rate, window.end - window.start);

	return (struct grid){ window.start,
			      frame_rate,
			      end_row + endpoint,
			      time_at(window.start, frame_rate, end_row + endpoint - 1),
			      end_row,
			      fmax(window.end - time_at(window.start, frame_rate, end_row), 0) };
}

double grid_time(const struct grid *grid, double index)
{
	return index == grid->count - 1 ? grid->last :
					  time_at(grid->start, grid->frame_rate, index);
}

SIMD_KERNEL(fill, (struct grid grid, double first, double *times, int count),
	    (grid, first, times, count))
{
	for (int i = 0; i < count; i++)
		times[i] = time_at(grid.start, grid.frame_rate, first + i);
}

void grid_fill(const struct grid *grid, double first, double *times, int count)
{
	fill(*grid, first, times, count);
	times[count - 1] = grid_time(grid, first + count - 1);
}
