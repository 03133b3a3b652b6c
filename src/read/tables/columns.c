/* Chooses a table's column of times and its columns of values, by their headings and contents. */
#include "read/tables/columns.h"

#include <stdlib.h>
#include <string.h>

#include "base/display.h"
#include "base/number.h"
#include "base/string_map.h"

enum {
	TITLES_WIDTH = 200, /* the width of a list of columns in a message */
	LONGEST_UNIT = 4,
};

/* Says whether a cell is a number with a short unit, such as 12mm, though ease may not know it. */
static bool is_quantity(struct cell cell)
{
	const char *c = number_scan(cell.text, &(double){ 0 }), *end = cell.text + cell.length;
	const char *unit = c ? c + (*c == ' ') : end;

	for (c = unit; c < end && text_is_letter(*c);)
		c++;
	return c == end && c > unit && c - unit <= LONGEST_UNIT;
}

static bool is_local_date(struct cell cell)
{
	size_t marks = 0;

	for (size_t i = 0; i < cell.length; i++)
		marks += !text_is_digit(cell.text[i]);
	return marks == 2 && cell.length >= strlen("1/2/24") && cell.length <= DATE_LENGTH &&
	       strspn(cell.text, "0123456789./-") >= cell.length;
}

void column_survey(struct table_column *column, struct cell cell)
{
	if (column->contents > HOLDS_TEXT || cell_is_missing(cell))
		return;
	if (text_is_letter(*cell.text)) {
		column->contents = HOLDS_TEXT;
		return;
	}
	if (cell_is_instant(cell))
		column->contents = cell.length == DATE_LENGTH && cell.text[4] == '-' ? HOLDS_DAYS :
										       HOLDS_CLOCKS;
	else if (cell_colour(cell, (double[COLOUR_WIDTH]){ 0 }))
		column->contents = HOLDS_COLOURS;
	else if (cell_marks(cell) || (column->contents == HOLDS_NOTHING && is_quantity(cell)))
		column->contents = HOLDS_NUMBERS;
	else
		column->contents = HOLDS_TEXT;
	column->has_local_dates |= is_local_date(cell);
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
	bool is_known = heading_is_one_of(cell, "t time value target frame ease easing interp");

	FOR_EACH(const struct cell, name, names)
		is_known |= heading_is_named(cell, *name);
	arena_clear(&scratch);
	return is_known;
}

size_t columns_find_heading(struct table_columns columns, struct cell name)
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
		if (column->heading.length || column_holds_values(column))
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
	return columns_find_heading(columns, name);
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
	reader->day = time_column_find_day(all, reader->time);
	reader->value = picked.items[picked.count - 1].index;
	return true;
}

/* Columns that the table itself points to */

/*
 * A column is taken if it has been chosen, or if it only numbers the rows, as `frame` does and as
 * the unnamed first column from pandas or R does. Among keys, `frame` may be the number of a
 * sprite instead, which only its values can show; see rows_finish.
 */
static bool is_taken(const struct table_reader *reader, struct table_columns all, size_t index)
{
	struct cell heading = all.items[index].heading;

	if (index == reader->time || index == reader->value || index == reader->day)
		return true;
	if (index == 0 && reader->time != NO_COLUMN && all.items[reader->time].heading.length &&
	    (!heading.length || cell_is(heading, "Unnamed: 0")))
		return true;
	return heading_is_one_of(heading, "frame") &&
	       !(reader->request.use == TABLE_OF_KEYS &&
		 all.items[index].contents == HOLDS_NUMBERS) &&
	       index == columns_find_heading(all, cell_of("frame"));
}

/* For follow and fit, what the headings do not name must be clear from the other columns. */
static bool choose_one_value(struct table_reader *reader, struct table_columns all)
{
	struct context *context = reader->context;
	struct table_columns spare = { 0 };
	/* If one of just two named columns lacks numbers, reading it will report the bad cell. */
	bool needs_both = all.count == 2 && (reader->request.use == TABLE_OF_TARGETS ||
					     reader->request.frame_rate.rows == 0);

	if (reader->request.use == TABLE_OF_TARGETS)
		reader->value = columns_find_heading(all, cell_of("target"));
	if (reader->value == NO_COLUMN)
		reader->value = columns_find_heading(all, cell_of("value"));

	size_t needed = (size_t)(reader->time == NO_COLUMN) + (reader->value == NO_COLUMN);

	FOR_EACH(const struct table_column, column, all)
		if ((column->contents == HOLDS_NUMBERS || (needs_both && column->heading.length)) &&
		    !is_taken(reader, all, column->index))
			ARENA_APPEND(context->arena, &spare, *column);
	if (needed && spare.count > needed) {
		error_usage(context, "the table has more than two columns to choose from: %s",
			    list_titles(context->arena, all));
		return error_hint(
			context,
			"pick the time and the value with --columns T,V, by name or number");
	}
	if (reader->value == NO_COLUMN && spare.count)
		reader->value = spare.items[--spare.count].index;
	if (reader->time == NO_COLUMN && spare.count) {
		reader->time = spare.items->index;
		/* Two bare columns are a time and a value by rule, which is no guess. */
		if (spare.items->heading.length && !heading_suggests_time(spare.items->heading))
			reader->guess = GUESS_FIRST_COLUMN;
	}
	return true;
}

/* Only a table of keys may have colours; elsewhere they are reported as bad numbers. */
static void take_values(struct table_reader *reader, struct table_column column)
{
	if (reader->request.use != TABLE_OF_KEYS)
		column.contents = HOLDS_NUMBERS;
	column.slot = reader->rows->width;
	reader->rows->width += column.contents == HOLDS_COLOURS ? COLOUR_WIDTH : 1;
	ARENA_APPEND(reader->context->arena, &reader->rows->columns, column);
}

static bool choose_by_headings(struct table_reader *reader, struct table_columns all)
{
	bool is_keys = reader->request.use == TABLE_OF_KEYS;

	reader->time = time_column_find(all);
	reader->day = time_column_find_day(all, reader->time);
	if (is_keys && reader->time == NO_COLUMN && reader->guess != GUESS_REFUTED)
		time_column_guess(reader, all);
	if (!is_keys && !choose_one_value(reader, all))
		return false;
	FOR_EACH(const struct table_column, column, all) {
		if (is_taken(reader, all, column->index))
			continue;
		/* If one of just two columns lacks numbers, reading it will report the bad cell. */
		if (is_keys && (column_holds_values(column) || all.count == 2))
			take_values(reader, *column);
		else if (is_keys && reader->interpolation == NO_COLUMN &&
			 heading_is_one_of(column->heading, "ease easing how interp"))
			reader->interpolation = column->index;
		else if (column->contents != HOLDS_NOTHING)
			ARENA_APPEND(reader->context->arena, &reader->rows->unused, column->title);
	}
	return true;
}

void warn_of_unused_columns(struct context *context, const struct rows *rows, const char *why)
{
	struct text list = text_new(context->arena);
	bool are_several = rows->unused.count > 1;

	FOR_EACH(const char *, title, rows->unused)
		text_list(&list, text_format(context->arena, "'%s'", error_quote(context, *title)));
	if (list.length)
		warning_add(context, "the column%s %s %s not used; %s", are_several ? "s" : "",
			    error_quote(context, list.bytes), are_several ? "are" : "is", why);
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

	reader->rows->width = 1; /* The time comes first in a row. */
	give_titles(context->arena, all);
	if (reader->request.columns && use != TABLE_OF_KEYS ?
		    !choose_as_requested(reader, all) :
		    reader->value == NO_COLUMN && !choose_by_headings(reader, all))
		return false;
	if (reader->value != NO_COLUMN) {
		take_values(reader, all.items[reader->value]);
		warn_of_unused_columns(context, reader->rows,
				       "--columns T,V picks the time and the value");
	}

	size_t frame = columns_find_heading(all, cell_of("frame"));

	if (reader->time == NO_COLUMN && frame != reader->value)
		reader->time = frame;
	if (!reader->rows->columns.count)
		return error_usage(context, "the table has no column of values");
	reader->row = reader->rows->numbers =
		arena_reserve(context->arena, NULL, reader->rows->width, sizeof(double));
	reader->unit = reader->request.frame_rate;
	if (reader->time != NO_COLUMN)
		return (reader->request.columns ||
			time_column_check_whole(context, all, reader->time)) &&
		       time_column_find_unit(reader, &all.items[reader->time]);
	if (use == TABLE_OF_MEASUREMENTS)
		return true;
	if (use == TABLE_OF_KEYS && reader->unit.rows > 0) {
		warning_add(context,
			    "the table has no time column, so each row is taken as a frame");
		reader->rows->took_frame_rate = true;
		return true;
	}
	error_usage(context, "the table has values but no column of times");
	return error_hint(context, "%s",
			  use == TABLE_OF_KEYS ?
				  "give it a column of seconds headed 't', or the rate of its rows "
				  "with --fps" :
				  "each row is a time and a value; --columns T,V picks them");
}
