/* The arguments with which one family comes nearest to a given curve. */
#ifndef FIT_IMITATE_H
#define FIT_IMITATE_H

#include "fit/candidates.h"
#include "track/track.h"

enum { LIKENESS_SAMPLES = 64 };

/* A curve, as its values at some times. */
struct likeness {
	double times[LIKENESS_SAMPLES], values[LIKENESS_SAMPLES];
};

void likeness_take(struct likeness *likeness, const struct curve *curve);

/* The same of a track of length 1. */
void likeness_of_pass(struct likeness *likeness, const struct track *pass);

/*
 * Sets `call` to the candidate with its free arguments solved, in as few digits as do as well.
 * Returns the largest gap at the likeness's times; or perhaps infinity, if that is over `most`.
 */
double imitate(const struct likeness *likeness, const struct candidate *candidate, double most,
	       struct call *call);

#endif
