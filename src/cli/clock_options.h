/* The options that edit a track's time: its loop, direction, pace, duration and delay. */
#ifndef CLI_CLOCK_OPTIONS_H
#define CLI_CLOCK_OPTIONS_H

#include "cli/command.h"
#include "read/curve/parser.h"
#include "track/named_track.h"

/*
 * Applies them in the order that the manual gives. The tracks of one file move together, and any
 * other curve moves alone. The parser reads the curve of --pace.
 */
bool edit_clocks(struct invocation *invocation, struct parser *parser, struct named_tracks curves);

/* Makes each track with no stated length end with the last of its file's other tracks. */
void end_untimed_with_others(struct named_tracks curves);

#endif
