/*
 * Runs gnuplot. It gets its script as a file, so that it stops at the first error. It draws to a
 * pipe and ease writes the file, because gnuplot does not notice a full disk, and a file name in a
 * script can run a command.
 */
#include <errno.h>
#include <string.h>

#include "base/process.h"
#include "base/sink.h"
#include "write/pictures/drawing.h"

enum { READ_SIZE = 64 << 10 };

/* Writes the figure's script, and collects what gnuplot draws from it. */
static bool run(struct context *context, const struct figure *figure, struct view view,
		struct text *picture)
{
	struct text script = text_new(context->arena);
	struct tool tool = { context, "gnuplot-nox", tmpfile() };

	figure_write_script(figure, view, &script);

	bool has_script = tool.input && fputs(script.bytes, tool.input) >= 0 &&
			  fseek(tool.input, 0, SEEK_SET) == 0;
	bool is_started =
		has_script ? tool_start(&tool, (char *[]){ "gnuplot", "-d", "/dev/stdin", NULL }) :
			     error_system(context, "cannot write a temporary file for gnuplot: %s",
					  strerror(errno));

	if (tool.input)
		fclose(tool.input);
	if (!is_started)
		return false;
	for (size_t count = 1; count; text_cut(picture, picture->length + count))
		count = fread(text_reserve(picture, READ_SIZE), 1, READ_SIZE, tool.output);

	struct outcome outcome = tool_finish(&tool);

	if (!outcome.fate && view.canvas != &window_canvas && !picture->length)
		outcome.fate = "drew nothing";
	return !outcome.fate || error_system(context, "gnuplot %s%s%s", outcome.fate,
					     outcome.last_complaint ? ": " : "",
					     outcome.last_complaint ? outcome.last_complaint : "");
}

/* Removes the form feed and the trailing spaces of gnuplot's text, and ends its last line. */
static void trim_text(struct text *picture)
{
	size_t length = 0;

	for (const char *c = picture->bytes; *c; c++) {
		while (*c == '\n' && length && picture->bytes[length - 1] == ' ')
			length--;
		if (*c != '\f')
			picture->bytes[length++] = *c;
	}
	while (length && picture->bytes[length - 1] == ' ')
		length--;
	text_cut(picture, length);
	if (length && picture->bytes[length - 1] != '\n')
		text_add(picture, "\n");
}

bool gnuplot_draw(struct context *context, const struct figure *figure, struct view view,
		  const char *path)
{
	struct text picture = text_new(context->arena);

	if (view.canvas == &script_canvas)
		figure_write_script(figure, view, &picture);
	else if (!run(context, figure, view, &picture))
		return false;
	if (view.canvas == &window_canvas && picture.length)
		warning_add(
			context,
			"there is no display, or this gnuplot has no windows, so the plot is text");
	if (view.canvas == &text_canvas || view.canvas == &window_canvas)
		trim_text(&picture);
	return sink_deliver(context, path, &picture);
}
