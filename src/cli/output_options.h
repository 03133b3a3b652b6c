/* The format that --format, or else the extension of an output file, chooses. */
#ifndef CLI_OUTPUT_OPTIONS_H
#define CLI_OUTPUT_OPTIONS_H

#include "base/error.h"
#include "cli/command.h"
#include "write/formats.h"
#include "write/pictures/figure.h"

/*
 * Finds the format for a kind of output that goes to the file of option `id`. That is the
 * default if neither chooses one. It fails for an extension that stands for another kind.
 * A format that -o chooses counts as given with --format from then on, so that the command in a
 * file's comment, which has no -o, writes the same text.
 */
bool read_format(struct invocation *invocation, enum option_id id, enum output_kind kind,
		 struct output_format *format);

/* Pictures */

/*
 * How to draw to a path: on the canvas given, or else by its extension, or else as text. NULL is
 * standard output.
 */
struct view view_for_path(struct context *context, const char *path, const struct canvas *canvas);

#endif
