/* Where in a clip, and when, things change. */
#ifndef READ_VIDEO_PATCH_H
#define READ_VIDEO_PATCH_H

#include "read/video/decode.h"

/*
 * Cuts the frames down to the patch that changes most, with a margin, and stills any other that is
 * left in them, such as a spinner. Gives its place in them; with no width if nothing changes.
 */
struct region clip_keep_main_patch(struct clip *clip);

/* How many pixels differ plainly. */
int image_count_changes(struct image a, struct image b);

enum { MOST_MIDDLES = 5 };

/* Frames from between the ends. */
struct middles {
	size_t items[MOST_MIDDLES];
	size_t count;
};

/* Spread evenly by the running count of pixels that have changed; among the frames that are
 * allowed, unless that is NULL. */
struct middles clip_pick_middles(const struct clip *clip, const bool *is_allowed);

#endif
