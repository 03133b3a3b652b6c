#include <unistd.h>

#include "cli/reports.h"
#include "cmd/commands.h"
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

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	const struct dialect **named =
		ARENA_NEW(context->arena, const struct dialect *, invocation->operand_count + 1);
	const struct dialect *const *chosen = invocation->operand_count ? named : engines;
	bool in_full = has_option(invocation, OPTION_LONG) ||
		       (path_is_standard_output(invocation->values[OPTION_OUTPUT]) &&
			isatty(STDOUT_FILENO));
	struct report report;

	for (size_t i = 0; i < invocation->operand_count; i++) {
		named[i] = catalogue_dialect(invocation->operands[i]);
		if (!named[i]) {
			error_usage(context, "no dialect is named '%s'",
				    error_quote(context, invocation->operands[i]));
			return error_hint(context, "the dialects are %s",
					  catalogue_prefixes(context->arena));
		}
	}
	if (!read_report(invocation, &report))
		return false;
	if (report.is_json) {
		cJSON *array = cJSON_CreateArray();

		for (; *chosen; chosen++)
			list_as_json(&report, *chosen, array);
		return report_deliver_json(&report, array);
	}
	for (; *chosen; chosen++)
		(in_full ? list_in_full : list_names)(&report, *chosen);
	if (in_full && !invocation->operand_count)
		list_in_full(&report, &builtin_dialect);
	return report_deliver(&report);
}

const struct command list_command = {
	.name = "list",
	.operands = "[DIALECT...]",
	.summary = "show the catalogue",
	.examples = { "ease list", "ease list -l gd css", "ease list | grep -i bounce" },
	.description =
		"On a terminal, shows each curve's name, number, shape and parameters. In a pipe, "
		"prints dialect:name for each curve that needs no argument.",
	.options = OPT(LONG) | REPORT_OPTIONS,
	.formats = report_format_choices,
	.takes = TAKES_DIALECTS,
	.run = run,
};
