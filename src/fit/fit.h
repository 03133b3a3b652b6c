/* Which curves explain rows of time and value, best first. */
#ifndef FIT_FIT_H
#define FIT_FIT_H

#include "base/error.h"
#include "fit/model.h"

struct match {
	struct ease ease; /* in the rows' own units */
	double rms, max;
	double score;		 /* lower is better; a gap of 2 is about what chance gives */
	bool has_free_arguments; /* that were solved for */
	struct strings same;	 /* the canonical text of the curves that agree with it */
};

struct ranking {
	struct match *items;
	size_t count;
	bool is_close;	    /* the second cannot be told from the first */
	bool is_poor;	    /* even the first leaves more than noise unexplained, or is in doubt
			       because... */
	bool is_cut;	    /* ...the rows seem to be only a part of the move */
	struct points wild; /* the rows that were set aside */
};

/*
 * Sorts the rows by time, and ranks at least `wanted` matches if there are so many. The same rows
 * give the same answer. To follow them more closely than `least_error` gains a curve nothing.
 */
bool fit_rank(struct context *context, struct points rows, double least_error,
	      struct candidates candidates, size_t wanted, struct ranking *ranking);

#endif
