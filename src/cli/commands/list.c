/* `ease list` shows the catalogue of curves, or the tracks of a file. */
#include <unistd.h>

#include "base/display.h"
#include "base/limits.h"
#include "base/missing.h"
#include "base/number.h"
#include "cli/commands/commands.h"
#include "cli/curves.h"
#include "cli/output_options.h"
#include "dialect/call.h"
#include "dialect/catalogue.h"
#include "read/file.h"
#include "read/operands.h"

enum { SPARKLINE_WIDTH = 20, LENGTH_PLACES = 3 };

/* The catalogue */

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

/* The tracks of a file */

struct row {
	const char *curve, *name;
	const char *refusal; /* or NULL, in which case the members below are set */
	struct value_type type;
	size_t keys;
	double length;
	bool has_length, is_duration;
	const char *shape;
};

/* The track is built in scratch memory, and its warnings are dropped. */
static struct row read_row(struct file *file, const struct listed_track *listed, bool with_shape)
{
	struct arena *arena = file->context->arena, scratch = { 0 };
	struct context own = { &scratch };
	struct parser parser = *file->parser;
	struct row row = { text_format(arena, "@%s", display_text(arena, file->path)),
			   listed->name };
	struct named_track named;

	if (file->format != &curve_format)
		row.curve = text_format(arena, "%s#%s", row.curve, row.name);
	parser.context = &own;
	parser.checked = (struct string_map){ 0 };
	if (listed->is_duration && !listed->refusal) {
		row.is_duration = row.has_length = true;
		row.length = listed->seconds;
		row.shape = "";
	} else if (file_read(&parser, file, listed, &named)) {
		row.type = (struct value_type){ named.track.type.kind, named.track.type.width };
		row.keys = named.track.channels->count;
		row.length = named.track.length;
		row.has_length = named.has_length;
		row.shape = with_shape ? sparkline(arena, &named.track, SPARKLINE_WIDTH) : NULL;
	} else {
		row.refusal = text_format(arena, "%s", own.error.message);
	}
	arena_clear(&scratch);
	return row;
}

static const char *type_word(const struct row *row)
{
	return row->is_duration		      ? "duration" :
	       row->type.kind == VALUE_COLOUR ? "color" :
	       row->type.kind == VALUE_VECTOR ? "vector" :
						"number";
}

static void add_json(const struct report *report, cJSON *object, const struct row *row)
{
	cJSON_AddStringToObject(object, "curve", row->curve);
	cJSON_AddStringToObject(object, "name", row->name);
	cJSON_AddItemToObject(object, "type",
			      row->refusal ? cJSON_CreateNull() :
					     cJSON_CreateString(type_word(row)));
	json_add_number(object, "keys", row->refusal ? NAN : (double)row->keys, 0);
	json_add_number(object, "duration", row->refusal ? NAN : row->length, report->places);
	cJSON_AddBoolToObject(object, "timed", row->has_length);
	cJSON_AddItemToObject(object, "refused",
			      row->refusal ? cJSON_CreateString(row->refusal) : cJSON_CreateNull());
}

static void add_cells(struct listing *listing, const struct row *row)
{
	struct arena *arena = listing->arena;

	if (row->refusal) {
		const char *why = text_format(arena, "%s: %s", row->name, row->refusal);

		listing_add_all(listing, (const char *[]){ "", "", "", "refused", why, NULL });
		return;
	}
	listing_add(listing, row->type.kind == VALUE_VECTOR ?
				     text_format(arena, "vector %d", row->type.width) :
				     type_word(row));
	listing_add(listing, row->is_duration ? "" : text_format(arena, "%zu", row->keys));
	listing_add(listing, row->has_length ?
				     text_format(arena, "%s s",
						 number_text(arena, row->length, LENGTH_PLACES)) :
				     "-");
	listing_add(listing, row->shape);
	listing_add(listing, row->name);
}

static bool list_selection(struct report *report, struct file *file, struct selection selection,
			   bool in_full, cJSON *array)
{
	struct listing listing = { report->arena, 5 };
	size_t durations = 0;

	listing_add_all(&listing,
			(const char *[]){ "type", "keys", "length", "shape", "track", NULL });
	FOR_EACH(const struct listed_track *, listed, selection) {
		struct row row = read_row(file, *listed, in_full && !array);

		durations += (*listed)->is_duration;
		if (file->work > LIMIT_FILE_WORK)
			return error_usage(file->context, "%s: %s", file->name, row.refusal);
		if (array)
			add_json(report, json_add_object(array), &row);
		else if (in_full)
			add_cells(&listing, &row);
		else if (row.refusal)
			missing_add(file->context,
				    text_format(report->arena, "'%s' of %s", row.name, file->name),
				    row.refusal);
		else
			text_print(&report->text, "%s\n", row.curve);
	}
	if (in_full && !array) {
		text_print(&report->text, "%s%s: %s, %zu track%s", report->text.length ? "\n" : "",
			   display_text(report->arena, file->name), file->format_name,
			   selection.count - durations,
			   selection.count - durations == 1 ? "" : "s");
		if (durations)
			text_print(&report->text, " and %zu duration%s", durations,
				   durations == 1 ? "" : "s");
		text_add(&report->text, "\n");
		if (selection.count)
			listing_print(&listing, "  ", &report->text);
	}
	return true;
}

static bool list_file(struct report *report, struct parser *parser, const char *word, bool in_full,
		      cJSON *array)
{
	const char *track, *path = operand_split_file(report->arena, word, &track);
	struct selection selection = { 0 };
	struct file file;
	bool listed = file_open(parser, path, &file) &&
		      ((!file.tracks.count && !track) ||
		       selection_find(&file, track ? track : "*", &selection)) &&
		      list_selection(report, &file, selection, in_full, array);

	file_close(&file);
	return listed;
}

static bool list_operand(struct report *report, struct parser *parser, const char *word,
			 bool in_full, cJSON *array)
{
	struct context *context = report->invocation->context;

	if (*word == '@')
		return list_file(report, parser, word, in_full, array);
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

	invocation->context->missing.are_allowed = true;
	if (report.is_json ? has_option(invocation, OPTION_LONG) : in_full)
		parser.durations = ARENA_NEW(report.arena, struct named_durations, 1);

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
		       "file, it does the same with the tracks, and names those that cannot be "
		       "read. The long form has its named durations too.",
	.options = OPT(LONG) | FILE_OPTIONS | REPORT_OPTIONS,
	.formats = report_format_choices,
	.takes = TAKES_DIALECTS,
	.run = run,
};
