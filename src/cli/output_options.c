#include "cli/output_options.h"

#include <string.h>
#include <unistd.h>

#include "cli/option_values.h"

static const struct {
	const char *noun, *command;
} kinds[] = {
	[OUTPUT_TABLE] = { "a table", "sample" },
	[OUTPUT_EXPORT] = { "code or keys", "export" },
	[OUTPUT_PICTURE] = { "a picture", "plot" },
	[OUTPUT_REPORT] = { "a report", "info" },
};

/* Returns the first kind of output that has a format of this name, or OUTPUT_KIND_COUNT. */
static enum output_kind kind_with_format(const char *name)
{
	for (enum output_kind kind = 0; kind < OUTPUT_KIND_COUNT; kind++)
		for (size_t i = 0; format_at(kind, i).name; i++)
			if (strcmp(format_at(kind, i).name, name) == 0)
				return kind;
	return OUTPUT_KIND_COUNT;
}

static bool read_format_index(struct invocation *invocation, size_t *index)
{
	if (read_choice(invocation, OPTION_FORMAT, index))
		return true;

	enum output_kind other = kind_with_format(invocation->values[OPTION_FORMAT]);

	return other < OUTPUT_KIND_COUNT &&
	       error_hint(invocation->context, "'ease %s' writes that", kinds[other].command);
}

static bool refuse_extension(struct invocation *invocation, enum option_id id,
			     enum output_kind kind, const struct output_format *format)
{
	struct context *context = invocation->context;
	const char *path = invocation->values[id];
	struct text own = text_new(context->arena);
	enum output_kind other = kind_with_format(format->name);

	for (size_t i = 0; format_at(kind, i).name; i++) {
		const char *extensions = format_at(kind, i).extensions;

		if (extensions)
			text_print(&own, " .%.*s", (int)strcspn(extensions, " "), extensions);
	}
	error_usage(context, "%s writes %s, but '%s' would be %s", invocation->command->name,
		    kinds[kind].noun, path,
		    other < OUTPUT_KIND_COUNT ? kinds[other].noun : format->name);
	return error_hint(context, "%suse one of%s%s",
			  other < OUTPUT_KIND_COUNT ?
				  text_format(context->arena, "'ease %s' writes that; or ",
					      kinds[other].command) :
				  "",
			  own.bytes, id == OPTION_OUTPUT ? ", or choose the format with -f" : "");
}

bool read_format(struct invocation *invocation, enum option_id id, enum output_kind kind,
		 struct output_format *format)
{
	size_t index = 0;

	if (id == OPTION_OUTPUT && !read_format_index(invocation, &index))
		return false;
	if (!has_option(invocation, id) ||
	    (id == OPTION_OUTPUT && has_option(invocation, OPTION_FORMAT))) {
		*format = format_at(kind, index);
		return true;
	}
	*format = format_for_path(invocation->context->arena, invocation->values[id]);
	/* Any text may go in a .txt file. */
	if (!format->name || (format->table == &plain_format && kind != OUTPUT_TABLE)) {
		*format = format_at(kind, 0);
		return true;
	}
	if (!format_holds(format, kind))
		return refuse_extension(invocation, id, kind, format);
	if (id == OPTION_OUTPUT)
		invocation_set(invocation, OPTION_FORMAT, format->name);
	return true;
}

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
