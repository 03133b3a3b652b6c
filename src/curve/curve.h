/* A curve is a number over progress 0..1. Evaluating one cannot fail, allocate or print. */
#ifndef CURVE_CURVE_H
#define CURVE_CURVE_H

#include "base/arena.h"
#include "curve/piece.h"

/* A time this near a boundary, relative to its own size, is on it. */
#define TIME_SLACK 1e-12

/* The times of keys and pieces are rounded less than the times that users ask for. */
#define KEY_TIME_SLACK (TIME_SLACK / 100)

/* Values of progress this near each other are equal: the last of the usual nine places. */
#define VALUE_TOLERANCE 1e-9

/* Each kind of curve puts this at the head of its own structure. */
struct curve {
	/* `find` is asked only about 0..1, and never for the instant at either end. */
	void (*find)(const struct curve *curve, struct probe probe, struct piece *piece);
	double first, last; /* the values at 0 and 1, which need not be the limits there */
	double breaks;	    /* how many jumps and corners lie between them */
	double waves;	    /* how many periods of a wave */
};

/* Makes a new curve exactly 0 at 0 and 1 at 1. */
struct curve *curve_pin(struct curve *curve);

void curve_find(const struct curve *curve, struct probe probe, struct piece *piece);
double curve_at(const struct curve *curve, double t);

/*
 * The pieces must cover 0..1, in order. At a seam the earlier one gives the value, unless a piece
 * of zero width stands there.
 */
struct curve *curve_from_pieces(struct arena *arena, const struct piece *pieces, size_t count);

/* These make a piece or a curve from a formula over 0..1. The constants are copied. */
struct piece piece_from_formula(struct arena *arena, const struct formula *formula,
				const double *constants, size_t count);
struct curve *curve_from_formula(struct arena *arena, const struct formula *formula,
				 const double *constants, size_t count);

/* Makes a curve from a formula that oscillates with this period. Two constants are copied. */
struct curve *curve_periodic(struct arena *arena, const struct formula *formula,
			     const double constants[2], double period);

/* Makes a curve whose value is always y. */
struct curve *curve_constant(struct arena *arena, double y);

/*
 * This is the one test of whether two curves are the same. It returns the largest size of `gap_at`
 * among a few dozen samples of progress 0..1, or infinity as soon as one of them is over `most`.
 */
double sampled_gap(double (*gap_at)(const void *state, double progress), const void *state,
		   double most);

/* Returns the sampled gap between two curves. */
double curve_gap(const struct curve *a, const struct curve *b, double most);

static inline bool curve_is_near(const struct curve *a, const struct curve *b, double distance)
{
	return curve_gap(a, b, distance) <= distance;
}

static inline bool curve_agrees(const struct curve *a, const struct curve *b)
{
	return curve_is_near(a, b, VALUE_TOLERANCE);
}

#endif
