/* What the curves of a command line are called in its output. */
#ifndef CLI_LABELS_H
#define CLI_LABELS_H

#include "cli/command.h"
#include "read/curve/curve_text.h"

/* Puts any --label in place of the curves' own names, and "#2" after a name that is repeated. */
bool read_labels(struct invocation *invocation, struct strings *names);

/* What each curve is called in a column: its own name or its label, as above. */
bool read_names(struct invocation *invocation, struct named_tracks curves, struct strings *names);

/*
 * The command line that gives this output again, in canonical text; cut short if that is very long.
 */
const char *command_line_text(const struct invocation *invocation, struct named_tracks curves);

/* Canonical text that is short enough for a line of a report. */
const char *curve_caption(struct arena *arena, const struct named_track *curve);

/*
 * What each curve is called in an export: its label; else its track's name, less the leading
 * segments that all share, which become `shared`; else its own name, without its dialect or its
 * arguments.
 */
bool read_short_names(struct invocation *invocation, struct named_tracks curves,
		      struct strings *names, const char **shared);

/* The length of those segments, with the slash after them. */
size_t shared_segments_length(struct named_tracks curves);

/* The command line with its operands as they were typed. */
const char *typed_command_text(const struct invocation *invocation);

#endif
