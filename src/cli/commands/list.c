/* `ease list` shows the catalogue of curves, or the tracks of a file. */
#include <unistd.h>

#include "base/display.h"
#include "base/limits.h"
#include "base/missing.h"
#include "base/number.h"
#include "cli/commands/commands.h"
#include "dialect/call.h"
#include "dialect/catalogue.h"
#include "read/file.h"
#include "read/operands.h"

enum { SPARKLINE_WIDTH = 20, LENGTH_PLACES = 3 };

struct lister {
	struct report report;
	struct parser parser;
	bool is_long; /* the text is a table of details, and not only names */
	cJSON *array; /* receives the objects instead, if the format is JSON */
};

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

static void list_dialect(struct lister *lister, const struct dialect *dialect)
{
	if (lister->array)
		list_as_json(&lister->report, dialect, lister->array);
	else if (lister->is_long)
		list_in_full(&lister->report, dialect);
	else
		list_names(&lister->report, dialect);
}

/* The tracks of a file */

struct row {
	const struct listed_track *listed;
	const char *operand;	  /* selects it on a command line */
	const char *refusal;	  /* why it cannot be read; or NULL */
	struct named_track named; /* a named duration has only its length here */
};

static const char *type_word(const struct row *row)
{
	enum value_kind kind = row->named.track.type.kind;

	return row->listed->is_duration ? "duration" :
	       kind == VALUE_COLOUR	? "color" :
	       kind == VALUE_VECTOR	? "vector" :
					  "number";
}

static void add_json(const struct report *report, cJSON *object, const struct row *row)
{
	const struct track *track = &row->named.track;
	double keys = row->refusal	       ? NAN :
		      row->listed->is_duration ? 0 :
						 (double)track->channels->count;

	cJSON_AddStringToObject(object, "curve", row->operand);
	cJSON_AddStringToObject(object, "name", row->listed->name);
	json_add_string(object, "type", row->refusal ? NULL : type_word(row));
	json_add_number(object, "keys", keys, 0);
	json_add_number(object, "duration", row->refusal ? NAN : track->length, report->places);
	cJSON_AddBoolToObject(object, "timed", !row->refusal && row->named.has_length);
	json_add_string(object, "refused", row->refusal);
}

static void add_cells(struct listing *listing, const struct row *row)
{
	struct arena *arena = listing->arena;
	const struct track *track = &row->named.track;
	bool is_track = !row->listed->is_duration;

	if (row->refusal) {
		const char *why = text_format(arena, "%s: %s", row->listed->name, row->refusal);

		listing_add_all(listing, (const char *[]){ "", "", "", "refused", why, NULL });
		return;
	}
	listing_add(listing, track->type.kind == VALUE_VECTOR ?
				     text_format(arena, "vector %d", track->type.width) :
				     type_word(row));
	listing_add(listing, is_track ? text_format(arena, "%zu", track->channels->count) : "");
	listing_add(listing, row->named.has_length ?
				     text_format(arena, "%s s",
						 number_text(arena, track->length, LENGTH_PLACES)) :
				     "-");
	listing_add(listing, is_track ? sparkline(arena, track, SPARKLINE_WIDTH) : "");
	listing_add(listing, row->listed->name);
}

/* The track is built in scratch memory, and its warnings are dropped. */
static bool list_track(struct lister *lister, struct file *file, const struct listed_track *listed,
		       struct listing *listing)
{
	struct arena *arena = lister->report.arena, scratch = { 0 };
	struct context own = { &scratch };
	struct parser parser = lister->parser;
	struct row row = { listed, text_format(&scratch, "@%s", display_text(&scratch, file->path)),
			   .named = { .track.length = listed->seconds,
				      .has_length = listed->is_duration } };

	if (file->format != &curve_format)
		row.operand = text_format(&scratch, "%s#%s", row.operand, listed->name);
	parser.context = &own;
	parser.checked = (struct string_map){ 0 };
	if (!file_read(&parser, file, listed, &row.named))
		row.refusal = own.error.message;
	if (file->work > LIMIT_FILE_WORK)
		error_usage(file->context, "%s: %s", file->name, row.refusal);
	else if (lister->array)
		add_json(&lister->report, json_add_object(lister->array), &row);
	else if (lister->is_long)
		add_cells(listing, &row);
	else if (row.refusal)
		missing_add(file->context,
			    text_format(arena, "'%s' of %s", listed->name, file->name),
			    row.refusal);
	else
		text_print(&lister->report.text, "%s\n", row.operand);
	arena_clear(&scratch);
	return file->work <= LIMIT_FILE_WORK;
}

static bool list_selection(struct lister *lister, struct file *file, struct selection selection)
{
	struct text *out = &lister->report.text;
	struct listing listing = { out->arena, 5 };
	size_t durations = 0;

	listing_add_all(&listing,
			(const char *[]){ "type", "keys", "length", "shape", "track", NULL });
	FOR_EACH(const struct listed_track *, listed, selection) {
		durations += (*listed)->is_duration;
		if (!list_track(lister, file, *listed, &listing))
			return false;
	}
	if (!lister->is_long)
		return true;
	text_print(out, "%s%s: %s, %zu track%s", out->length ? "\n" : "",
		   display_text(out->arena, file->name), file->format_name,
		   selection.count - durations, selection.count - durations == 1 ? "" : "s");
	if (durations)
		text_print(out, " and %zu duration%s", durations, durations == 1 ? "" : "s");
	text_add(out, "\n");
	if (selection.count)
		listing_print(&listing, "  ", out);
	return true;
}

static bool list_file(struct lister *lister, const char *word)
{
	const char *track, *path = operand_split_file(lister->report.arena, word, &track);
	struct selection selection = { 0 };
	struct file file;
	bool listed = file_open(&lister->parser, path, &file);

	/* With @FILE#, a file of tokens serves only the aliases in the other files. */
	if (listed && !(track && !*track && file.format == &design_tokens_format))
		listed = ((!file.tracks.count && !track) ||
			  selection_find(&file, track ? track : "*", &selection)) &&
			 list_selection(lister, &file, selection);
	file_close(&file);
	return listed;
}

static bool list_operand(struct lister *lister, const char *word)
{
	struct context *context = lister->parser.context;

	if (*word == '@')
		return list_file(lister, word);
	if (catalogue_dialect(word)) {
		list_dialect(lister, catalogue_dialect(word));
		return true;
	}
	error_usage(context, "no dialect is named '%s'", error_quote(context, word));
	if (access(word, F_OK) == 0)
		return error_hint(context, "to list a file's tracks, put @ before its name");
	return error_hint(context,
			  "the dialects are %s; to find a curve, use 'ease list | grep -i NAME'",
			  catalogue_prefixes(context->arena));
}

static bool run(struct invocation *invocation)
{
	bool is_on_terminal =
		path_is_standard_output(invocation->values[OPTION_OUTPUT]) && isatty(STDOUT_FILENO);
	struct lister lister = { 0 };
	struct report *report = &lister.report;
	bool is_listed = true;

	if (!read_report(invocation, report) || !read_parser(invocation, &lister.parser))
		return false;
	invocation->context->missing.are_allowed = true;
	lister.is_long =
		!report->is_json && (has_option(invocation, OPTION_LONG) || is_on_terminal);
	lister.array = report->is_json ? cJSON_CreateArray() : NULL;
	if (lister.is_long || has_option(invocation, OPTION_LONG))
		lister.parser.durations = ARENA_NEW(report->arena, struct named_durations, 1);
	for (size_t i = 0; is_listed && i < invocation->operand_count; i++)
		is_listed = list_operand(&lister, invocation->operands[i]);
	for (size_t i = 0; !invocation->operand_count && engines[i]; i++)
		list_dialect(&lister, engines[i]);
	if (!invocation->operand_count && lister.is_long)
		list_in_full(report, &builtin_dialect);
	if (!is_listed || !require_fps_used(invocation, &lister.parser)) {
		cJSON_Delete(lister.array);
		return false;
	}
	return lister.array ? report_deliver_json(report, lister.array) : report_deliver(report);
}

static const struct own_option own_options[] = { { OPTION_LONG }, { 0 } };

const struct command list_command = {
	.name = "list",
	.operands = "[DIALECT | @FILE]...",
	.summary = "list the curves that ease knows, or the tracks of a file",
	.examples = { "ease list", "ease list -l gd css", "ease list | grep -i bounce",
		      "ease list -l @site.css" },
	.description =
		"Lists every curve that ease knows, those of some dialects such as gsap, or the "
		"named curves (tracks) in a file. On a terminal it shows details, such as each "
		"shape and a file's named durations. In a pipe it prints only names that can be "
		"given back to ease. Tracks that cannot be read are listed with the reason.\n\n"
		"Every command that takes a curve reads these kinds of file, which it tells apart "
		"by their content ('man ease-files' describes each):\n"
		"  curve   one curve or timeline, as on the command line\n"
		"  sheet   lines of the form NAME = CURVE, usually in a .ease file\n"
		"  source  source code that declares easings, as in Swift, Kotlin or JavaScript\n"
		"  table   rows of numbers, as CSV, TSV or JSON\n"
		"  keys    the keyframes that 'ease export -f json' writes\n"
		"  css     a stylesheet in CSS, SCSS or Less\n"
		"  tokens  design tokens in JSON\n"
		"  lottie  a Lottie animation in JSON\n"
		"  gltf    a .gltf or .glb model\n"
		"  unity   a Unity clip, prefab or asset that is saved as text\n"
		"  godot   a Godot .tscn scene or .tres resource",
	.options = FILE_OPTIONS | REPORT_OPTIONS,
	.own_options = own_options,
	.formats = report_format_choices,
	.takes = TAKES_DIALECTS,
	.run = run,
};
