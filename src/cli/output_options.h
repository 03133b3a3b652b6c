/* The options that choose the format of an output, and those of reports and pictures. */
#ifndef CLI_OUTPUT_OPTIONS_H
#define CLI_OUTPUT_OPTIONS_H

#include "cli/option_values.h"
#include "dialect/entry.h"
#include "track/track.h"
#include "write/formats.h"
#include "write/pictures/figure.h"
#include "write/report.h"

/*
 * Finds the format for a kind of output that goes to the file of option `id`. --format chooses it,
 * or else the file's extension, or else it is the default. An extension that stands for another
 * kind of output is an error. A format that -o chooses counts as given with --format from then on,
 * so that the command in a file's comment, which has no -o, writes the same text.
 */
bool read_format(struct invocation *invocation, enum option_id id, enum output_kind kind,
		 struct output_format *format);

/*
 * Chooses how to draw to a path: on the canvas given, or else by its extension, or else as text. A
 * NULL path is standard output.
 */
struct view view_for_path(struct context *context, const char *path, const struct canvas *canvas);

/* report_options.c: the options of a command that writes a report. */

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

/* Writes the report's `text` to the output. */
bool report_deliver(struct report *report);

/* Writes the item to the output, and frees it. */
bool report_deliver_json(struct report *report, cJSON *item);

/* Draws one pass of the component of a track that moves most, in a row of block characters. */
const char *sparkline(struct arena *arena, const struct track *track, int width);

#endif
