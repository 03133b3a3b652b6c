/* What the curves of a command line are called in its output. */
#ifndef CLI_NAMES_H
#define CLI_NAMES_H

#include "cli/command.h"
#include "parse/named_track.h"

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

#endif
