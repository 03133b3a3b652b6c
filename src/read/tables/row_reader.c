/* Reads the cells of the chosen columns, and keeps the rows. */
#include <string.h>

#include "base/limits.h"
#include "base/number.h"
#include "read/tables/columns.h"

static bool refuse_cell(const struct table_reader *reader, size_t column, struct cell cell,
			const char *fault)
{
	return error_usage(reader->context, "%s %zu, column %zu: '%s' %s", reader->rows->row_word,
			   reader->place, column + 1, cell_quote(reader->context->arena, cell),
			   fault);
}

static bool read_number(struct table_reader *reader, size_t column, struct cell cell,
			bool is_seconds, double *value)
{
	struct context *context = reader->context;
	enum marks mark = reader->mark == MARK_COMMA ? MARK_COMMA : MARK_POINT;

	if (reader->mark == MARK_EITHER && memchr(cell.text, ',', cell.length) &&
	    cell_marks(cell)) {
		refuse_cell(reader, column, cell,
			    "is ambiguous: its comma could mark decimals or thousands");
		return error_hint(
			context,
			"save the table with decimal points, or without thousands separators");
	}
	if (cell_number(cell, mark, is_seconds, value))
		return true;
	refuse_cell(reader, column, cell, "is not a number");
	if (column == reader->time && cell.length >= strlen("1/2/2000") &&
	    text_is_digit(*cell.text))
		error_hint(context, "a date must be written as in 2024-02-28T12:00:00");
	if (cell_number(cell, MARK_EITHER ^ mark, is_seconds, value))
		error_hint(context, "elsewhere in the table the decimal mark is a %s",
			   mark == MARK_POINT ? "point" : "comma");
	return false;
}

/* Reads the usual cell, which needs none of the checks for units, clocks and commas. */
static bool read_bare_number(const struct table_reader *reader, struct cell cell, double *value)
{
	return reader->mark != MARK_COMMA &&
	       number_scan(cell.text, value) == cell.text + cell.length;
}

/* Adds the seconds since the first date. While a date stays the same, its form does not matter. */
static bool add_date(struct table_reader *reader, size_t column, struct cell cell)
{
	struct instant date, first;

	if (!reader->first_date.length)
		reader->first_date = cell;
	if (cell.length == reader->first_date.length &&
	    memcmp(cell.text, reader->first_date.text, cell.length) == 0)
		return true;
	if (!cell_instant(cell, &date) || !cell_instant(reader->first_date, &first)) {
		refuse_cell(reader, column, cell, "is not a date in the form 2024-02-28");
		return error_hint(reader->context,
				  "other forms may put the day or the month first, so a table "
				  "that spans several days must have all its dates in this one");
	}
	*reader->row += (date.whole - first.whole) + (date.fraction - first.fraction);
	return true;
}

bool row_read_time(struct table_reader *reader, struct cell cell, struct cell day)
{
	bool is_seconds = reader->unit.rows == 1 && reader->unit.seconds == 1;
	double *time = reader->row;
	struct instant instant;

	if (!reader->clock_has_hours && read_bare_number(reader, cell, time))
		return true;
	*time = NAN;
	if (cell_is_missing(cell))
		return true;
	if (!is_seconds || !cell_instant(cell, &instant)) {
		if (reader->clock_has_hours)
			return refuse_cell(reader, reader->time, cell,
					   "is not a clock time such as 08:30");
		cell_take_unit(&cell);
		return read_number(reader, reader->time, cell, is_seconds, time);
	}
	if (instant.may_be_hours && reader->clock_has_hours)
		instant.whole *= 60;
	*time = instant.is_date ? 0 : instant.whole + instant.fraction;
	return instant.is_date ? add_date(reader, reader->time, cell) :
				 reader->day == NO_COLUMN || add_date(reader, reader->day, day);
}

/* All of a column's numbers must have the same unit, except that 0 needs none. */
static bool read_value(struct table_reader *reader, struct cell cell, struct table_column *column)
{
	double *value = reader->row + column->slot;
	struct cell number = cell;

	if (column->contents == HOLDS_COLOURS)
		return cell_colour(cell, value) ||
		       refuse_cell(reader, column->index, cell, "is not a colour such as #ff8800");

	const char *unit = cell_take_unit(&number);

	if (!read_bare_number(reader, number, value) &&
	    !read_number(reader, column->index, number, false, value))
		return false;
	if (!*unit && *value == 0)
		return true;
	column->unit = column->unit ? column->unit : unit;
	return unit == column->unit ||
	       refuse_cell(reader, column->index, cell, "has another unit than the cells above it");
}

bool row_read_value(struct table_reader *reader, struct cell cell, struct table_column *column)
{
	if (cell_is_missing(cell)) {
		reader->row[column->slot] = NAN;
		if (!column->gaps++)
			column->first_gap = reader->place;
		return true;
	}
	if (!column->fault.message && !read_value(reader, cell, column))
		column->fault = reader->context->error;
	if (column->fault.message)
		reader->row[column->slot] = 0;
	return !column->fault.message || reader->request.use == TABLE_OF_KEYS;
}

static bool check_time(const struct table_reader *reader, double time)
{
	struct context *context = reader->context;
	double before = reader->rows->count ? *(reader->row - reader->rows->width) : time;

	if (!isfinite(time))
		return error_usage(context, "the time is not finite");
	if (reader->request.use == TABLE_OF_KEYS && time < 0) {
		error_usage(context, "the time %.9g is negative", time);
		return error_hint(
			context,
			"a curve starts at 0; move the times so that the first is 0 or later");
	}
	if (reader->request.use == TABLE_OF_MEASUREMENTS || time >= before)
		return true;
	error_usage(context, "the time falls from %.9g to %.9g", before, time);
	return error_hint(context, "sort the rows by time");
}

/* An empty row holds nothing that could be lost, but a value with no time does. */
static bool skip_row(struct table_reader *reader, bool has_value)
{
	struct context *context = reader->context;
	const char *word = reader->rows->row_word;

	reader->skipped_rows++;
	if (!has_value)
		return true;
	if (context->missing.are_allowed && !reader->request.needs_every_row) {
		warning_add(context, "%s %zu has no time, so it is left out", word, reader->place);
		return true;
	}
	error_usage(context, "%s %zu has a value but no time", word, reader->place);
	return !reader->request.needs_every_row &&
	       error_hint(context, "fill in the time, or add --partial to leave such rows out");
}

bool row_keep(struct table_reader *reader, struct cell interpolation)
{
	struct arena *arena = reader->context->arena;
	struct rows *rows = reader->rows;
	double *time = reader->row;
	bool is_keys = reader->request.use == TABLE_OF_KEYS, has_value = false;
	size_t limit = is_keys ? LIMIT_KEYS : LIMIT_ROWS_IN;

	if (reader->time == NO_COLUMN)
		*time = (double)(rows->count + reader->skipped_rows);
	/* A tracker that has lost its target may write a frame's number and nothing else. */
	for (size_t i = 0; i < rows->columns.count && !has_value; i++)
		has_value = !isnan(reader->row[rows->columns.items[i].slot]) &&
			    !(isnan(*time) && rows->columns.count > 1 &&
			      heading_is_one_of(rows->columns.items[i].heading, "frame"));
	if (isnan(*time) || !has_value)
		return skip_row(reader, has_value);
	if (reader->unit.rows != reader->unit.seconds)
		*time = *time * reader->unit.seconds / reader->unit.rows;
	if (!check_time(reader, *time)) {
		error_prefix(reader->context,
			     text_format(arena, "%s %zu", rows->row_word, reader->place));
		return reader->guess == GUESS_FIRST_COLUMN && time_column_refute_guess(reader);
	}
	if (rows->count++ == limit)
		return error_usage(reader->context, "the table is over the limit of %zu %s", limit,
				   is_keys ? "keys" : "rows");
	if (is_keys && rows->count * rows->width > LIMIT_FILE_WORK)
		return error_usage(reader->context, "the table is over the limit of %d numbers",
				   LIMIT_FILE_WORK);
	if (reader->interpolation != NO_COLUMN)
		ARENA_APPEND(arena, &rows->interpolations,
			     arena_copy(arena, interpolation.text, interpolation.length));
	rows->numbers = arena_reserve(arena, rows->numbers, (rows->count + 1) * rows->width,
				      sizeof *rows->numbers);
	reader->row = rows->numbers + rows->count * rows->width;
	return true;
}

bool row_read(struct table_reader *reader, const struct record *record)
{
	struct cell time = record_cell(record, reader->time),
		    next = record_cell(record, reader->time + 1);

	reader->place = record->line;
	if (next.length == 2 && memchr(time.text, ':', time.length) &&
	    heading_is_one_of(next, "am pm")) {
		refuse_cell(reader, reader->time + 1, next, "stands apart from its time");
		return error_hint(reader->context, "put both in one cell, as in 1:30 PM");
	}
	if (!row_read_time(reader, time, record_cell(record, reader->day)))
		return false;
	FOR_EACH(struct table_column, column, reader->rows->columns)
		if (!row_read_value(reader, record_cell(record, column->index), column))
			return false;
	return row_keep(reader, record_cell(record, reader->interpolation));
}

void warn_of_gaps(struct context *context, const struct rows *rows, struct table_columns columns,
		  const char *effect)
{
	size_t count = 0, first = SIZE_MAX;

	FOR_EACH(const struct table_column, column, columns) {
		count += column->gaps;
		first = column->gaps && column->first_gap < first ? column->first_gap : first;
	}
	if (count)
		warning_add(context, "%s %zu has an empty cell%s; %s", rows->row_word, first,
			    count > 1 ? text_format(context->arena, ", the first of %zu", count) :
					"",
			    effect);
}

static void spread_over_one_second(struct context *context, struct points rows)
{
	double first = rows.items[0].t, span = rows.items[rows.count - 1].t - first;

	warning_add(context, "the values have no times, so they are spread evenly over one second; "
			     "--fps says how often they were measured");
	FOR_EACH(struct point, row, rows)
		row->t = isnormal(span) && isfinite((row->t - first) / span) ?
				 (row->t - first) / span :
				 0;
}

/* A column headed `frame` only numbers the rows, unless it ever falls or is the only column. */
static void drop_frame_counter(struct rows *rows)
{
	struct table_columns *columns = &rows->columns;
	size_t index = columns_find_heading(*columns, cell_of("frame"));

	if (index == NO_COLUMN || columns->count == 1)
		return;

	struct table_column *frame = &columns->items[index];
	const double *numbers = rows->numbers + frame->slot;

	for (size_t i = 1; i < rows->count; i++)
		if (numbers[i * rows->width] < numbers[(i - 1) * rows->width])
			return;
	memmove(frame, frame + 1, (--columns->count - index) * sizeof *frame);
}

bool rows_finish(struct table_reader *reader)
{
	struct rows *rows = reader->rows;

	if (!rows->count)
		return error_usage(reader->context,
				   reader->skipped_rows ? "every row lacks its time or its value" :
							  "the table has no rows of numbers");
	if (reader->request.use == TABLE_OF_KEYS) {
		drop_frame_counter(rows);
		return time_column_accept_guess(reader);
	}
	_Static_assert(sizeof(struct point) == 2 * sizeof(double), "a point is a row of two");
	rows->points = (struct points){ (struct point *)rows->numbers, rows->count };
	warn_of_gaps(reader->context, rows, rows->columns,
		     reader->time == NO_COLUMN ? "a row with no value still counts as a frame" :
						 "a row with no value is skipped");
	if (reader->unit.rows == 0)
		spread_over_one_second(reader->context, rows->points);
	return true;
}
