#include "import/columns.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "import/units.h"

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

	for (size_t i = 0; i < headings.count && i < 20; i++) {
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

	*column = is_number && number >= 1 && (size_t)number <= headings.count ?
			  (size_t)number - 1 :
			  headings_find(headings, name);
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

/* By name, and then from the other columns of numbers, if there are just as many as are needed. */
static bool choose_by_headings(struct columns *columns, struct headings headings)
{
	struct context *context = columns->context;
	size_t frame = headings_find(headings, cell_of("frame")),
	       others[2] = { NO_COLUMN, NO_COLUMN }, count = 0;

	columns->time = find_either(headings, "t", "time");
	columns->values[0] = find_either(
		headings, columns->request.use == TABLE_OF_TARGETS ? "target" : "value", "value");
	if (columns->time != NO_COLUMN && columns->values[0] != NO_COLUMN)
		return true;
	for (size_t i = 0; i < headings.count; i++) {
		/*
		 * Of just two named columns, one that lacks numbers is at fault, and its first cell
		 * will say so.
		 */
		bool is_only_choice = headings.count == 2 && headings.items[i].name.length &&
				      columns->request.pace.rows == 0;
		bool is_taken = i == frame || i == columns->time || i == columns->values[0];

		if ((headings.items[i].has_numbers || is_only_choice) && !is_taken && count++ < 2)
			others[count - 1] = i;
	}
	if (count > (size_t)(columns->time == NO_COLUMN) + (columns->values[0] == NO_COLUMN)) {
		error_usage(context, "the table has more than two columns to choose from: %s",
			    headings_list(context->arena, headings));
		return error_hint(
			context,
			"pick the time and the value with --columns T,V, by name or number");
	}
	if (columns->values[0] == NO_COLUMN && count)
		columns->values[0] = others[--count];
	if (columns->time == NO_COLUMN && count)
		columns->time = others[0];
	return columns->values[0] != NO_COLUMN ||
	       error_usage(context, "the table has no column of values");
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
		warning_add(
			context,
			"the times are headed '%s', which is no unit that has a length; they are taken as seconds",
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
