/* The times of a table's rows. Each is computed from its index, so no error builds up. */
#ifndef TRACK_GRID_H
#define TRACK_GRID_H

#include "track/track.h"

/* So many rows in so many seconds: 30000 in 1001, or 1 in 0.25. */
struct pace {
	double rows, seconds;
};

struct grid {
	double start;
	struct pace pace;
	double count; /* a whole number, or infinity */
	double last;  /* the time of the last row, exactly */
};

struct grid grid_of_samples(struct window window, double count, bool endpoint);

/* Through the first row at or after the end; without the endpoint, up to the one before. */
struct grid grid_at_pace(struct window window, struct pace pace, bool endpoint);

/* The index of the first row at or after so many seconds. A thousandth of a row counts as at. */
double pace_row_at(struct pace pace, double seconds);

double grid_time(const struct grid *grid, double index);
void grid_fill(const struct grid *grid, double first, double *times, int count);

#endif
