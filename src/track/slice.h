/* Part of a channel that has no key inside it, as a curve of its own. */
#ifndef TRACK_SLICE_H
#define TRACK_SLICE_H

#include "track/track.h"

/* The values at the instants of its ends are given, since they may be on either side of a jump. */
struct slice {
	const struct channel *channel;
	struct window window; /* in the channel's own time */
	double first, last;
	double offset, gain; /* the curve is (value - offset) * gain */
};

struct curve *curve_from_slice(struct arena *arena, struct slice slice);

#endif
