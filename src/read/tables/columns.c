/* Chooses a table's column of times and its columns of values, by their headings and contents. */
#include "read/tables/columns.h"

#include <stdlib.h>
#include <string.h>

#include "base/display.h"
#include "base/name.h"
#include "base/string_map.h"

enum { TITLES_WIDTH = 200 }; /* of a list of columns in a message */

void column_survey(struct table_column *column, struct cell cell)
{
	double colour[COLOUR_WIDTH];
	bool is_clock = cell_is_instant(cell);

	column->is_filled |= !cell_is_missing(cell);
	if (column->has_numbers)
		return;
	column->has_clocks |= is_clock;
	column->has_colours |= cell_colour(cell, colour);
	column->has_numbers = cell_marks(cell) && !is_clock;
	column->has_units = *cell_take_unit(&cell);
}

static bool is_named_one_of(struct cell heading, const char *names)
{
	for (size_t length; (length = strcspn(names, " ")); names += length + !!names[length])
		if (heading_is_named(heading, (struct cell){ names, length }))
			return true;
	return false;
}

static struct record split_names(struct arena *arena, const char *names)
{
	struct record record = { 0 };

	records_next(arena, &(struct records){ names, 0, ',' }, &record);
	return record;
}

bool heading_is_known(const struct table_request *request, struct cell cell)
{
	struct arena scratch = { 0 };
	struct record names = split_names(
		&scratch, request->columns && !cell_marks(cell) ? request->columns : "");
	bool is_known = is_named_one_of(cell, "t time value target frame ease easing interp");

	FOR_EACH(const struct cell, name, names)
		is_known |= heading_is_named(cell, *name);
	arena_clear(&scratch);
	return is_known;
}

/* Returns the position of the one column that is headed so; NO_COLUMN if none is, or several. */
static size_t find_heading(struct table_columns columns, struct cell name)
{
	size_t found = NO_COLUMN, count = 0;

	for (size_t i = 0; i < columns.count; i++)
		if (heading_is_named(columns.items[i].heading, name) && !count++)
			found = i;
	return count == 1 ? found : NO_COLUMN;
}

/* Columns that the user names */

static const char *list_titles(struct arena *arena, struct table_columns columns)
{
	struct text list = text_new(arena);

	FOR_EACH(const struct table_column, column, columns)
		if (column->heading.length || column->has_numbers)
			text_list(&list, column->title);
	return display_excerpt(arena, list.bytes, list.length, TITLES_WIDTH);
}

static size_t find_named(struct table_columns columns, struct cell name, bool prefers_numbers)
{
	char *end;
	long number = strtol(name.text, &end, 10);

	if (prefers_numbers && end == name.text + name.length && number >= 1 &&
	    (size_t)number <= columns.count)
		return (size_t)number - 1;
	for (size_t i = 0; i < columns.count; i++)
		if (cell_is(name, columns.items[i].title))
			return i;
	return find_heading(columns, name);
}

bool columns_pick(struct context *context, struct table_columns among, const char *names,
		  bool prefers_numbers, struct table_columns *picked)
{
	struct cell whole = cell_of(names);
	/* A heading may itself have a comma in it. */
	struct record list = find_named(among, whole, false) == NO_COLUMN ?
				     split_names(context->arena, names) :
				     (struct record){ 0 };

	if (!list.count)
		list = (struct record){ &whole, 1 };
	*picked = (struct table_columns){ 0 };
	FOR_EACH(const struct cell, name, list) {
		size_t found = find_named(among, *name, prefers_numbers);

		if (found == NO_COLUMN) {
			error_usage(context, "the table has no single column '%s'",
				    cell_quote(context->arena, *name));
			return error_hint(
				context,
				prefers_numbers ?
					"its columns are %s; they can also be counted from 1" :
					"its columns of values are %s",
				list_titles(context->arena, among));
		}
		ARENA_APPEND(context->arena, picked, among.items[found]);
	}
	return true;
}

static bool choose_as_requested(struct table_reader *reader, struct table_columns all)
{
	const struct table_request *request = &reader->request;
	struct table_columns picked;

	if (!columns_pick(reader->context, all, request->columns, true, &picked))
		return error_prefix(reader->context, "--columns");
	if (picked.count != 2 && (picked.count != 1 || request->use != TABLE_OF_MEASUREMENTS))
		return error_usage(
			reader->context,
			"--columns needs two names or numbers, as in t,x or 1,3, not '%s'",
			error_quote(reader->context, request->columns));
	reader->time = picked.count == 2 ? picked.items->index : NO_COLUMN;
	reader->value = picked.items[picked.count - 1].index;
	return true;
}

/* Columns that the table itself points to */

/* Returns the column that a word for time heads, or else the first that holds clock times. */
static size_t find_time(struct table_columns all)
{
	/* The first two are believed whatever their column holds. A capital T may be a temperature.
	 */
	static const char *const words[] = { "time",	"t",	   "timestamp", "datetime",
					     "seconds", "elapsed", "date" };

	FOR_EACH(const struct table_column, column, all)
		if (cell_is(column->heading, "t"))
			return column->index;
	for (size_t i = 0; i < COUNT_OF(words); i++) {
		size_t found = find_heading(all, cell_of(words[i]));

		if (found != NO_COLUMN &&
		    (i < 2 || all.items[found].has_numbers || all.items[found].has_clocks))
			return found;
	}
	for (size_t i = 0; i < all.count && !all.items[i].has_numbers; i++)
		if (all.items[i].has_clocks)
			return i;
	return NO_COLUMN;
}

/*
 * Whether a column is accounted for: it is chosen, or it only numbers the rows, as `frame` does and
 * as the unnamed first column from pandas or R does.
 */
static bool is_taken(const struct table_reader *reader, struct table_columns all, size_t index)
{
	struct cell heading = all.items[index].heading;

	if (index == reader->time || index == reader->value)
		return true;
	if (index == 0 && reader->time != NO_COLUMN && all.items[reader->time].heading.length &&
	    (!heading.length || cell_is(heading, "Unnamed: 0")))
		return true;
	return heading_is_named(heading, cell_of("frame")) &&
	       index == find_heading(all, cell_of("frame"));
}

static bool is_word_for_time(struct arena *arena, const struct table_column *column)
{
	return heading_split(column->heading).unit ||
	       name_has_word(arena_copy(arena, column->heading.text, column->heading.length),
			     "t time times timestamp elapsed zeit temps tiempo tempo");
}

/* In a table of keys with no sure column of times, it is one that counts frames, or the first. */
static bool guess_time(struct table_reader *reader, struct table_columns all)
{
	struct context *context = reader->context;
	const struct table_column *first = NULL;
	size_t filled = 0;
	bool has_header = false;

	FOR_EACH(const struct table_column, column, all) {
		bool follows_index = first && column->index == 1 && !first->heading.length &&
				     is_word_for_time(context->arena, column);

		if (column->has_numbers && heading_counts_frames(column->heading)) {
			reader->time = column->index;
			return true;
		}
		if (column->has_numbers && (!first || follows_index))
			first = column;
		has_header |= column->heading.length > 0;
		filled += column->has_numbers || column->has_colours;
	}
	if (filled > 2 && !has_header) {
		error_usage(context,
			    "the table has %zu columns, and no header to say which is the time",
			    filled);
		return error_hint(context, "give it a column of seconds headed 't' or 'time'");
	}
	/* Dates that are not ISO 8601 must be refused, or the first values would pass as times. */
	if (first && !is_word_for_time(context->arena, first) && all.items->is_filled &&
	    is_named_one_of(all.items->heading, "date datetime timestamp")) {
		reader->time = 0;
		return true;
	}
	reader->time = first && all.count > 1 ? first->index : NO_COLUMN;
	if (first && filled > 2 && !is_word_for_time(context->arena, first))
		warning_add(context,
			    "the first column, '%s', is taken as the time; head the times 't' or "
			    "'time'",
			    first->title);
	return true;
}

/* Lists the columns that are not taken, and might hold the time or the value. */
static struct table_columns list_candidates(const struct table_reader *reader,
					    struct table_columns all, bool with_units)
{
	struct table_columns candidates = { 0 };
	/* Of just two named columns, one that lacks numbers is at fault, as its cells will say. */
	bool needs_both = all.count == 2 && (reader->request.use == TABLE_OF_TARGETS ||
					     reader->request.frame_rate.rows == 0);

	FOR_EACH(const struct table_column, column, all)
		if ((column->has_numbers || (needs_both && column->heading.length)) &&
		    (with_units || !column->has_units) && !is_taken(reader, all, column->index))
			ARENA_APPEND(reader->context->arena, &candidates, *column);
	return candidates;
}

/* For follow and fit: what the headings do not name is taken from the candidates, if they fit. */
static bool choose_one_value(struct table_reader *reader, struct table_columns all)
{
	struct context *context = reader->context;

	if (reader->request.use == TABLE_OF_TARGETS)
		reader->value = find_heading(all, cell_of("target"));
	if (reader->value == NO_COLUMN)
		reader->value = find_heading(all, cell_of("value"));

	size_t needed = (size_t)(reader->time == NO_COLUMN) + (reader->value == NO_COLUMN);
	struct table_columns spare = list_candidates(reader, all, true);

	if (needed && spare.count > needed &&
	    (spare = list_candidates(reader, all, false)).count != needed) {
		error_usage(context, "the table has more than two columns to choose from: %s",
			    list_titles(context->arena, all));
		return error_hint(
			context,
			"pick the time and the value with --columns T,V, by name or number");
	}
	if (reader->value == NO_COLUMN && spare.count)
		reader->value = spare.items[--spare.count].index;
	if (reader->time == NO_COLUMN && spare.count)
		reader->time = spare.items->index;
	return true;
}

static void take_values(struct table_reader *reader, struct table_column column)
{
	column.slot = reader->rows->width;
	column.is_colour = column.has_colours && reader->request.use == TABLE_OF_KEYS;
	reader->rows->width += column.is_colour ? COLOUR_WIDTH : 1;
	ARENA_APPEND(reader->context->arena, &reader->rows->columns, column);
}

static bool choose_by_headings(struct table_reader *reader, struct table_columns all)
{
	bool is_keys = reader->request.use == TABLE_OF_KEYS;
	struct rows *rows = reader->rows;

	reader->time = find_time(all);
	if (is_keys ? reader->time == NO_COLUMN && !guess_time(reader, all) :
		      !choose_one_value(reader, all))
		return false;
	FOR_EACH(const struct table_column, column, all) {
		if (is_taken(reader, all, column->index))
			continue;
		/* Of just two columns, one that lacks numbers is at fault, as its cells will say.
		 */
		if (is_keys && (column->has_numbers || column->has_colours || all.count == 2))
			take_values(reader, *column);
		else if (is_keys && reader->interpolation == NO_COLUMN &&
			 is_named_one_of(column->heading, "ease easing how interp"))
			reader->interpolation = column->index;
		else if (column->is_filled)
			ARENA_APPEND(reader->context->arena, &rows->left_out, column->title);
	}
	return true;
}

void warn_of_left_out(struct context *context, const struct rows *rows, const char *why)
{
	struct text list = text_new(context->arena);
	bool are_several = rows->left_out.count > 1;

	FOR_EACH(const char *, title, rows->left_out)
		text_list(&list, text_format(context->arena, "'%s'", error_quote(context, *title)));
	if (list.length)
		warning_add(context, "the column%s %s %s left out; %s", are_several ? "s" : "",
			    error_quote(context, list.bytes), are_several ? "are" : "is", why);
}

/* The unit of time */

static void read_time_unit(struct table_reader *reader, const struct table_column *time)
{
	struct context *context = reader->context;
	struct heading_parts parts = heading_split(time->heading);

	if (!parts.unit_text.length)
		parts = heading_split(time->unit_heading);
	reader->unit = (struct frame_rate){ 1, 1 };
	if (parts.unit && parts.unit->frame_rate.rows > 0)
		reader->unit = parts.unit->frame_rate;
	else if (parts.unit_text.length)
		warning_add(context,
			    "the times are headed '%s', which is no unit that has a length; they "
			    "are taken as seconds",
			    cell_quote(context->arena, parts.unit_text));
	if (parts.unit && reader->unit.rows != reader->unit.seconds)
		warning_add(context, "the times are headed as %s, and are turned into seconds",
			    parts.unit->name);
}

/* The request's frame rate stays the unit if the times count frames. */
static bool find_unit(struct table_reader *reader, const struct table_column *time)
{
	struct context *context = reader->context;
	const struct table_request *request = &reader->request;
	bool counts_frames = heading_counts_frames(time->heading);

	if (counts_frames && request->frame_rate.rows > 0) {
		reader->rows->took_frame_rate = true;
		return true;
	}
	if (request->frame_rate.rows > 0 && request->use == TABLE_OF_MEASUREMENTS) {
		error_usage(
			context,
			"--fps is for values without times, but the table has a column of times");
		return error_hint(context,
				  "leave --fps out, or name the values alone with --columns V");
	}
	if (!heading_begins_with_frame(time->heading) || !counts_frames)
		read_time_unit(reader, time);
	else if (request->use != TABLE_OF_MEASUREMENTS)
		return error_usage(context, "the table counts frames, and has no column of times; "
					    "give their rate with --fps");
	return true;
}

static void give_titles(struct arena *arena, struct table_columns all)
{
	struct string_map titles = { arena };

	FOR_EACH(struct table_column, column, all) {
		struct cell heading = column->heading;

		column->index = (size_t)(column - all.items);
		column->title = heading.length ? display_excerpt(arena, heading.text,
								 heading.length, heading.length) :
						 text_format(arena, "%zu", column->index + 1);
		for (size_t count; (count = string_map_count(&titles, column->title)) > 1;)
			column->title = text_format(arena, "%s~%zu", column->title, count);
	}
	/* DeepLabCut puts this word above its frame numbers. */
	if (all.count && cell_is(all.items->heading, "coords"))
		all.items->heading = cell_of("frame");
}

bool columns_choose(struct table_reader *reader, struct table_columns all)
{
	struct context *context = reader->context;
	enum table_use use = reader->request.use;

	give_titles(context->arena, all);
	if (reader->request.columns && use != TABLE_OF_KEYS ?
		    !choose_as_requested(reader, all) :
		    reader->value == NO_COLUMN && !choose_by_headings(reader, all))
		return false;
	if (reader->value != NO_COLUMN) {
		take_values(reader, all.items[reader->value]);
		warn_of_left_out(context, reader->rows,
				 "--columns T,V picks the time and the value");
	}

	size_t frame = find_heading(all, cell_of("frame"));

	if (reader->time == NO_COLUMN && frame != reader->value)
		reader->time = frame;
	if (!reader->rows->width)
		return error_usage(context, "the table has no column of values");
	reader->row = ARENA_NEW(context->arena, double, reader->rows->width);
	reader->unit = reader->request.frame_rate;
	if (reader->time != NO_COLUMN)
		return find_unit(reader, &all.items[reader->time]);
	if (use == TABLE_OF_MEASUREMENTS)
		return true;
	error_usage(context, "the table has values but no column of times");
	return error_hint(context, "%s",
			  use == TABLE_OF_KEYS ?
				  "give it a column of seconds headed 't' or 'time'" :
				  "each row is a time and a value; --columns T,V picks them");
}
