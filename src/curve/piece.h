/*
 * Between its jumps and corners, every curve is one formula, moved and stretched: a piece. Values,
 * limits, jumps and blocks of rows all come from asking a curve for its piece at a time.
 */
#ifndef CURVE_PIECE_H
#define CURVE_PIECE_H

#include <math.h>
#include <stdbool.h>

#include "formula/formula.h"

enum side { SIDE_BEFORE = -1, SIDE_AT, SIDE_AFTER };

/*
 * Says which piece is wanted. A time within `slack` of a jump or corner counts as being on it, and
 * then `side` decides.
 */
struct probe {
	double t, slack;
	enum side side;
};

/* y = base + gain * formula(u), where u = (t - origin) / width, kept within low..high. */
struct piece {
	double from, to; /* where it holds; equal for the value at a single instant */
	double origin, width, low, high;
	double base, gain;
	const struct formula *formula; /* NULL for u itself: a straight line */
	const double *constants;
	double period; /* the period of a wave, measured in u; otherwise 0 */
};

struct point {
	double t, y;
};

struct points {
	struct point *items;
	size_t count;
};

/* Interpolates linearly, giving exactly a at 0 and exactly b at 1. */
static inline double value_between(double a, double b, double y)
{
	return y == 1 ? b : a + (b - a) * y;
}

static inline bool probe_is_on(struct probe probe, double t)
{
	return fabs(probe.t - t) <= probe.slack;
}

/*
 * Says whether the wanted piece lies at or beyond a boundary. The instant of a boundary is beyond
 * it.
 */
static inline bool probe_has_reached(struct probe probe, double boundary)
{
	return probe_is_on(probe, boundary) ? probe.side != SIDE_BEFORE : probe.t > boundary;
}

/* Returns the probe as seen by a curve whose progress 0..1 lies at origin..origin + width. */
static inline struct probe probe_enter(struct probe probe, double origin, double width)
{
	return (struct probe){ (probe.t - origin) / width, probe.slack / fabs(width),
			       width < 0 ? (enum side)(-probe.side) : probe.side };
}

/* Moves a piece from progress 0..1 to origin..origin + width. */
void piece_place(struct piece *piece, double origin, double width);

/* Maps a piece's values from 0..1 to from..to. */
void piece_scale(struct piece *piece, double from, double to);

/* Replaces a piece with its derivative. */
void piece_differentiate(struct piece *piece, struct derivatives *derivatives);

/* Cuts a piece down to start..end. An edge within `slack` of those is only moved onto them. */
void piece_clip(struct piece *piece, double start, double end, double slack);

static inline bool piece_is_constant(const struct piece *piece)
{
	return !piece->formula && piece->gain == 0;
}

/*
 * Counts the boundaries in a sorted array that the probe has reached. They lie `stride` bytes
 * apart.
 */
size_t probe_search(struct probe probe, const double *first, size_t count, size_t stride);

static inline struct piece piece_constant(double from, double to, double y)
{
	return (struct piece){ .from = from, .to = to, .width = 1, .base = y };
}

/* Returns the straight line through two points, between the times `from` and `to`. */
struct piece piece_line(struct point a, struct point b, double from, double to);

/* At `from` and `to`, the value is exactly the limit from within the piece. */
double piece_value(const struct piece *piece, double t);

/* Returns the value at a probe's time, or at an edge that is within its slack. */
double piece_probe(const struct piece *piece, struct probe probe);

/* Evaluates a block of times that lie strictly within the piece. `values` may be `times`. */
void piece_fill(const struct piece *piece, const double *times, double *values, size_t count);

#endif
