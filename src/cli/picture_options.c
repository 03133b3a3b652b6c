#include "cli/picture_options.h"

#include <unistd.h>

#include "write/formats.h"

struct view view_for_path(struct context *context, const char *path, const struct canvas *canvas)
{
	int descriptor = path_is_standard_output(path) ? STDOUT_FILENO : -1;
	struct output_format format = format_for_path(context->arena, path);

	canvas = canvas ? canvas : format.canvas;
	if (!canvas && !format.name && *path_extension(path))
		warning_add(
			context,
			"'%s' is not .png, .svg, .pdf, .gif or .html, so the plot in it is text",
			path);
	return (struct view){ canvas ? canvas : &text_canvas, .terminal = terminal_size(descriptor),
			      .coloured = terminal_has_colour(descriptor) };
}
