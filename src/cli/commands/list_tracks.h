/* What `list` says of a file's tracks. */
#ifndef CLI_COMMANDS_LIST_TRACKS_H
#define CLI_COMMANDS_LIST_TRACKS_H

#include "cli/report_options.h"
#include "read/curve/parser.h"

/* For @FILE or @FILE#PATTERN. Adds to the array if there is one, and else to the report's text. */
bool report_list_tracks(struct report *report, struct parser *parser, const char *word,
			bool in_full, cJSON *array);

#endif
