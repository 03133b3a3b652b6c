/* What the curves of a command line are called in its output. */
#ifndef CLI_LABELS_H
#define CLI_LABELS_H

#include "cli/command.h"
#include "read/curve/curve_text.h"

/* Puts any --label in place of the curves' own names, and "#2" after a name that is repeated. */
bool read_labels(struct invocation *invocation, struct strings *names);

/* Gives the name of each curve's column: its own name or its label, as above. */
bool read_names(struct invocation *invocation, struct named_tracks curves, struct strings *names);

/*
 * Returns a command line that gives this output again, in canonical text. A long one is cut short.
 */
const char *command_line_text(const struct invocation *invocation, struct named_tracks curves);

/* Returns canonical text that is short enough for a line of a report. */
const char *curve_caption(struct arena *arena, const struct named_track *curve);

/*
 * Gives each curve's name in an export. That is its label, if it has one. A file's track drops the
 * leading segments that all the tracks share, which become `shared`. Any other curve has its own
 * name, without its dialect or its arguments.
 */
bool read_short_names(struct invocation *invocation, struct named_tracks curves,
		      struct strings *names, const char **shared);

/* Whether a curve has a name within its file, and so is not the whole of one. */
static inline bool is_track_of_file(const struct named_track *curve)
{
	return curve->format && !curve->caption;
}

/* Returns the length of the shared segments, with the slash after them. */
size_t shared_segments_length(struct named_tracks curves);

/* Returns the command line with its operands as they were typed. */
const char *typed_command_text(const struct invocation *invocation);

#endif
