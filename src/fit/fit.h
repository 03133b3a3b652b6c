/* Finds the curves of the catalogue that explain some measurements, or that resemble a curve. */
#ifndef FIT_FIT_H
#define FIT_FIT_H

#include "base/error.h"
#include "dialect/call.h"
#include "track/signal.h"

/* candidates.c: the curves that are tried. */

/* A candidate is a curve whose first `free_count` arguments are to be solved for. */
struct candidate {
	struct call call;
	int free_count;
	bool is_spring;	      /* its duration follows from its arguments; see model.c */
	struct entry wrapper; /* a combinator such as out() to put around it; unset if none */
	bool is_favoured;     /* it wins unless another curve is clearly better */
	bool oscillates;      /* it turns back again and again */
	bool has_steps;	      /* it stands still between jumps */
	double fingerprint;   /* its value at one time, which tells most curves apart */
	size_t original;      /* the index of the first candidate that is the same curve */
};

struct candidates {
	struct candidate *items;
	size_t count;
};

/*
 * Lists the named curves of the engines that `chosen` marks, in lookup order. Given NULL, it lists
 * those of all engines, with a free Bezier and springs. A family with free arguments comes just
 * after the same family at its defaults. With `favours_ui`, the curves of CSS and Material, which
 * most user interfaces use, come first and are favoured.
 */
struct candidates candidates_list(struct arena *arena, const bool *chosen, bool favours_ui);

/* Adds the curves of one dialect, without looking for duplicates. */
void candidates_add_dialect(struct arena *arena, struct candidates *candidates,
			    const struct dialect *dialect);

/* Lists every engine's curves that need no argument, in lookup order, with their calls built. */
struct candidates candidates_list_named(struct arena *arena);

/* Returns the call in that list whose curve is nearest, if one is within the distance; or NULL. */
const struct call *candidates_find_nearest(struct candidates named, const struct curve *curve,
					   double distance);

/* imitate.c: finds the arguments with which one family of curves comes nearest to a given curve. */

enum { LIKENESS_SAMPLES = 64 };

/* A likeness is the curve to imitate, given by its values at some times. */
struct likeness {
	double times[LIKENESS_SAMPLES], values[LIKENESS_SAMPLES];
};

/* Samples a track of length 1. */
void likeness_of_pass(struct likeness *likeness, const struct track *pass);

/*
 * Sets `call` to the candidate with its free arguments solved, and rounded as far as that does no
 * harm. Returns the largest gap at the likeness's times. It may return infinity if that gap is over
 * `most`.
 */
double imitate(const struct likeness *likeness, const struct candidate *candidate, double most,
	       struct call *call);

/* fit.c: ranks the curves by how well they explain rows of time and value. */

/* An ease's value at time t is from + (to - from) * curve((t - start) / duration). */
struct ease {
	struct call call;
	double start, duration, from, to;
	double squares; /* the sum of the squared residuals; infinity if there is no such curve */
};

/* Makes a signal of an ease. Its call must give a curve, as the call of a match always does. */
struct signal ease_signal(struct arena *arena, struct ease ease);

struct fit_match {
	struct ease ease; /* in the rows' own units */
	double rms, max;
	double score;		 /* lower is better; chance alone makes differences of about 2 */
	bool has_free_arguments; /* some of its arguments were solved for */
	struct strings same;	 /* the canonical text of the curves that agree with it */
};

struct ranking {
	struct fit_match *items;
	size_t count;
	bool is_uncertain;	/* the second match fits about as well as the first */
	bool is_cut;		/* the rows seem to be only a part of the move */
	bool is_poor;		/* the rows are cut, or the first match misses by more than noise */
	struct points outliers; /* the rows that were set aside */
};

/*
 * Sorts the rows by time, and ranks at least `wanted` matches if there are so many. The same rows
 * always give the same answer. `least_error` is the error of the measurement, if that is known: a
 * curve gains nothing by following the rows more closely.
 */
bool fit_rank(struct context *context, struct points rows, double least_error,
	      struct candidates candidates, size_t wanted, struct ranking *ranking);

#endif
