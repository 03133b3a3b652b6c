#include "cli/picture_options.h"

#include <unistd.h>

#include "cli/extension.h"
#include "write/pictures/gnuplot.h"
#include "write/tables/table.h"

struct view view_for_path(struct context *context, const char *path, const struct canvas *canvas)
{
	int descriptor = path_is_standard_output(path) ? STDOUT_FILENO : -1;

	canvas = canvas ? canvas : canvas_for_path(path);
	if (!canvas && format_for_path(path) != &plain_format &&
	    !warn_of_extension(context, path, "a text plot") && *path_extension(path))
		warning_add(
			context,
			"'%s' is not .png, .svg, .pdf, .gif or .html, so the plot in it is text",
			path);
	return (struct view){ canvas ? canvas : &text_canvas, .terminal = terminal_size(descriptor),
			      .coloured = terminal_has_colour(descriptor) };
}
