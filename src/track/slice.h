/* Makes a curve of a slice, which is a part of a channel that has no key inside it. */
#ifndef TRACK_SLICE_H
#define TRACK_SLICE_H

#include "track/track.h"

/* The caller gives the values at the two ends, since each may be on either side of a jump. */
struct slice {
	const struct channel *channel;
	struct window window; /* in the channel's own time */
	double first, last;
	double offset, gain; /* the curve is (value - offset) * gain */
};

struct curve *curve_from_slice(struct arena *arena, struct slice slice);

#endif
