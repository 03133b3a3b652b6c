#include "read/tables/columns.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/display.h"
#include "base/name.h"
#include "read/tables/units.h"

enum { HEADINGS_SHOWN = 20 };

static bool is_same_word(struct cell a, struct cell b)
{
	return a.length && a.length == b.length && strncasecmp(a.text, b.text, a.length) == 0;
}

bool heading_is_named(struct cell heading, struct cell name)
{
	return is_same_word(heading, name) || is_same_word(heading_split(heading).title, name);
}

/* The two halves of --columns. The first is empty if there is only one. */
static void split_request(const char *request, struct cell names[2])
{
	struct arena arena = { 0 };
	struct record record = { 0 };

	records_next(&arena, &(struct records){ request, 0, ',' }, &record);
	names[0] = record_cell(&record, record.count == 2 ? 0 : NO_COLUMN);
	names[1] = record_cell(&record, record.count <= 2 ? record.count - 1 : NO_COLUMN);
	arena_clear(&arena);
}

bool heading_is_known(const struct table_request *request, struct cell cell)
{
	static const char *const known[] = { "t", "time", "value", "target", "frame" };
	struct cell names[2];

	for (size_t i = 0; i < COUNT_OF(known); i++)
		if (heading_is_named(cell, cell_of(known[i])))
			return true;
	if (!request->columns || cell_marks(cell))
		return false;
	split_request(request->columns, names);
	return heading_is_named(cell, names[0]) || heading_is_named(cell, names[1]);
}

size_t headings_find(struct headings headings, struct cell name)
{
	size_t found = NO_COLUMN, count = 0;

	for (size_t i = 0; i < headings.count; i++) {
		if (heading_is_named(headings.items[i].name, name)) {
			found = i;
			count++;
		}
	}
	return count == 1 ? found : NO_COLUMN;
}

static size_t find_either(struct headings headings, const char *first, const char *second)
{
	size_t found = headings_find(headings, cell_of(first));

	return found != NO_COLUMN ? found : headings_find(headings, cell_of(second));
}

void heading_survey(struct heading *heading, struct cell cell)
{
	double colour[COLOUR_WIDTH];
	bool is_clock = cell_is_instant(cell);

	heading->has_text |= !cell_is_missing(cell);
	if (heading->has_numbers)
		return;
	heading->has_clocks |= is_clock;
	heading->has_colours |= cell_colour(cell, colour);
	heading->has_numbers = cell_marks(cell) && !is_clock;
	heading->has_units = *cell_take_unit(&cell);
}

size_t headings_find_time(struct headings headings)
{
	static const char *const words[] = { "timestamp", "datetime", "seconds", "elapsed",
					     "date" };
	size_t found = find_either(headings, "t", "time");

	for (size_t i = 0; i < COUNT_OF(words) && found == NO_COLUMN; i++) {
		found = headings_find(headings, cell_of(words[i]));
		if (found != NO_COLUMN && !headings.items[found].has_numbers &&
		    !headings.items[found].has_clocks)
			found = NO_COLUMN;
	}
	for (size_t i = 0;
	     i < headings.count && found == NO_COLUMN && !headings.items[i].has_numbers; i++)
		found = headings.items[i].has_clocks ? i : found;
	return found;
}

bool column_is_index(struct headings headings, size_t index, size_t time)
{
	struct cell name = headings.items[index].name;

	if (index == 0 && time != NO_COLUMN && headings.items[time].name.length)
		if (!name.length || is_same_word(name, cell_of("Unnamed: 0")))
			return true;
	return heading_is_named(name, cell_of("frame")) &&
	       index == headings_find(headings, cell_of("frame"));
}

const char *column_title(struct arena *arena, struct cell heading, size_t index)
{
	return heading.length ?
		       display_excerpt(arena, heading.text, heading.length, heading.length) :
		       text_format(arena, "%zu", index + 1);
}

void columns_take(struct columns *columns, struct headings headings, size_t index)
{
	struct rows *rows = columns->rows;
	struct heading heading = headings.items[index];
	struct table_column column = { heading.name, index, rows->width,
				       heading.has_colours &&
					       columns->request.use == TABLE_OF_KEYS };

	rows->width += column.is_colour ? COLOUR_WIDTH : 1;
	ARENA_APPEND(columns->context->arena, &rows->columns, column);
}

const char *headings_list(struct arena *arena, struct headings headings)
{
	struct text list = text_new(arena);

	for (size_t i = 0; i < headings.count && i < HEADINGS_SHOWN; i++) {
		struct cell name = headings.items[i].name;

		if (name.length || headings.items[i].has_numbers)
			text_list(&list, name.length ? cell_quote(arena, name) :
						       text_format(arena, "%zu", i + 1));
	}
	return list.bytes;
}

static bool find_requested(struct columns *columns, struct headings headings, struct cell name,
			   size_t *column)
{
	struct context *context = columns->context;
	char *end;
	long number = strtol(name.text, &end, 10);
	bool is_number = end == name.text + name.length;

	if (is_number && number >= 1 && (size_t)number <= headings.count)
		*column = (size_t)number - 1;
	else
		*column = headings_find(headings, name);
	if (*column != NO_COLUMN)
		return true;
	error_usage(context, "--columns: the table has no single column '%s'",
		    cell_quote(context->arena, name));
	return error_hint(context, "its columns are %s; they can also be counted from 1",
			  headings_list(context->arena, headings));
}

static bool choose_as_requested(struct columns *columns, struct headings headings)
{
	const struct table_request *request = &columns->request;
	struct cell names[2];

	split_request(request->columns, names);
	if (!names[1].length || (!names[0].length && request->use != TABLE_OF_MEASUREMENTS))
		return error_usage(
			columns->context,
			"--columns needs two names or numbers, as in t,x or 1,3, not '%s'",
			error_quote(columns->context, request->columns));
	return (!names[0].length || find_requested(columns, headings, names[0], &columns->time)) &&
	       find_requested(columns, headings, names[1], &columns->value);
}

/* The first two of the columns that might hold times or values, and are not taken; and how many. */
static size_t find_spare_columns(const struct columns *columns, struct headings headings,
				 bool with_units, size_t spare[2])
{
	size_t count = 0;

	for (size_t i = 0; i < headings.count; i++) {
		const struct heading *heading = &headings.items[i];
		/* Of just two named columns, one without numbers is at fault, as its cells will
		 * say. */
		bool is_only_choice = headings.count == 2 && heading->name.length &&
				      (columns->request.frame_rate.rows == 0 ||
				       columns->request.use == TABLE_OF_TARGETS);
		bool is_taken = i == columns->time || i == columns->value ||
				column_is_index(headings, i, columns->time);

		if (is_taken || !(heading->has_numbers || is_only_choice) ||
		    (heading->has_units && !with_units))
			continue;
		if (count < 2)
			spare[count] = i;
		count++;
	}
	return count;
}

static void warn_of_other_columns(struct columns *columns, struct headings headings)
{
	struct arena *arena = columns->context->arena;
	struct strings others = { 0 };

	for (size_t i = 0; i < headings.count; i++)
		if (i != columns->time && i != columns->value && headings.items[i].has_text &&
		    !column_is_index(headings, i, columns->time))
			ARENA_APPEND(arena, &others,
				     column_title(arena, headings.items[i].name, i));
	warn_of_left_out(columns->context, others, "--columns T,V picks the time and the value");
}

/* By name, and then from the other columns of numbers, if there are no more than are needed. */
static bool choose_by_headings(struct columns *columns, struct headings headings)
{
	struct context *context = columns->context;
	const char *best_name = columns->request.use == TABLE_OF_TARGETS ? "target" : "value";
	size_t spare[2] = { NO_COLUMN, NO_COLUMN };

	columns->time = headings_find_time(headings);
	columns->value = find_either(headings, best_name, "value");

	size_t needed = (size_t)(columns->time == NO_COLUMN) + (columns->value == NO_COLUMN);
	size_t count = find_spare_columns(columns, headings, true, spare);

	if (count > needed && find_spare_columns(columns, headings, false, spare) == needed)
		count = needed;
	if (count > needed && needed) {
		error_usage(context, "the table has more than two columns to choose from: %s",
			    headings_list(context->arena, headings));
		return error_hint(
			context,
			"pick the time and the value with --columns T,V, by name or number");
	}
	if (columns->value == NO_COLUMN && !count)
		return error_usage(context, "the table has no column of values");
	if (columns->value == NO_COLUMN)
		columns->value = spare[--count];
	if (count && needed)
		columns->time = spare[0];
	warn_of_other_columns(columns, headings);
	return true;
}

static bool choose(struct columns *columns, struct headings headings)
{
	if (columns->request.use == TABLE_OF_KEYS)
		return columns_choose_keys(columns, headings);
	if (!(columns->request.columns ? choose_as_requested(columns, headings) :
					 choose_by_headings(columns, headings)))
		return false;
	columns_take(columns, headings, columns->value);
	return true;
}

static bool begins_with_frame(struct cell heading)
{
	struct arena scratch = { 0 };
	struct strings words =
		name_words(&scratch, arena_copy(&scratch, heading.text, heading.length));
	bool does = words.count && strcmp(words.items[0], "frame") == 0 &&
		    !name_has_word(name_join(&scratch, words, SNAKE_CASE), "time rate");

	arena_clear(&scratch);
	return does;
}

bool heading_counts_frames(struct cell heading)
{
	const struct time_unit *unit = heading_split(heading).unit;

	return unit ? unit->frame_rate.rows == 0 : begins_with_frame(heading);
}

static void read_time_unit(struct columns *columns, struct heading heading)
{
	struct context *context = columns->context;
	struct titled_unit found = heading_split(heading.name);

	if (!found.unit_text.length)
		found = heading_split(heading.unit);
	columns->unit = (struct frame_rate){ 1, 1 };
	if (found.unit && found.unit->frame_rate.rows > 0)
		columns->unit = found.unit->frame_rate;
	else if (found.unit_text.length)
		warning_add(context,
			    "the times are headed '%s', which is no unit that has a length; they "
			    "are taken as seconds",
			    cell_quote(context->arena, found.unit_text));
	if (found.unit && columns->unit.rows != columns->unit.seconds)
		warning_add(context, "the times are headed as %s, and are turned into seconds",
			    found.unit->name);
}

/* The rows are at the request's pace if they have no times, or if their times count frames. */
static bool find_unit(struct columns *columns, struct headings headings)
{
	struct context *context = columns->context;
	const struct table_request *request = &columns->request;
	struct heading time = headings.items[columns->time];
	bool counts_frames = heading_counts_frames(time.name);

	if (counts_frames && request->frame_rate.rows > 0) {
		columns->rows->took_frame_rate = true;
		return true;
	}
	if (request->frame_rate.rows > 0 && request->use == TABLE_OF_MEASUREMENTS) {
		error_usage(
			context,
			"--fps is for values without times, but the table has a column of times");
		return error_hint(context,
				  "leave --fps out, or name the values alone with --columns V");
	}
	if (!begins_with_frame(time.name) || !counts_frames)
		read_time_unit(columns, time);
	else if (request->use != TABLE_OF_MEASUREMENTS)
		return error_usage(context, "the table counts frames, and has no column of times; "
					    "give their rate with --fps");
	return true;
}

bool columns_choose(struct columns *columns, struct headings headings)
{
	struct context *context = columns->context;
	size_t frame = headings_find(headings, cell_of("frame"));

	columns->time = columns->interpolation = NO_COLUMN;
	columns->unit = columns->request.frame_rate;
	if (!choose(columns, headings))
		return false;
	columns->row = ARENA_NEW(context->arena, double, columns->rows->width);
	if (columns->time == NO_COLUMN && frame != columns->value)
		columns->time = frame;
	if (columns->time != NO_COLUMN)
		return find_unit(columns, headings);
	if (columns->request.use == TABLE_OF_MEASUREMENTS)
		return true;
	error_usage(context, "the table has values but no column of times");
	return error_hint(context, "each row is a time and a value; --columns T,V picks them");
}
