#include "import/columns.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "import/units.h"

enum { HEADINGS_SHOWN = 20 };

static bool is_same_word(struct cell a, struct cell b)
{
	return a.length && a.length == b.length && strncasecmp(a.text, b.text, a.length) == 0;
}

/* In any case, and with or without a unit after it: "Time (s)" is "time". */
static bool is_named(struct cell cell, struct cell name)
{
	return is_same_word(cell, name) || is_same_word(heading_split(cell).title, name);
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
		if (is_named(cell, cell_of(known[i])))
			return true;
	if (!request->columns || request->use == TABLE_OF_KEYS || cell_marks(cell))
		return false;
	split_request(request->columns, names);
	return is_named(cell, names[0]) || is_named(cell, names[1]);
}

size_t headings_find(struct headings headings, struct cell name)
{
	size_t found = NO_COLUMN, count = 0;

	for (size_t i = 0; i < headings.count; i++) {
		if (is_named(headings.items[i].name, name)) {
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
	       find_requested(columns, headings, names[1], &columns->values[0]);
}

/* The first two of the columns that might hold times or values, and are not taken; and how many. */
static size_t find_spare_columns(const struct columns *columns, struct headings headings,
				 size_t spare[2])
{
	size_t frame = headings_find(headings, cell_of("frame")), count = 0;

	for (size_t i = 0; i < headings.count; i++) {
		const struct heading *heading = &headings.items[i];
		/*
		 * Of just two named columns, one without numbers is at fault, as its cells will
		 * say.
		 */
		bool is_only_choice = headings.count == 2 && heading->name.length &&
				      columns->request.pace.rows == 0;
		bool is_taken = i == frame || i == columns->time || i == columns->values[0];

		if (is_taken || !(heading->has_numbers || is_only_choice))
			continue;
		if (count < 2)
			spare[count] = i;
		count++;
	}
	return count;
}

/* By name, and then from the other columns of numbers, if there are no more than are needed. */
static bool choose_by_headings(struct columns *columns, struct headings headings)
{
	struct context *context = columns->context;
	const char *best_name = columns->request.use == TABLE_OF_TARGETS ? "target" : "value";
	size_t spare[2] = { NO_COLUMN, NO_COLUMN };

	columns->time = find_either(headings, "t", "time");
	columns->values[0] = find_either(headings, best_name, "value");

	size_t needed = (size_t)(columns->time == NO_COLUMN) + (columns->values[0] == NO_COLUMN);
	size_t count = find_spare_columns(columns, headings, spare);

	if (!needed)
		return true;
	if (count > needed) {
		error_usage(context, "the table has more than two columns to choose from: %s",
			    headings_list(context->arena, headings));
		return error_hint(
			context,
			"pick the time and the value with --columns T,V, by name or number");
	}
	if (columns->values[0] == NO_COLUMN && !count)
		return error_usage(context, "the table has no column of values");
	if (columns->values[0] == NO_COLUMN)
		columns->values[0] = spare[--count];
	if (count)
		columns->time = spare[0];
	return true;
}

static bool choose(struct columns *columns, struct headings headings)
{
	if (columns->request.use == TABLE_OF_KEYS)
		return columns_choose_keys(columns, headings);
	return columns->request.columns ? choose_as_requested(columns, headings) :
					  choose_by_headings(columns, headings);
}

/* Whether a column counts frames, by its heading. */
static bool counts_frames(struct heading heading)
{
	const struct time_unit *unit = heading_split(heading.name).unit;

	return is_named(heading.name, cell_of("frame")) || (unit && unit->pace.rows == 0);
}

static void read_time_unit(struct columns *columns, struct heading heading)
{
	struct context *context = columns->context;
	struct titled_unit found = heading_split(heading.name);

	if (!found.unit_text.length)
		found = heading_split(heading.unit);
	columns->unit = (struct pace){ 1, 1 };
	if (found.unit && found.unit->pace.rows > 0)
		columns->unit = found.unit->pace;
	else if (found.unit_text.length)
		warning_add(context,
			    "the times are headed '%s', which is no unit that has a length; they "
			    "are taken as seconds",
			    cell_quote(context->arena, found.unit_text));
	if (found.unit && columns->unit.rows != columns->unit.seconds)
		warning_add(context, "the times are headed as %s, and are turned into seconds",
			    found.unit->name);
}

bool columns_choose(struct columns *columns, struct headings headings)
{
	struct context *context = columns->context;
	const struct table_request *request = &columns->request;
	size_t frame = headings_find(headings, cell_of("frame"));

	columns->time = NO_COLUMN;
	columns->unit = request->pace;
	columns->value_count = 1;
	if (!choose(columns, headings))
		return false;
	if (columns->time == NO_COLUMN && request->use == TABLE_OF_MEASUREMENTS) {
		columns->time = frame == columns->values[0] ? NO_COLUMN : frame;
		return true;
	}
	if (columns->time == NO_COLUMN) {
		error_usage(context, "the table has values but no column of times");
		return error_hint(context,
				  "each row is a time and a value; --columns T,V picks them");
	}
	if (request->pace.rows == 0) {
		read_time_unit(columns, headings.items[columns->time]);
		return true;
	}
	if (counts_frames(headings.items[columns->time]))
		return true;
	error_usage(context,
		    "--fps is for values without times, but the table has a column of times");
	return error_hint(context, "leave --fps out, or name the values alone with --columns V");
}
