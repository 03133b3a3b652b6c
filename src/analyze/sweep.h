/*
 * Walks a track, or a weighted sum of two, through a window, one smooth stretch at a time.
 *
 *	struct sweep sweep = sweep_new(context, sum, window);
 *
 *	while (sweep_next(&sweep))
 *		look at sweep.samples;
 *	return sweep_finish(&sweep);
 */
#ifndef ANALYZE_SWEEP_H
#define ANALYZE_SWEEP_H

#include <float.h>

#include "base/error.h"
#include "track/track.h"

/*
 * A sum is offset + weights[0] * tracks[0] + weights[1] * tracks[1], for scalar tracks. The second
 * track may be NULL.
 */
struct sum {
	const struct track *tracks[2];
	double weights[2];
	double offset;
	bool is_length; /* the value is instead the length of the first track's vector */
};

struct sweep {
	/* The caller may change these before the first stretch. */
	double cells; /* a stretch is sampled at this many even steps, or more if it has waves */
	int edge_samples;   /* it gets this many more samples, ever closer to each end */
	bool samples_lines; /* if this is false, a straight stretch gets only its two ends */

	/* These describe the current stretch. Its first and last samples are limits from within. */
	double from, to;
	bool is_last;
	struct piece pieces[MOST_COMPONENTS]; /* one for each track, or for each component */
	int piece_count;
	struct points samples; /* a sample near a peak or a trough has been moved onto it */
	struct points turns;   /* those peaks and troughs, and the two ends */
	double noise;	       /* the rounding error to expect in a value */
	bool failed;	       /* a limit was passed, or a value was not finite */
	double unbounded_at;   /* the time of a value that was not finite, or NAN */

	struct context *context;
	struct arena arena; /* holds `samples` and `turns` */
	struct sum sum;
	struct window window;
	double time_scale; /* the least size that a time's rounding error is relative to */
	double evaluations, stretches;
};

/* A value's rounding error is taken to be this fraction of the terms that it is made of. */
#define VALUE_NOISE (16 * DBL_EPSILON)

/* This is the window of a pass whose length has been made 1. */
#define WHOLE_PASS ((struct window){ 0, 1 })

/* A wave is sampled at least this many times in each period. */
enum { CELLS_PER_WAVE = 32 };

static inline struct sum sum_of_one(const struct track *track)
{
	return (struct sum){ { track }, { 1 } };
}

static inline struct sum length_of(const struct track *track)
{
	return (struct sum){ { track }, .is_length = true };
}

/* The sweep fails at once if the window has too many jumps, corners or waves. */
struct sweep sweep_new(struct context *context, struct sum sum, struct window window);

/* Moves to the next stretch and samples it. Returns false at the end, or on failure. */
bool sweep_next(struct sweep *sweep);

/* Moves like sweep_next but takes no samples, for a caller that chooses its own times. */
bool sweep_advance(struct sweep *sweep);

/* Frees the samples. Returns false if the sweep has failed. */
bool sweep_finish(struct sweep *sweep);

/* Whether any piece of the current stretch is other than a straight line. */
bool sweep_is_curved(const struct sweep *sweep);

/* Counts the periods of the quickest wave in the current stretch. */
double sweep_count_waves(const struct sweep *sweep);

/* Returns the value at a time within the current stretch. */
double sweep_value(struct sweep *sweep, double t);

/* Returns the probe that finds the current stretch's pieces at a time within it or at its ends. */
struct probe sweep_probe(const struct sweep *sweep, double t);

/* Returns the value at the exact instant t, anywhere in the window. */
double sweep_instant(struct sweep *sweep, double t);

/* Finds the first time in a bracket at which a rising (1) or falling (-1) piece reaches y. */
double piece_find_crossing(const struct piece *piece, double y, double direction,
			   struct bracket times);

#endif
