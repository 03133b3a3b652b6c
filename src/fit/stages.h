/* The stages of a fit, in the order in which fit.c runs them. */
#ifndef FIT_STAGES_H
#define FIT_STAGES_H

#include "analyze/least_squares.h"
#include "base/number.h"
#include "base/solve.h"
#include "fit/fit.h"

/* candidates.c: where a search looks for a candidate's arguments. */

/* A fit also solves for the start and the end. Any further parameters keep their defaults. */
enum { MOST_FREE = MOST_VARIABLES - 2 };

/* Converts a search's variable to a free argument. The variable may be the argument's logarithm. */
double candidate_argument(const struct candidate *candidate, int index, double variable);

/* The variable that lies a fraction of the way through the argument's usual range. */
double candidate_seed(const struct candidate *candidate, int index, double along);

/* Sets a problem's bounds and probes for the free arguments, from variable `first` on. */
void candidate_bound(const struct candidate *candidate, struct problem *problem, int first);

/* rows.c: what can be seen in rows of time and value before any curve is tried. */

/* How finely the values were measured. */
struct grain {
	double range;
	double noise;	/* an estimate of the noise's standard deviation */
	double quantum; /* the step that the values were rounded to, such as a pixel; or about 0 */
};

struct grain rows_grain(struct points rows);

/* Moves the lone rows that lie far off the course of their neighbours to `outliers`. */
void rows_set_outliers_aside(struct arena *arena, struct points *rows, struct points *outliers);

/* The indexes of the last row before the motion, and of the first row after it. */
struct extent {
	size_t first, last;
};

struct extent rows_motion(struct points rows, struct grain grain);

/* measurements.c: the rows, trimmed and scaled for a search. */

/* Rows in order of time. The values are scaled to 0..1, and so are the times near the motion. */
struct data {
	double *times, *values;
	size_t count;
	double evidence;      /* how many of the rows can tell one curve from another */
	double rounding;      /* the standard deviation that rounding gave the values */
	double seconds;	      /* how many seconds the times 0..1 stand for */
	double briefest;      /* the shortest ease; one between two rows has no shape to see */
	struct window motion; /* from leaving the first value until staying near the last */
	struct window room;   /* where the ease must lie; this may reach beyond the rows */
};

struct measurements {
	struct data all;     /* the motion, some idle rows on each side, and the first and last */
	struct point origin; /* the time and value that 0 stands for */
	double range;	     /* the distance from the lowest value to the highest */
	double noise;	     /* the noise's standard deviation, as a fraction of the range */
	bool is_idle_first, is_idle_last; /* there is a long rest before, or after, the motion */
	bool is_moving_last;
};

/* Sorts the rows by time. Refuses too few rows, and values that never change. */
bool measurements_check(struct context *context, struct points rows);

/* The rows must have passed measurements_check. */
struct measurements measurements_prepare(struct arena *arena, struct points rows,
					 double least_error);

/* Keeps about `most` of the rows, chiefly those around the motion. */
struct data data_thin(struct arena *arena, const struct data *data, size_t most);

/* model.c: how well one candidate fits. A trial holds the start, the end and the arguments. */

/* Solves for `from` and `to`, which need no search, and fills the residuals: model less data. */
void ease_measure(const struct data *data, struct ease *ease, double *residuals);

/* Fills in the ease's values at some times. */
void ease_predict(const struct ease *ease, const double *times, double *values, size_t count);

struct ease trial_ease(const struct data *data, const struct candidate *candidate, const double *x);

enum { EFFORT_GLANCE = 1, EFFORT_USUAL = 4, EFFORT_THOROUGH = 12 };

/* Tries many starting points, and descends from the best few. `effort` multiplies both numbers. */
struct trial model_search(const struct data *data, const struct candidate *candidate, int effort);

/* Descends from where the trial stands. */
void model_polish(const struct data *data, const struct candidate *candidate, struct trial *trial);

/* tidy.c: a fitted ease, made ready to print. */

/* Below this fraction of the range of the values, a smaller residual is no better. */
#define RMS_FLOOR 1e-7

/* Keeps the ease within the rows and as short as it can be, and drops meaningless digits. */
void ease_tidy(const struct data *data, const struct candidate *candidate, struct ease *ease);

/* search.c: every candidate is searched on a few rows, and the best are searched harder. */

/* Scores this near are within chance of each other. */
#define CLOSE_SCORES 4

/* A favoured curve's score is this much better, which stands for odds of about 50 to 1. */
#define FAVOUR (2 * CLOSE_SCORES)

/* A candidate, and the best fit found for it. */
struct result {
	const struct candidate *candidate;
	struct trial trial;
	struct ease ease;
	double score; /* lower is better */
};

struct results {
	struct result *items;
	size_t count;
};

/* Returns at most `finalists` distinct candidates, best first, tidied and measured on all rows. */
struct results search_all(struct arena *arena, const struct data *all, struct candidates candidates,
			  size_t finalists);

/*
 * Returns by how much the best ease that runs past the rows outscores this result, which is
 * negative if it is worse. That ease must overrun by more than a fraction of its duration.
 */
double search_past_rows(struct arena *arena, const struct data *all, struct candidates candidates,
			const struct result *best, double least_fraction);

/* groups.c: results that are one curve, as far as the rows can tell, become one match. */

/* Appends up to `wanted` matches, best first, still in the units of the data. */
void results_group(struct arena *arena, struct results results, struct candidates candidates,
		   const struct data *data, size_t wanted, struct ranking *ranking);

#endif
