#include "cli/output_options.h"

#include <string.h>

#include "cli/option_values.h"

static const struct {
	const char *noun, *command;
} kinds[] = {
	[OUTPUT_TABLE] = { "a table", "sample" },
	[OUTPUT_EXPORT] = { "a curve as code or keys", "export" },
	[OUTPUT_PICTURE] = { "a picture", "plot" },
	[OUTPUT_REPORT] = { "a report", "info" },
};

static bool refuse_extension(struct invocation *invocation, enum option_id id,
			     enum output_kind kind, const struct output_format *format)
{
	struct context *context = invocation->context;
	const char *path = invocation->values[id];
	struct text hint = text_new(context->arena);
	struct output_format own;

	text_print(&hint, "%s is written as", kinds[kind].noun);
	for (size_t i = 0; (own = format_at(kind, i)).name; i++)
		if (own.extensions)
			text_print(&hint, " .%.*s", (int)strcspn(own.extensions, " "),
				   own.extensions);
	text_add(&hint, id == OPTION_OUTPUT ? ", or under any name with -f" : "");
	for (int other = 0; other < OUTPUT_KIND_COUNT; other++)
		if (format_holds(format, (enum output_kind)other))
			text_print(&hint, "; for %s, use 'ease %s'", kinds[other].noun,
				   kinds[other].command);
	error_usage(context, "'%s' cannot be written by %s, as .%s stands for %s",
		    error_quote(context, path), invocation->command->name, path_extension(path),
		    format->name);
	return error_hint(context, "%s", hint.bytes);
}

bool read_format(struct invocation *invocation, enum option_id id, enum output_kind kind,
		 struct output_format *format)
{
	size_t index = 0;

	if (id == OPTION_OUTPUT && has_option(invocation, OPTION_FORMAT)) {
		if (!read_choice(invocation, OPTION_FORMAT, &index))
			return false;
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
	if (id == OPTION_OUTPUT) {
		invocation->values[OPTION_FORMAT] = format->name;
		invocation->given |= OPT(FORMAT);
	}
	return true;
}
