#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/commands/list_tracks.h"
#include "cli/curves.h"
#include "cli/report_options.h"
#include "dialect/call.h"
#include "dialect/catalogue.h"

enum { SPARKLINE_WIDTH = 20 };

static void list_names(struct report *report, const struct dialect *dialect)
{
	for (struct entry entry = { dialect }; entry_next(&entry);)
		if (!entry_needs_arguments(&entry))
			text_print(&report->text, "%s\n", entry_label(report->arena, &entry));
}

static void list_in_full(struct report *report, const struct dialect *dialect)
{
	struct arena *arena = report->arena;
	struct listing listing = { arena, 4 };

	for (struct entry entry = { dialect }; entry_next(&entry);) {
		bool has_shape = !entry_needs_arguments(&entry);
		struct track track =
			has_shape ? track_from_curve(arena, call_build_default(arena, &entry), 1) :
				    (struct track){ 0 };

		listing_add(&listing, entry_label(arena, &entry));
		listing_add(&listing,
			    dialect->numbered ? text_format(arena, "%2d", entry.number) : "");
		listing_add(&listing, has_shape ? sparkline(arena, &track, SPARKLINE_WIDTH) : "");
		listing_add(&listing, entry_signature(arena, &entry));
	}
	text_print(&report->text, "%s%s\n", report->text.length ? "\n" : "", dialect->engine);
	listing_print(&listing, "  ", &report->text);
}

static void list_as_json(struct report *report, const struct dialect *dialect, cJSON *array)
{
	for (struct entry entry = { dialect }; entry_next(&entry);) {
		cJSON *object = json_add_object(array);
		struct call call = call_new(&entry);
		struct strings names = entry_names(report->arena, &entry);
		cJSON_AddStringToObject(object, "curve", entry_label(report->arena, &entry));
		cJSON_AddStringToObject(object, "dialect", dialect->prefix);
		cJSON_AddStringToObject(object, "name", names.items[0]);
		if (dialect->numbered)
			json_add_number(object, "number", entry.number, 0);
		report_add_parameters(report, object, &call);

		cJSON_AddItemToObject(object, "aliases",
				      json_strings(names.items + 1, names.count - 1));
	}
}

static void list_dialect(struct report *report, const struct dialect *dialect, bool in_full,
			 cJSON *array)
{
	if (array)
		list_as_json(report, dialect, array);
	else if (in_full)
		list_in_full(report, dialect);
	else
		list_names(report, dialect);
}

static bool list_operand(struct report *report, struct parser *parser, const char *word,
			 bool in_full, cJSON *array)
{
	struct context *context = report->invocation->context;

	if (*word == '@')
		return report_list_tracks(report, parser, word, in_full, array);
	if (catalogue_dialect(word)) {
		list_dialect(report, catalogue_dialect(word), in_full, array);
		return true;
	}
	error_usage(context, "no dialect is named '%s'", error_quote(context, word));
	if (access(word, F_OK) == 0)
		return error_hint(context, "to list a file's tracks, put @ before its name");
	return error_hint(context, "the dialects are %s", catalogue_prefixes(context->arena));
}

static bool run(struct invocation *invocation)
{
	bool in_full = has_option(invocation, OPTION_LONG) ||
		       (path_is_standard_output(invocation->values[OPTION_OUTPUT]) &&
			isatty(STDOUT_FILENO));
	struct report report;
	struct parser parser;

	if (!read_report(invocation, &report) || !read_parser(invocation, &parser))
		return false;

	cJSON *array = report.is_json ? cJSON_CreateArray() : NULL;

	for (size_t i = 0; i < invocation->operand_count; i++) {
		if (!list_operand(&report, &parser, invocation->operands[i], in_full, array) ||
		    (i + 1 == invocation->operand_count &&
		     !require_fps_used(invocation, &parser))) {
			cJSON_Delete(array);
			return false;
		}
	}
	for (size_t i = 0; !invocation->operand_count && engines[i]; i++)
		list_dialect(&report, engines[i], in_full, array);
	if (!invocation->operand_count && in_full && !array)
		list_in_full(&report, &builtin_dialect);
	return array ? report_deliver_json(&report, array) : report_deliver(&report);
}

const struct command list_command = {
	.name = "list",
	.operands = "[DIALECT | @FILE]...",
	.summary = "show the catalogue, or the tracks of a file",
	.examples = { "ease list", "ease list -l gd css", "ease list | grep -i bounce" },
	.description = "On a terminal, shows each curve's name, number, shape and parameters. In a "
		       "pipe, prints dialect:name for each curve that needs no argument. For a "
		       "Lottie file, a glTF file or a table, it does the same with the tracks.",
	.options = OPT(LONG) | FILE_OPTIONS | REPORT_OPTIONS,
	.formats = report_format_choices,
	.takes = TAKES_DIALECTS,
	.run = run,
};
