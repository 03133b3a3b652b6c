/* Reads the cells of the chosen columns, and keeps the rows. */
#include <string.h>

#include "base/limits.h"
#include "base/number.h"
#include "read/tables/columns.h"

static bool check_time(struct table_reader *reader, size_t place, double time)
{
	struct context *context = reader->context;
	const char *word = reader->rows->row_word;
	double before = reader->rows->count ? reader->last_time : time;

	if (!isfinite(time))
		return error_usage(context, "%s %zu: the time is not finite", word, place);
	if (reader->request.use == TABLE_OF_KEYS && time < 0) {
		error_usage(context, "%s %zu: the time %.9g is negative", word, place, time);
		return error_hint(
			context,
			"a curve starts at 0; move the times so that the first is 0 or later");
	}
	if (reader->request.use == TABLE_OF_MEASUREMENTS || time >= before)
		return true;
	error_usage(context, "%s %zu: the time falls from %.9g to %.9g", word, place, before, time);
	return error_hint(context, "sort the rows by time");
}

static bool read_number(struct table_reader *reader, size_t place, size_t index, struct cell cell,
			bool is_seconds, double *value)
{
	struct context *context = reader->context;
	const char *word = reader->rows->row_word;
	enum marks mark = reader->mark == MARK_EITHER ? MARK_POINT : reader->mark;

	if (reader->mark == MARK_EITHER && memchr(cell.text, ',', cell.length) &&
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
	if (index == reader->time && cell.length >= strlen("1/2/2000") && text_is_digit(*cell.text))
		error_hint(context, "a date must be written as in 2024-02-28T12:00:00");
	if (cell_number(cell, MARK_EITHER ^ mark, is_seconds, value))
		error_hint(context, "elsewhere in the table the decimal mark is a %s",
			   mark == MARK_POINT ? "point" : "comma");
	return false;
}

/* Reads the usual cell, which needs none of the checks for units, clocks and commas. */
static bool is_plain_number(const struct table_reader *reader, struct cell cell, double *value)
{
	return reader->mark != MARK_COMMA &&
	       number_scan(cell.text, value) == cell.text + cell.length;
}

bool row_read_time(struct table_reader *reader, size_t place, struct cell cell, double *time)
{
	bool is_seconds = reader->unit.rows == 1 && reader->unit.seconds == 1;
	struct instant instant;

	if (is_plain_number(reader, cell, time))
		return true;
	*time = NAN;
	if (cell_is_missing(cell))
		return true;
	if (!is_seconds || !cell_instant(cell, &instant)) {
		cell_take_unit(&cell);
		return read_number(reader, place, reader->time, cell, is_seconds, time);
	}
	if (instant.is_date && isnan(reader->first_date.whole))
		reader->first_date = instant;

	struct instant origin = instant.is_date ? reader->first_date : (struct instant){ 0 };

	*time = (instant.whole - origin.whole) + (instant.fraction - origin.fraction);
	return true;
}

static bool read_value(struct table_reader *reader, size_t place, struct cell cell,
		       struct table_column *column)
{
	struct context *context = reader->context;
	double *value = reader->row + column->slot;
	struct cell number = cell;

	if (column->is_colour)
		return cell_colour(cell, value) ||
		       error_usage(context,
				   "%s %zu, column %zu: '%s' is not a colour such as #ff8800",
				   reader->rows->row_word, place, column->index + 1,
				   cell_quote(context->arena, cell));

	const char *unit = cell_take_unit(&number);

	if (!read_number(reader, place, column->index, number, false, value))
		return false;
	if (!column->unit && (*unit || *value != 0))
		column->unit = unit;
	return unit == column->unit || (!*unit && *value == 0) ||
	       error_usage(context,
			   "%s %zu, column %zu: '%s' has another unit than the cells above it",
			   reader->rows->row_word, place, column->index + 1,
			   cell_quote(context->arena, cell));
}

bool row_read_value(struct table_reader *reader, size_t place, struct cell cell,
		    struct table_column *column)
{
	if (column->unit && !*column->unit && !column->fault.message &&
	    is_plain_number(reader, cell, reader->row + column->slot))
		return true;
	if (cell_is_missing(cell) || column->fault.message) {
		reader->row[column->slot] = NAN;
		return true;
	}
	if (read_value(reader, place, cell, column))
		return true;
	column->fault = reader->context->error;
	reader->row[column->slot] = 0;
	return reader->request.use == TABLE_OF_KEYS;
}

static void keep_key(struct table_reader *reader, size_t place, double time,
		     struct cell interpolation)
{
	struct rows *rows = reader->rows;
	size_t used = rows->count * (1 + rows->width);

	rows->numbers = arena_reserve(reader->context->arena, rows->numbers, used + 1 + rows->width,
				      sizeof(double));
	rows->numbers[used] = time;
	memcpy(rows->numbers + used + 1, reader->row, rows->width * sizeof(double));
	FOR_EACH(struct table_column, column, rows->columns)
		if (!column->first_gap && isnan(reader->row[column->slot]))
			column->first_gap = place;
	if (reader->interpolation != NO_COLUMN)
		ARENA_APPEND(reader->context->arena, &rows->interpolations,
			     arena_copy(reader->context->arena, interpolation.text,
					interpolation.length));
}

bool row_keep(struct table_reader *reader, size_t place, double time, struct cell interpolation)
{
	struct rows *rows = reader->rows;
	bool is_keys = reader->request.use == TABLE_OF_KEYS, has_values = false;
	size_t limit = is_keys ? LIMIT_KEYS : LIMIT_ROWS_IN;

	if (reader->time == NO_COLUMN)
		time = (double)(rows->count + reader->skipped);
	FOR_EACH(const struct table_column, column, rows->columns)
		has_values =
			has_values || !isnan(reader->row[column->slot]) || column->fault.message;
	if (isnan(time) || !has_values) {
		if (!reader->skipped++)
			reader->first_skipped = place;
		return true;
	}
	if (reader->unit.rows > 0)
		time = time * reader->unit.seconds / reader->unit.rows;
	if (!check_time(reader, place, time))
		return false;
	if (rows->count == limit)
		return error_usage(reader->context, "the table is over the limit of %zu %s", limit,
				   is_keys ? "keys" : "rows");
	if (is_keys)
		keep_key(reader, place, time, interpolation);
	else
		ARENA_APPEND(reader->context->arena, &rows->points,
			     ((struct point){ time, *reader->row }));
	reader->last_time = time;
	rows->count++;
	return true;
}

bool row_keep_value(struct table_reader *reader, size_t place, double time, double value)
{
	*reader->row = value;
	return row_keep(reader, place, time, cell_of(""));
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

static void spread_over_one_second(struct table_reader *reader)
{
	struct points *rows = &reader->rows->points;
	double first = rows->items[0].t, span = rows->items[rows->count - 1].t - first;

	warning_add(reader->context, "the values have no times, so they are spread evenly over "
				     "one second; --fps says how often they were measured");
	FOR_EACH(struct point, row, *rows)
		row->t = isnormal(span) && isfinite((row->t - first) / span) ?
				 (row->t - first) / span :
				 0;
}

bool rows_finish(struct table_reader *reader)
{
	struct context *context = reader->context;
	const char *fate =
		reader->time == NO_COLUMN ? "counted as a frame with no value" : "skipped";

	warn_of_gaps(context, reader->rows->row_word, reader->first_skipped, reader->skipped, fate);
	if (!reader->rows->count)
		return error_usage(context, reader->skipped ?
						    "every row lacks its time or its value" :
						    "the table has no rows of numbers");
	if (reader->unit.rows == 0)
		spread_over_one_second(reader);
	return true;
}
