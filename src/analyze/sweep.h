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
 * offset + weights[0] * tracks[0] + weights[1] * tracks[1], for scalar tracks. The second track may
 * be NULL.
 */
struct sum {
	const struct track *tracks[2];
	double weights[2];
	double offset;
	bool is_length; /* the sum is instead the length of the first track, which may be a vector
			 */
};

struct sweep {
	/* The caller may change these before the first stretch. */
	double cells; /* a stretch is sampled at this many even steps, or more if it has waves */
	int edge_samples;   /* and at this many ever closer times beside each end */
	bool samples_lines; /* if this is false, a straight stretch gets only its two ends */

	/* The current stretch. Its first and last samples are limits from within. */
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
	double time_scale; /* a time's rounding error is relative to this, or to the time if larger
			    */
	double evaluations, stretches;
};

/* The rounding error to expect in a value, as a fraction of the terms that it is made of. */
#define VALUE_NOISE (16 * DBL_EPSILON)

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

/* How many periods of its quickest wave the current stretch holds. */
double sweep_count_waves(const struct sweep *sweep);

/* The value at a time within the current stretch. */
double sweep_value(struct sweep *sweep, double t);

/* The probe that finds the current stretch's pieces at a time within it, or at one of its ends. */
struct probe sweep_probe(const struct sweep *sweep, double t);

/* The value at the exact instant t, anywhere in the window. */
double sweep_instant(struct sweep *sweep, double t);

/* The first time in a bracket at which a piece that is rising (1) or falling (-1) reaches y. */
double piece_find_crossing(const struct piece *piece, double y, double heading,
			   struct bracket times);

#endif
