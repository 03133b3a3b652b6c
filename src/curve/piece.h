/*
 * Between its jumps and corners, every curve is one formula, moved and stretched: a piece.
 * Values, limits, jumps and blocks of rows all come from asking a curve for its piece at a time.
 */
#ifndef CURVE_PIECE_H
#define CURVE_PIECE_H

#include <math.h>
#include <stdbool.h>

#include "formula/derivative.h"
#include "formula/formula.h"

enum side { SIDE_BEFORE = -1, SIDE_AT, SIDE_AFTER };

/*
 * Which piece is wanted. A time within `slack` of a jump or corner is on it; then `side` decides.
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
	double period; /* in u, of a wave; otherwise 0 */
};

struct point {
	double t, y;
};

struct points {
	struct point *items;
	size_t count;
};

/* Exactly a at 0 and b at 1. */
static inline double value_between(double a, double b, double y)
{
	return y == 1 ? b : a + (b - a) * y;
}

static inline bool probe_is_on(struct probe probe, double t)
{
	return fabs(probe.t - t) <= probe.slack;
}

/* Whether the wanted piece lies at or beyond a boundary. The instant of a boundary is beyond it. */
static inline bool probe_has_reached(struct probe probe, double boundary)
{
	return probe_is_on(probe, boundary) ? probe.side != SIDE_BEFORE : probe.t > boundary;
}

/* The probe as seen by a curve whose progress 0..1 lies at origin..origin + width. */
static inline struct probe probe_enter(struct probe probe, double origin, double width)
{
	return (struct probe){ (probe.t - origin) / width, probe.slack / fabs(width),
			       width < 0 ? (enum side)(-probe.side) : probe.side };
}

/* Moves a piece from progress 0..1 to origin..origin + width. */
void piece_place(struct piece *piece, double origin, double width);

/* Makes its values run from `from` to `to` where they ran from 0 to 1. */
void piece_scale(struct piece *piece, double from, double to);

/* Makes it its own rate of change. */
void piece_differentiate(struct piece *piece, struct derivatives *derivatives);

/*
 * Cuts off what lies outside a stretch of time. An edge within `slack` of it is only moved onto it.
 */
void piece_clip(struct piece *piece, double start, double end, double slack);

static inline bool piece_is_constant(const struct piece *piece)
{
	return !piece->formula && piece->gain == 0;
}

/* How many of a sorted array's boundaries the probe has reached. They lie `stride` bytes apart. */
size_t probe_search(struct probe probe, const double *first, size_t count, size_t stride);

static inline struct piece piece_constant(double from, double to, double y)
{
	return (struct piece){ .from = from, .to = to, .width = 1, .base = y };
}

/* The straight line through two points, between the times `from` and `to`. */
struct piece piece_line(struct point a, struct point b, double from, double to);

/* At `from` and `to` this is the limit from within the piece, exactly. */
double piece_value(const struct piece *piece, double t);

/* The same at a probe's time, which is at an edge if it is within the slack of one. */
double piece_probe(const struct piece *piece, struct probe probe);

/* The same for a block of times strictly within the piece. `values` may be `times`. */
void piece_fill(const struct piece *piece, const double *times, double *values, size_t count);

#endif
