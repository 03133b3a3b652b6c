#include "parse/columns.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/limits.h"

static struct cell cell_of(const char *string)
{
	return (struct cell){ string, strlen(string) };
}

/* In any case, and with or without a unit after it: "Time (s)" is "time". */
static bool is_named(struct cell cell, struct cell name)
{
	if (cell.length < name.length || !name.length ||
	    strncasecmp(cell.text, name.text, name.length) != 0)
		return false;

	size_t rest = name.length;

	while (rest < cell.length && cell.text[rest] == ' ')
		rest++;
	return rest == cell.length || cell.text[rest] == '(' || cell.text[rest] == '[';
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
	if (!request->columns || cell_marks(cell))
		return false;
	split_request(request->columns, names);
	return is_named(cell, names[0]) || is_named(cell, names[1]);
}

/* The one column of that name; NO_COLUMN if there are none, or several. */
static size_t find(struct headings headings, struct cell name)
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
	size_t found = find(headings, cell_of(first));

	return found != NO_COLUMN ? found : find(headings, cell_of(second));
}

static const char *list_columns(struct arena *arena, struct headings headings)
{
	struct text list = text_new(arena);

	for (size_t i = 0; i < headings.count && i < 20; i++) {
		struct cell name = headings.items[i].name;

		if (name.length || headings.items[i].has_numbers)
			text_list(&list, name.length ?
						 text_excerpt(arena, name.text, name.length, 40) :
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
			  find(headings, name);
	if (*column != NO_COLUMN)
		return true;
	error_usage(context, "--columns: the table has no single column '%s'",
		    text_excerpt(context->arena, name.text, name.length, 40));
	return error_hint(context, "its columns are %s; they can also be counted from 1",
			  list_columns(context->arena, headings));
}

static bool choose_as_requested(struct columns *columns, struct headings headings)
{
	const struct table_request *request = columns->request;
	struct cell names[2];

	split_request(request->columns, names);
	if (!names[1].length || (!names[0].length && !request->takes_pace))
		return error_usage(
			columns->context,
			"--columns needs two names or numbers, as in t,x or 1,3, not '%s'",
			error_quote(columns->context, request->columns));
	return (!names[0].length || find_requested(columns, headings, names[0], &columns->time)) &&
	       find_requested(columns, headings, names[1], &columns->value);
}

/* By name, and then from the other columns of numbers, if there are just as many as are needed. */
static bool choose_by_headings(struct columns *columns, struct headings headings)
{
	struct context *context = columns->context;
	size_t frame = find(headings, cell_of("frame")), others[2] = { NO_COLUMN, NO_COLUMN },
	       count = 0;

	columns->time = find_either(headings, "t", "time");
	columns->value = find_either(
		headings, columns->request->prefers_target ? "target" : "value", "value");
	if (columns->time != NO_COLUMN && columns->value != NO_COLUMN)
		return true;
	for (size_t i = 0; i < headings.count; i++) {
		/*
		 * Of just two named columns, one that lacks numbers is at fault, and its first cell
		 * will say so.
		 */
		bool is_only_choice = headings.count == 2 && headings.items[i].name.length &&
				      columns->request->pace.rows == 0;
		bool is_taken = i == frame || i == columns->time || i == columns->value;

		if ((headings.items[i].has_numbers || is_only_choice) && !is_taken && count++ < 2)
			others[count - 1] = i;
	}
	if (count > (size_t)(columns->time == NO_COLUMN) + (columns->value == NO_COLUMN)) {
		error_usage(context, "the table has more than two columns to choose from: %s",
			    list_columns(context->arena, headings));
		return error_hint(
			context,
			"pick the time and the value with --columns T,V, by name or number");
	}
	if (columns->value == NO_COLUMN && count)
		columns->value = others[--count];
	if (columns->time == NO_COLUMN && count)
		columns->time = others[0];
	return columns->value != NO_COLUMN ||
	       error_usage(context, "the table has no column of values");
}

static bool is_in_milliseconds(struct cell name)
{
	static const char *const endings[] = { "(ms)", "[ms]", "_ms", " ms" };

	for (size_t i = 0; i < COUNT_OF(endings); i++) {
		size_t length = strlen(endings[i]);

		if (name.length > length &&
		    strncasecmp(name.text + name.length - length, endings[i], length) == 0)
			return true;
	}
	return false;
}

bool columns_choose(struct columns *columns, struct headings headings)
{
	struct context *context = columns->context;
	const struct table_request *request = columns->request;
	size_t frame = find(headings, cell_of("frame"));
	bool paced = request->pace.rows > 0;

	columns->time = NO_COLUMN;
	columns->time_unit = 1;
	if (!(request->columns ? choose_as_requested(columns, headings) :
				 choose_by_headings(columns, headings)))
		return false;
	if (paced && frame != columns->value &&
	    (columns->time == NO_COLUMN || columns->time == frame)) {
		columns->time = frame;
		columns->time_unit = request->pace.rows / request->pace.seconds;
	} else if (paced && columns->time != NO_COLUMN) {
		error_usage(
			context,
			"--fps is for values without times, but the table has a column of times");
		return error_hint(context,
				  "leave --fps out, or name the values alone with --columns V");
	} else if (!paced && columns->time == NO_COLUMN) {
		error_usage(context, "the table has values but no column of times");
		return error_hint(
			context,
			request->takes_pace ?
				"say how often they were measured with --fps" :
				"each row is a time and a value; --columns T,V picks them");
	} else if (!paced && is_in_milliseconds(headings.items[columns->time].name)) {
		warning_add(context,
			    "the times are headed as milliseconds, and are turned into seconds");
		columns->time_unit = 1000;
	}
	return true;
}

bool columns_add_row(struct columns *columns, size_t place, double time, double value)
{
	struct points *rows = columns->rows;
	struct point row = {
		(columns->time == NO_COLUMN ? (double)(rows->count + columns->skipped) : time) /
			columns->time_unit,
		value
	};

	if (isnan(row.t) || isnan(row.y)) {
		if (!columns->skipped++)
			columns->first_skipped = place;
		return true;
	}
	if (!isfinite(row.t))
		return error_usage(columns->context, "%s %zu: the time is not finite",
				   columns->row_word, place);
	if (columns->request->times_never_fall && rows->count &&
	    row.t < rows->items[rows->count - 1].t)
		return error_usage(columns->context, "%s %zu: the time falls from %.9g to %.9g",
				   columns->row_word, place, rows->items[rows->count - 1].t, row.t);
	if (rows->count == LIMIT_ROWS_IN)
		return error_usage(columns->context, "the table is over the limit of %d rows",
				   LIMIT_ROWS_IN);
	ARENA_APPEND(columns->context->arena, rows, row);
	return true;
}

bool columns_finish(struct columns *columns)
{
	if (columns->skipped == 1)
		warning_add(columns->context, "%s %zu has an empty cell, and is skipped",
			    columns->row_word, columns->first_skipped);
	else if (columns->skipped)
		warning_add(columns->context,
			    "%s %zu and %zu more have an empty cell, and are skipped",
			    columns->row_word, columns->first_skipped, columns->skipped - 1);
	return columns->rows->count ||
	       error_usage(columns->context, columns->skipped ?
						     "every row lacks its time or its value" :
						     "the table has no rows of numbers");
}
