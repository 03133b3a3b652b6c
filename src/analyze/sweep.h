/*
 * Walks a track, or a weighted sum of two, through a window: one smooth stretch at a time.
 *
 *	while (sweep_next(&sweep))
 *		look at sweep.samples;
 *	return !sweep.failed;
 */
#ifndef ANALYZE_SWEEP_H
#define ANALYZE_SWEEP_H

#include <float.h>

#include "base/error.h"
#include "track/track.h"

/*
 * offset + weights[0] * tracks[0] + weights[1] * tracks[1], for tracks of numbers. The second may
 * be NULL.
 */
struct sum {
	const struct track *tracks[2];
	double weights[2];
	double offset;
	bool is_length; /* instead: the size of the first track, whose values may be vectors */
};

struct sweep {
	/* These may be changed before the first stretch. */
	double cells; /* a stretch is sampled at this many even steps, or more if it has waves */
	int edge_samples;   /* and at this many ever closer times beside each end */
	bool samples_lines; /* otherwise a straight stretch gets only its two ends */

	/* The current stretch. Its first and last samples are limits from within. */
	double from, to;
	bool is_last;
	struct piece pieces[MOST_COMPONENTS]; /* of each track, or of each component */
	int piece_count;
	struct points
		samples;     /* each peak and trough among them has been moved onto the true one */
	struct points turns; /* those, and the two ends */
	double noise;	     /* the rounding error to expect in a value */
	bool failed;	     /* a limit was passed, or a value was not finite... */
	double unbounded_at; /* ...at this time; otherwise NAN */

	struct context *context;
	struct sum sum;
	struct window window;
	double time_scale; /* a time's rounding error is of this, or of the time if larger */
	double evaluations, stretches;
};

/* The rounding error to expect in a value, as a share of the terms that it is made of. */
#define VALUE_NOISE (16 * DBL_EPSILON)

struct sum sum_of_one(const struct track *track);

/* Refuses a window with too many jumps, corners or waves, before looking at any. */
struct sweep sweep_new(struct context *context, struct sum sum, struct window window);

/* False at the end of the window, or on failure. */
bool sweep_next(struct sweep *sweep);

/* Within the current stretch. */
double sweep_value(struct sweep *sweep, double t);

/* What finds the current stretch's pieces at a time within it, and their limits at its ends. */
struct probe sweep_probe(const struct sweep *sweep, double t);

/* The value at the very instant t, anywhere in the window. */
double sweep_instant(struct sweep *sweep, double t);

#endif
