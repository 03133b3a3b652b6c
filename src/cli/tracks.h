/* What `list` says of a file's tracks. */
#ifndef CLI_TRACKS_H
#define CLI_TRACKS_H

#include "cli/reports.h"

/* For @FILE or @FILE#PATTERN. Adds to the array if there is one, and else to the report's text. */
bool report_list_tracks(struct report *report, const char *word, bool in_full, cJSON *array);

#endif
