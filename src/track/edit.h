/*
 * These are the edits of time. Each turns tracks into tracks, so nothing later needs to know of it.
 * The tracks that one call is given move together, as the tracks of one file do.
 */
#ifndef TRACK_EDIT_H
#define TRACK_EDIT_H

#include "track/named_track.h"

/* Makes each track play its pass once, or for ever. */
void tracks_set_loop(struct arena *arena, struct named_tracks tracks, enum loop loop);

/*
 * Mirrors time about the latest end among the tracks. An endless loop has no end, so it keeps its
 * delay and plays each pass backwards.
 */
bool tracks_reverse(struct context *context, struct named_tracks tracks);

/*
 * An engine stops a spring once it is near its target, so its last step is a small jump. This
 * scales each spring so that it arrives without one, for the edits that cannot have a jump.
 */
void tracks_close_springs(struct arena *arena, struct named_tracks tracks);

/* Multiplies each length, and each delay after the earliest start, by a factor. */
void tracks_stretch(struct named_tracks tracks, double factor);

/*
 * Stretches the tracks so that this many seconds pass from the earliest start to the latest end of
 * a first pass. A track with no stated length takes all of that time.
 */
void tracks_set_duration(struct named_tracks tracks, double seconds);

/* Moves the earliest start to this time. */
void tracks_start_at(struct named_tracks tracks, double seconds);

/* Keeps only a window of time, which then starts at 0 and plays once. */
bool tracks_keep_window(struct context *context, struct named_tracks tracks, struct window window);

/*
 * frame_times.c: A file keeps only some digits of a time, so a jump on frame 2 of 30 is stored as
 * 0.0666667, just after that frame. This moves the keys of such a track back onto their frames.
 */
void tracks_restore_frame_times(struct arena *arena, struct named_tracks tracks, bool is_reversed);

#endif
