#include "cli/commands/list_tracks.h"

#include "base/display.h"
#include "base/limits.h"
#include "base/number.h"
#include "read/curve/curve_text.h"
#include "read/operands.h"
#include "read/selection.h"

enum { SPARKLINE_WIDTH = 20, LENGTH_PLACES = 3 };

struct row {
	const char *curve, *name;
	const char *refusal; /* or NULL, and then it has the rest */
	struct value_type type;
	size_t keys;
	double length;
	const char *shape;
};

static struct row read_row(struct file *file, const struct listed_track *listed, bool with_shape)
{
	struct arena *arena = file->context->arena, scratch = { 0 };
	struct context own = { &scratch };
	struct parser parser = *file->parser;
	struct row row = { text_format(arena, "@%s#%s", display_text(arena, file->path),
				       listed->name),
			   listed->name };
	struct named_track named;

	parser.scanner.context = &own;
	parser.checked = (struct string_map){ 0 };
	if (file_read(&parser, file, listed, &named)) {
		row.type = (struct value_type){ named.track.type.kind, named.track.type.width };
		row.keys = named.track.channels->count;
		row.length = named.track.length;
		row.shape = with_shape ? sparkline(arena, &named.track, SPARKLINE_WIDTH) : NULL;
	} else {
		row.refusal = text_format(arena, "%s", own.error.message);
	}
	arena_clear(&scratch);
	return row;
}

static const char *type_word(struct value_type type)
{
	return type.kind == VALUE_COLOUR ? "color" :
	       type.kind == VALUE_VECTOR ? "vector" :
					   "number";
}

static void add_json(const struct report *report, cJSON *object, const struct row *row)
{
	cJSON_AddStringToObject(object, "curve", row->curve);
	cJSON_AddStringToObject(object, "name", row->name);
	cJSON_AddItemToObject(object, "type",
			      row->refusal ? cJSON_CreateNull() :
					     cJSON_CreateString(type_word(row->type)));
	json_add_number(object, "keys", row->refusal ? NAN : (double)row->keys, 0);
	json_add_number(object, "duration", row->refusal ? NAN : row->length, report->places);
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
				     type_word(row->type));
	listing_add(listing, text_format(arena, "%zu", row->keys));
	listing_add(listing,
		    text_format(arena, "%s s", number_text(arena, row->length, LENGTH_PLACES)));
	listing_add(listing, row->shape);
	listing_add(listing, row->name);
}

static bool list_selection(struct report *report, struct file *file, struct selection selection,
			   bool in_full, cJSON *array)
{
	struct listing listing = { report->arena, 5 };
	size_t refused = 0;

	listing_add_all(&listing,
			(const char *[]){ "type", "keys", "length", "shape", "track", NULL });
	FOR_EACH(const struct listed_track *, listed, selection) {
		struct row row = read_row(file, *listed, in_full && !array);

		if (file->work > LIMIT_FILE_WORK)
			return error_usage(file->context, "%s: %s", file->name, row.refusal);
		refused += row.refusal != NULL;
		if (array)
			add_json(report, json_add_object(array), &row);
		else if (in_full)
			add_cells(&listing, &row);
		else if (!row.refusal)
			text_print(&report->text, "%s\n", row.curve);
	}
	if (in_full && !array) {
		text_print(&report->text, "%s%s: %s, %zu track%s\n",
			   report->text.length ? "\n" : "", display_text(report->arena, file->name),
			   file->format->name, selection.count, selection.count == 1 ? "" : "s");
		if (selection.count)
			listing_print(&listing, "  ", &report->text);
	} else if (!array && refused && refused == selection.count) {
		warning_add(file->context, "none of the tracks of %s can be read; --long says why",
			    file->name);
	}
	return true;
}

bool report_list_tracks(struct report *report, struct parser *parser, const char *word,
			bool in_full, cJSON *array)
{
	const char *track, *path = operand_split_file(report->arena, word, &track);
	struct selection selection = { 0 };
	struct file file;
	bool listed = file_open(parser, path, &file) &&
		      (file.format || file_take_as_table(&file)) &&
		      ((!file.tracks.count && !track) ||
		       selection_find(&file, track ? track : "*", &selection)) &&
		      list_selection(report, &file, selection, in_full, array);

	file_close(&file);
	return listed;
}
