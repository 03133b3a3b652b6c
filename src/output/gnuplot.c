/*
 * gnuplot reads its script from a file, where it stops at the first error, and draws to a pipe. It
 * does not notice a full disk, and a file name in a script can run a command, so we write the file.
 */
#include "output/gnuplot.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "output/process.h"
#include "output/script.h"
#include "output/sink.h"

enum { READ_SIZE = 64 << 10 };

static void read_all(int descriptor, struct text *text)
{
	ssize_t count;

	while ((count = read(descriptor, text_reserve(text, READ_SIZE), READ_SIZE)) > 0)
		text_cut(text, text->length + (size_t)count);
	text_cut(text, text->length);
}

static bool explain(struct context *context, const char *fate, FILE *complaints)
{
	struct text said = text_new(context->arena);

	rewind(complaints);
	read_all(fileno(complaints), &said);
	while (said.length && text_is_space(said.bytes[said.length - 1]))
		text_cut(&said, said.length - 1);

	const char *last_line = strrchr(said.bytes, '\n');

	return error_system(context, "gnuplot %s%s%s", fate, said.length ? ": " : "",
			    last_line ? last_line + 1 : said.bytes);
}

static bool run_on_files(struct context *context, FILE *script, FILE *complaints,
			 struct text *picture, bool needs_picture)
{
	char *arguments[] = { "gnuplot", "-d", "/dev/stdin", NULL };
	int ends[2];
	pid_t process;

	if (!process_pipe(ends))
		return error_system(context, "cannot run gnuplot: %s", strerror(errno));

	int fault = process_start(arguments, (int[]){ fileno(script), ends[1], fileno(complaints) },
				  &process);

	close(ends[1]);
	read_all(ends[0], picture);
	close(ends[0]);
	if (fault) {
		error_system(context, "cannot run gnuplot: %s", strerror(fault));
		return error_hint(context, "install it with 'apt install gnuplot-nox', 'dnf "
					   "install gnuplot' or 'brew install gnuplot'");
	}

	const char *fate = process_wait(context->arena, process);

	if (!fate && needs_picture && !picture->length)
		fate = "drew nothing";
	return fate ? explain(context, fate, complaints) : true;
}

static bool run(struct context *context, const struct text *script, struct text *picture,
		bool needs_picture)
{
	FILE *file = tmpfile(), *complaints = tmpfile();
	bool done = file && complaints &&
		    fwrite(script->bytes, 1, script->length, file) == script->length &&
		    fseek(file, 0, SEEK_SET) == 0;

	if (done)
		done = run_on_files(context, file, complaints, picture, needs_picture);
	else
		error_system(context, "cannot write a temporary file for gnuplot: %s",
			     strerror(errno));
	if (file)
		fclose(file);
	if (complaints)
		fclose(complaints);
	return done;
}

/*
 * A text plot starts with a form feed, has spaces at the ends of its lines, and leaves the last one
 * open.
 */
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
	struct text script = text_new(context->arena), picture = text_new(context->arena);

	figure_write_script(figure, view, &script);
	if (view.canvas == &script_canvas)
		return sink_deliver(context, path, &script);
	if (!run(context, &script, &picture, true))
		return false;
	if (view.canvas == &text_canvas)
		trim_text(&picture);
	return sink_deliver(context, path, &picture);
}

bool gnuplot_show(struct context *context, const struct figure *figure)
{
	struct text script = text_new(context->arena), picture = text_new(context->arena);

	figure_write_script(figure, (struct view){ &script_canvas }, &script);
	if (!run(context, &script, &picture, false))
		return false;
	if (picture.length)
		warning_add(
			context,
			"there is no display, or this gnuplot has no windows, so the plot is text");
	trim_text(&picture);
	return sink_deliver(context, NULL, &picture);
}
