/* The times of a table's rows. Each is computed from its index, so no error builds up. */
#ifndef TRACK_GRID_H
#define TRACK_GRID_H

#include "track/track.h"

/* So many rows in so many seconds: 30000 in 1001, or 1 in 0.25. */
struct frame_rate {
	double rows, seconds;
};

struct grid {
	double start;
	struct frame_rate frame_rate;
	double count; /* a whole number, or infinity */
	double last;  /* the time of the last row, exactly */
};

struct grid grid_of_samples(struct window window, double count, bool endpoint);

/* Through the first row at or after the end; without the endpoint, up to the one before. */
struct grid grid_at_frame_rate(struct window window, struct frame_rate frame_rate, bool endpoint);

/* The index of the first row at or after so many seconds. A thousandth of a row counts as at. */
double frame_rate_row_at(struct frame_rate frame_rate, double seconds);

double grid_time(const struct grid *grid, double index);
void grid_fill(const struct grid *grid, double first, double *times, int count);

#endif
