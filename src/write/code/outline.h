/* An outline lists the pieces of one pass of a channel, in order, in the channel's own time. */
#ifndef WRITE_CODE_OUTLINE_H
#define WRITE_CODE_OUTLINE_H

#include "base/error.h"
#include "track/track.h"

struct part {
	struct piece piece;
	double instant;	 /* the value at the very time that it starts */
	bool is_stepped; /* its formula has jumps of its own */
};

struct outline {
	struct part *items;
	size_t count;
	double span, last; /* the time and the value at the end */
	double noise;	   /* two values that differ by less are one */
};

/* Whether all its pieces can be written out. A point on a curved path, for one, cannot. */
bool track_has_formulas(const struct track *track);

/*
 * Finds the parts of a channel that has formulas, with its values moved from 0..1 to the ends. It
 * fails if there are too many.
 */
bool outline_find(struct context *context, const struct track *track, int channel,
		  struct bracket ends, struct outline *outline);

/* Joins neighbours that hold the same value. */
void outline_merge(struct outline *outline);

/* Returns the limit from within a part at its end. */
double part_last(const struct part *part);

static inline bool outline_differs(const struct outline *outline, double a, double b)
{
	return !(fabs(a - b) <= outline->noise);
}

/* Whether the value at a part's very start is not its own limit there. */
bool outline_starts_apart(const struct outline *outline, const struct part *part);

/* Whether the part before still holds at a part's very start, as it does in a reversed hold. */
bool outline_jumps_after(const struct outline *outline, const struct part *part);

/* Whether a part starts apart, or its first value is not the limit of the part before. */
bool outline_jumps_at(const struct outline *outline, const struct part *part);

/* Whether the value at the very end is not its limit there. */
bool outline_ends_apart(const struct outline *outline);

/*
 * Whether the outline ends apart, or with a vertical tangent, where a time that is rounded just
 * short would miss the value.
 */
bool outline_needs_end_guard(const struct outline *outline);

/* Whether there are several constant parts, all of one width, each holding from its very start. */
bool outline_is_staircase(const struct outline *outline);

/* Whether the outline is a staircase with equal steps; if so, sets their rise. */
bool outline_rises_evenly(const struct outline *outline, double *rise);

#endif
