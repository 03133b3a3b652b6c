/* Several tracks as the components of one. */
#ifndef TRACK_JOIN_H
#define TRACK_JOIN_H

#include "track/track.h"

/*
 * They must have one delay and one loop, and in a loop one length; and at most MOST_COMPONENTS in
 * all. Each gets a key wherever any has one. A shorter one holds its last value.
 */
struct track track_join(struct arena *arena, const struct track *const *tracks, size_t count);

#endif
