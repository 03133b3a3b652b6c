/* What `list` says of a file's tracks. */
#ifndef CMD_LIST_TRACKS_H
#define CMD_LIST_TRACKS_H

#include "cli/reports.h"
#include "parse/parser.h"

/* For @FILE or @FILE#PATTERN. Adds to the array if there is one, and else to the report's text. */
bool report_list_tracks(struct report *report, struct parser *parser, const char *word,
			bool in_full, cJSON *array);

#endif
