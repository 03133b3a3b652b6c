/* Moves along a track's own path at another pace. */
#ifndef ANALYZE_PACE_H
#define ANALYZE_PACE_H

#include "base/error.h"
#include "track/track.h"

/*
 * Keeps the path and the clock, but makes the fraction of the distance that has been travelled
 * follow one pass of `pace`, which is a track of numbers. Where that leaves 0..1, the point waits
 * at an end of the path. Straight parts of the path keep a formula, so they can be exported
 * exactly. This fails if the path has a jump.
 */
bool track_set_pace(struct context *context, struct track *track, const struct track *pace);

#endif
