/* The options of a command that writes a report. */
#ifndef CLI_REPORT_OPTIONS_H
#define CLI_REPORT_OPTIONS_H

#include "cli/option_values.h"
#include "dialect/entry.h"
#include "track/track.h"
#include "write/report.h"

struct report {
	struct invocation *invocation;
	struct arena *arena;
	bool is_json;
	int places;
	struct text text;
};

/* Text for people has 6 places unless -p says otherwise; JSON has the usual 9. */
bool read_report(struct invocation *invocation, struct report *report);

const char *report_number(const struct report *report, double value);

/* Prints a number that is known not to be 0, with as many places as it needs to show that. */
const char *report_size(const struct report *report, double value);

/* Adds "parameters": the arguments by name, with null for one that is still required. */
void report_add_parameters(const struct report *report, cJSON *object, const struct call *call);

/* The first writes the report's `text`. The second writes the item, and frees it. */
bool report_deliver(struct report *report);
bool report_deliver_json(struct report *report, cJSON *item);

/* Draws one pass of the component of a track that moves most, in a row of block characters. */
const char *sparkline(struct arena *arena, const struct track *track, int width);

#endif
