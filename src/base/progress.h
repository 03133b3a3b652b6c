/* A line on the terminal that shows how far a long run has come, and the clock that times it. */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>

struct progress {
	bool wanted, shown;
	double total;
	double began, due; /* in seconds */
};

/* Progress is shown only if the rows go to a file and standard error is a terminal. */
struct progress progress_new(int descriptor, double total);

/* Shows nothing in the first second. */
void progress_update(struct progress *progress, double done);

/* These are for work of unknown size, whose progress is shown if standard error is a terminal. */
struct progress progress_without_total(void);
void progress_count(struct progress *progress, const char *what, size_t done);

/* Erases the line. */
void progress_end(struct progress *progress);

/* stopwatch.c: the system's monotonic clock. */

double clock_seconds(void);
void clock_sleep_until(double deadline);

#endif
