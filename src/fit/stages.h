/* The stages of a fit, in the order in which fit.c runs them. */
#ifndef FIT_STAGES_H
#define FIT_STAGES_H

#include "analyze/least_squares.h"
#include "base/number.h"
#include "base/solve.h"
#include "fit/fit.h"

/* candidates.c: the ranges in which a search looks for a candidate's arguments. */

/* A fit also solves for the start and the end. Any further parameters keep their defaults. */
enum { MOST_FREE = MOST_VARIABLES - 2 };

/* Converts a search's variable to a free argument. The variable may be the argument's logarithm. */
double candidate_argument(const struct candidate *candidate, int index, double variable);

/* Returns the variable that lies a fraction of the way through the argument's usual range. */
double candidate_seed(const struct candidate *candidate, int index, double along);

/* Sets a problem's bounds and probes for the free arguments, from variable `first` on. */
void candidate_bound(const struct candidate *candidate, struct problem *problem, int first);

/* rows.c: what can be seen in rows of time and value before any curve is tried. */

/* This says how finely the values were measured. */
struct resolution {
	double range;
	double noise; /* an estimate of the noise's standard deviation */
	double step;  /* the step that the values were rounded to, such as a pixel; or about 0 */
};

struct resolution rows_resolution(struct points rows);

/* Moves each lone row that is far from the curve through its neighbours to `outliers`. */
void rows_set_outliers_aside(struct arena *arena, struct points *rows, struct points *outliers);

/* These are the indexes of the last row before the motion, and of the first row after it. */
struct extent {
	size_t first, last;
};

struct extent rows_motion(struct points rows, struct resolution resolution);

/* measurements.c: the rows, trimmed and scaled for a search. */

/*
 * The data are rows in order of time, scaled so that the values have a range of 1 and the times
 * near the motion run from 0 to 1. They are the rows of the motion, some idle rows on each side,
 * and the first and last rows.
 */
struct data {
	double *times, *values;
	size_t count;
	struct point origin; /* the time and value that 0 stands for */
	double seconds;	     /* how many seconds the times 0..1 stand for */
	double range;	     /* the distance from the lowest value to the highest, before scaling */
	double noise;	     /* the standard deviation of the noise */
	double rounding;     /* the standard deviation that rounding gave the values */
	double evidence;     /* how many of the rows can tell one curve from another */
	double shortest_ease; /* a shorter one could hide between two rows */
	struct window motion; /* from leaving the first value until staying near the last */
	struct window room;   /* where the ease must lie; this may reach beyond the rows */
	bool rests_at_both_ends, ends_moving;
};

/* Sorts the rows by time. Refuses too few rows, and values that never change. */
bool measurements_check(struct context *context, struct points rows);

/* The rows must have passed measurements_check. */
struct data measurements_prepare(struct arena *arena, struct points rows, double least_error);

/* Keeps about `most` of the rows, chiefly those around the motion. */
struct data data_thin(struct arena *arena, const struct data *data, size_t most);

/* model.c: how well one candidate fits. A trial holds the start, the end and the arguments. */

/* Solves for `from` and `to`, which need no search. Fills the residuals, as model minus data. */
void ease_measure(const struct data *data, struct ease *ease, double *residuals);

/* Fills in the ease's values at some times. Returns false if its call gives no curve. */
bool ease_predict(const struct ease *ease, const double *times, double *values, size_t count);

/* Sets a spring's duration, which follows from its arguments. It is 0 if they give no spring. */
void ease_time_spring(const struct data *data, struct ease *ease);

/* Makes the ease that a trial's variables describe. */
struct ease trial_ease(const struct data *data, const struct candidate *candidate, const double *x);

enum { EFFORT_GLANCE = 1, EFFORT_USUAL = 4, EFFORT_THOROUGH = 12 };

/* Tries many starting points, and descends from the best few. `effort` multiplies both numbers. */
struct trial model_search(const struct data *data, const struct candidate *candidate, int effort);

/* Descends from where the trial stands. */
void model_polish(const struct data *data, const struct candidate *candidate, struct trial *trial);

/* tidy.c: makes a fitted ease ready to print. */

/* Below this fraction of the range of the values, a smaller residual is no better. */
#define RMS_FLOOR 1e-7

/* Keeps the ease within the rows and as short as it can be, and drops meaningless digits. */
void ease_tidy(const struct data *data, const struct candidate *candidate, struct ease *ease);

/* search.c: every candidate is searched on a few rows, and the best are searched harder. */

/* Chance alone can make two scores differ by this much. */
#define CHANCE_SCORE 4

/* A favoured curve's score is this much better, which stands for odds of about 50 to 1. */
#define FAVOUR (2 * CHANCE_SCORE)

/* A result is a candidate with the best fit that was found for it. */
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
 * Searches for the best ease that runs past the rows by over `least_fraction` of its duration.
 * Returns how much better its score is than that of `best`, which is negative if it is worse.
 */
double search_past_rows(struct arena *arena, const struct data *all, struct candidates candidates,
			const struct result *best, double least_fraction);

/* groups.c: results that are one curve, as far as the rows can tell, become one match. */

/* Appends up to `wanted` matches, best first, still in the units of the data. */
void results_group(struct arena *arena, struct results results, struct candidates candidates,
		   const struct data *data, size_t wanted, struct ranking *ranking);

#endif
