/*
 * One candidate against one set of rows: how well it fits, and the search for where it fits best.
 */
#ifndef FIT_MODEL_H
#define FIT_MODEL_H

#include "fit/candidates.h"
#include "track/track.h"

/* Rows in order of time. The values are scaled to 0..1, and so are the times near the motion. */
struct data {
	double *times, *values;
	size_t count;
	double evidence;      /* how many of the rows can tell one curve from another */
	double rounding;      /* the deviation that rounding the values gave them */
	double seconds;	      /* that the whole of 0..1 stands for */
	double briefest;      /* of eases: one that fits between two rows has no shape to see */
	struct window motion; /* from leaving the first value until staying near the last */
	struct window room;   /* that the ease must lie within; it may reach beyond the rows */
};

/* from + (to - from) * curve((t - start) / duration), in the units of the data. */
struct ease {
	struct call call;
	double start, duration, from, to;
	double squares; /* of the residuals; infinity if there is no such curve */
};

/* Where a search stands: the start, the end, and then the free arguments. */
struct trial {
	double x[MOST_VARIABLES];
	double squares;
};

/* Solves for `from` and `to`, which need no search, and fills the residuals: model less data. */
void ease_measure(const struct data *data, struct ease *ease, double *residuals);

/* The ease's values at some times. */
void ease_predict(const struct ease *ease, const double *times, double *values, size_t count);

struct ease trial_ease(const struct data *data, const struct candidate *candidate,
		       const struct trial *trial);

enum { EFFORT_GLANCE = 1, EFFORT_USUAL = 4, EFFORT_THOROUGH = 12 };

/* Tries many starting points, and descends from the best few. `effort` multiplies both. */
struct trial model_search(const struct data *data, const struct candidate *candidate, int effort);

/* Descends from where the trial stands. */
void model_polish(const struct data *data, const struct candidate *candidate, struct trial *trial);

#endif
