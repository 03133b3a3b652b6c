/* Reads the cells of the chosen columns, and keeps the rows. */
#include <string.h>

#include "base/limits.h"
#include "base/number.h"
#include "read/tables/columns.h"

static bool check_time(struct columns *columns, size_t place, double time)
{
	struct context *context = columns->context;
	const char *word = columns->rows->row_word;
	double before = columns->rows->count ? columns->last_time : time;

	if (!isfinite(time))
		return error_usage(context, "%s %zu: the time is not finite", word, place);
	if (columns->request.use == TABLE_OF_KEYS && time < 0) {
		error_usage(context, "%s %zu: the time %.9g is negative", word, place, time);
		return error_hint(
			context,
			"a curve starts at 0; move the times so that the first is 0 or later");
	}
	if (columns->request.use == TABLE_OF_MEASUREMENTS || time >= before)
		return true;
	error_usage(context, "%s %zu: the time falls from %.9g to %.9g", word, place, before, time);
	return error_hint(context, "sort the rows by time");
}

static bool read_number(struct columns *columns, size_t place, size_t index, struct cell cell,
			bool is_seconds, double *value)
{
	struct context *context = columns->context;
	const char *word = columns->rows->row_word;
	enum marks mark = columns->mark == MARK_EITHER ? MARK_POINT : columns->mark;

	if (columns->mark == MARK_EITHER && memchr(cell.text, ',', cell.length) &&
	    cell_marks(cell)) {
		error_usage(context,
			    "%s %zu: '%s' is ambiguous: its comma could mark decimals or thousands",
			    word, place, cell_quote(context->arena, cell));
		return error_hint(
			context,
			"save the table with decimal points, or without thousands separators");
	}
	if (cell_number(cell, mark, is_seconds, value))
		return true;
	error_usage(context, "%s %zu, column %zu: '%s' is not a number", word, place, index + 1,
		    cell_quote(context->arena, cell));
	if (cell_number(cell, MARK_EITHER ^ mark, is_seconds, value))
		error_hint(context, "elsewhere in the table the decimal mark is a %s",
			   mark == MARK_POINT ? "point" : "comma");
	return false;
}

/* The usual cell, which needs none of the questions that others do. */
static bool is_plain_number(const struct columns *columns, struct cell cell, double *value)
{
	*value = cell.number;
	return columns->mark != MARK_COMMA &&
	       (cell.is_scanned || number_scan(cell.text, value) == cell.text + cell.length);
}

bool columns_read_time(struct columns *columns, size_t place, struct cell cell, double *time)
{
	bool is_seconds = columns->unit.rows == 1 && columns->unit.seconds == 1;
	struct instant instant;

	if (is_plain_number(columns, cell, time))
		return true;
	*time = NAN;
	if (cell_is_missing(cell))
		return true;
	if (!is_seconds || !cell_instant(cell, &instant)) {
		cell_take_unit(&cell);
		return read_number(columns, place, columns->time, cell, is_seconds, time);
	}
	if (instant.is_date && isnan(columns->first_date.whole))
		columns->first_date = instant;

	struct instant origin = instant.is_date ? columns->first_date : (struct instant){ 0 };

	*time = (instant.whole - origin.whole) + (instant.fraction - origin.fraction);
	return true;
}

static bool read_value(struct columns *columns, size_t place, struct cell cell,
		       struct table_column *column)
{
	struct context *context = columns->context;
	double *value = columns->row + column->slot;
	struct cell number = cell;

	if (column->is_colour)
		return cell_colour(cell, value) ||
		       error_usage(context,
				   "%s %zu, column %zu: '%s' is not a colour such as #ff8800",
				   columns->rows->row_word, place, column->index + 1,
				   cell_quote(context->arena, cell));

	const char *unit = cell_take_unit(&number);

	if (!read_number(columns, place, column->index, number, false, value))
		return false;
	if (!column->unit && (*unit || *value != 0))
		column->unit = unit;
	return unit == column->unit || (!*unit && *value == 0) ||
	       error_usage(context,
			   "%s %zu, column %zu: '%s' has another unit than the cells above it",
			   columns->rows->row_word, place, column->index + 1,
			   cell_quote(context->arena, cell));
}

bool columns_read_value(struct columns *columns, size_t place, struct cell cell,
			struct table_column *column)
{
	if (column->unit && !*column->unit && !column->fault.message &&
	    is_plain_number(columns, cell, columns->row + column->slot))
		return true;
	if (cell_is_missing(cell) || column->fault.message) {
		columns->row[column->slot] = NAN;
		return true;
	}
	if (read_value(columns, place, cell, column))
		return true;
	column->fault = columns->context->error;
	columns->row[column->slot] = 0;
	return columns->request.use == TABLE_OF_KEYS;
}

static void keep_key(struct columns *columns, size_t place, double time, struct cell interpolation)
{
	struct rows *rows = columns->rows;
	size_t used = rows->count * (1 + rows->width);

	rows->numbers = arena_reserve(columns->context->arena, rows->numbers,
				      used + 1 + rows->width, sizeof(double));
	rows->numbers[used] = time;
	memcpy(rows->numbers + used + 1, columns->row, rows->width * sizeof(double));
	FOR_EACH(struct table_column, column, rows->columns)
		if (!column->first_gap && isnan(columns->row[column->slot]))
			column->first_gap = place;
	if (columns->interpolation == NO_COLUMN)
		return;
	interpolation.text =
		arena_copy(columns->context->arena, interpolation.text, interpolation.length);
	ARENA_APPEND(columns->context->arena, &rows->interpolations, interpolation);
}

bool columns_add_row(struct columns *columns, size_t place, double time, struct cell interpolation)
{
	struct rows *rows = columns->rows;
	bool is_keys = columns->request.use == TABLE_OF_KEYS, has_values = false;
	size_t limit = is_keys ? LIMIT_KEYS : LIMIT_ROWS_IN;

	if (columns->time == NO_COLUMN)
		time = (double)(rows->count + columns->skipped);
	FOR_EACH(const struct table_column, column, rows->columns)
		has_values =
			has_values || !isnan(columns->row[column->slot]) || column->fault.message;
	if (isnan(time) || !has_values) {
		if (!columns->skipped++)
			columns->first_skipped = place;
		return true;
	}
	if (columns->unit.rows > 0)
		time = time * columns->unit.seconds / columns->unit.rows;
	if (!check_time(columns, place, time))
		return false;
	if (rows->count == limit)
		return error_usage(columns->context, "the table is over the limit of %zu %s", limit,
				   is_keys ? "keys" : "rows");
	if (is_keys)
		keep_key(columns, place, time, interpolation);
	else
		ARENA_APPEND(columns->context->arena, &rows->points,
			     ((struct point){ time, *columns->row }));
	columns->last_time = time;
	rows->count++;
	return true;
}

bool columns_add_value(struct columns *columns, size_t place, double time, double value)
{
	*columns->row = value;
	return columns_add_row(columns, place, time, cell_of(""));
}

void warn_of_gaps(struct context *context, const char *row_word, size_t first, size_t count,
		  const char *fate)
{
	if (count == 1)
		warning_add(context, "%s %zu has an empty cell, and is %s", row_word, first, fate);
	else if (count)
		warning_add(context, "%s %zu and %zu more have an empty cell, and are %s", row_word,
			    first, count - 1, fate);
}

void warn_of_left_out(struct context *context, struct strings headings, const char *why)
{
	struct text list = text_new(context->arena);

	FOR_EACH(const char *, heading, headings)
		text_list(&list,
			  text_format(context->arena, "'%s'", error_quote(context, *heading)));
	if (headings.count)
		warning_add(context, "the column%s %s %s left out; %s",
			    headings.count > 1 ? "s" : "", error_quote(context, list.bytes),
			    headings.count > 1 ? "are" : "is", why);
}

static void spread_over_one_second(struct columns *columns)
{
	struct points *rows = &columns->rows->points;
	double first = rows->items[0].t, span = rows->items[rows->count - 1].t - first;

	warning_add(columns->context, "the values have no times, so they are spread evenly over "
				      "one second; --fps says how often they were measured");
	FOR_EACH(struct point, row, *rows)
		row->t = isnormal(span) && isfinite((row->t - first) / span) ?
				 (row->t - first) / span :
				 0;
}

bool columns_finish(struct columns *columns)
{
	struct context *context = columns->context;
	const char *fate =
		columns->time == NO_COLUMN ? "counted as a frame with no value" : "skipped";

	warn_of_gaps(context, columns->rows->row_word, columns->first_skipped, columns->skipped,
		     fate);
	if (!columns->rows->count)
		return error_usage(context, columns->skipped ?
						    "every row lacks its time or its value" :
						    "the table has no rows of numbers");
	if (columns->unit.rows == 0)
		spread_over_one_second(columns);
	return true;
}
