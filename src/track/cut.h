/* Makes a new track from a window of time in other tracks, forwards or backwards. It is exact. */
#ifndef TRACK_CUT_H
#define TRACK_CUT_H

#include "base/error.h"
#include "track/track.h"

/*
 * The result starts at time 0 with the values at `window.start`, plays once, and ends with those at
 * `window.end`, which may be the earlier time. Its components are those of all the tracks in turn,
 * and there may be at most MOST_COMPONENTS. It has a key wherever any of them passes one.
 * This fails only past the limit of keys.
 */
bool tracks_cut(struct context *context, const struct track *const *tracks, size_t count,
		struct window window, struct track *cut);

static inline bool track_cut(struct context *context, struct track *track, struct window window)
{
	return tracks_cut(context, (const struct track *[]){ track }, 1, window, track);
}

/* Makes each pass play backwards, and leaves the clock as it is. */
bool track_mirror_passes(struct context *context, struct track *track);

/* Drops the keys that lie outside the pass, which changes no value. */
bool track_drop_unplayed_keys(struct context *context, struct track *track);

#endif
