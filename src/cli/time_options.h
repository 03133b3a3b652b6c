/* The options that say at which times the curves are looked at. */
#ifndef CLI_TIME_OPTIONS_H
#define CLI_TIME_OPTIONS_H

#include "cli/command.h"
#include "track/grid.h"
#include "track/named_track.h"

/* One cycle of the longest curve, unless there is a --start, --end or --cycles. */
bool read_window(struct invocation *invocation, struct named_tracks curves, struct window *window);

/* For a table whose times begin far from 0, unless there is a --start. */
void warn_of_late_start(struct invocation *invocation, struct named_tracks curves);

/*
 * `grid` holds the pace to use if none is given, or zeros for 101 samples. -n with --fps stretches
 * the curves.
 */
bool read_grid(struct invocation *invocation, struct named_tracks curves, struct grid *grid);

/* From --start on, at the pace of --fps or --step, or else the one that `grid` holds. */
bool read_endless_grid(struct invocation *invocation, struct grid *grid);

#endif
