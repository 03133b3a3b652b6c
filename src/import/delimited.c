/* Tables whose cells are parted by commas, semicolons, tabs or spaces. */
#include <stdint.h>
#include <string.h>

#include "import/layout.h"

/* The first number in the chosen columns whose mark could be decimal or could group thousands. */
struct doubt {
	struct cell cell;
	size_t line;
};

static bool is_chosen(const struct columns *columns, size_t column)
{
	for (size_t i = 0; i < columns->value_count; i++)
		if (column == columns->values[i])
			return true;
	return column == columns->time;
}

/*
 * The first cell that is a number with only one of the marks settles it. MARK_EITHER if none does.
 */
static enum marks look_for_mark(struct columns *columns, struct records records,
				struct doubt *comma, struct doubt *point)
{
	struct record record = { 0 };

	while (records_next(columns->context->arena, &records, &record)) {
		for (size_t i = 0; i < record.count; i++) {
			struct cell cell = record.items[i];
			enum marks marks = cell_marks(cell);
			bool has_comma = memchr(cell.text, ',', cell.length);
			struct doubt *doubt = has_comma ? comma : point;

			if (marks == MARK_POINT || (marks == MARK_COMMA && has_comma))
				return marks;
			if (marks && !doubt->line && is_chosen(columns, i) &&
			    (has_comma || memchr(cell.text, '.', cell.length)))
				*doubt = (struct doubt){ cell, record.line };
		}
	}
	return MARK_EITHER;
}

static bool find_mark(struct columns *columns, struct records records, enum marks *mark)
{
	struct context *context = columns->context;
	struct doubt comma = { 0 }, point = { 0 };

	*mark = MARK_POINT;
	if (records.separator == ',' && !strchr(records.at, '"'))
		return true;
	*mark = look_for_mark(columns, records, &comma, &point);
	if (*mark != MARK_EITHER)
		return true;
	*mark = MARK_POINT;
	if (comma.line) {
		error_usage(
			context,
			"line %zu: '%s' is ambiguous: its comma could mark decimals or thousands",
			comma.line, cell_quote(context->arena, comma.cell));
		return error_hint(
			context,
			"save the table with decimal points, or without thousands separators");
	}
	if (point.line)
		warning_add(context,
			    "line %zu: the point in '%s' is taken as decimal; if it marks "
			    "thousands, save the table without thousands separators",
			    point.line, cell_quote(context->arena, point.cell));
	return true;
}

static bool read_cell(struct columns *columns, const struct record *record, size_t column,
		      enum marks mark, double *value)
{
	struct context *context = columns->context;
	struct cell cell = record_cell(record, column);
	bool seconds =
		column == columns->time && columns->unit.rows == 1 && columns->unit.seconds == 1;

	*value = NAN;
	if (!cell.length || cell_number(cell, mark, seconds, value))
		return true;
	error_usage(context, "line %zu, column %zu: '%s' is not a number", record->line, column + 1,
		    cell_quote(context->arena, cell));
	if (cell_number(cell, MARK_EITHER ^ mark, seconds, value))
		error_hint(context, "elsewhere in the table the decimal mark is a %s",
			   mark == MARK_POINT ? "point" : "comma");
	return false;
}

static bool read_values(struct columns *columns, const struct record *record, enum marks mark,
			double *values)
{
	struct cell first = record_cell(record, columns->values[0]);

	if (columns->is_hex && first.length)
		return cell_colour(first, values) ||
		       error_usage(columns->context,
				   "line %zu, column %zu: '%s' is not a colour such as #ff8800",
				   record->line, columns->values[0] + 1,
				   cell_quote(columns->context->arena, first));
	for (size_t i = 0; i < columns->value_count; i++)
		if (!read_cell(columns, record, columns->values[i], mark, &values[i]))
			return false;
	return true;
}

/* A number beyond the last column is most likely half of one that a decimal comma has split. */
static bool check_width(struct context *context, const struct layout *layout,
			const struct record *record)
{
	for (size_t i = layout->headings.count; i < record->count; i++) {
		if (cell_marks(record->items[i])) {
			error_usage(context,
				    "line %zu has %zu cells, but the table has %zu columns",
				    record->line, record->count, layout->headings.count);
			if (layout->data.separator == ',')
				error_hint(context, "decimal commas need quotes around them, or "
						    "semicolons between the cells");
			return false;
		}
	}
	return true;
}

/*
 * Values alone take their times from their places, so an empty row must keep its place. In a single
 * column a blank line is one too, unless there is one between all the rows.
 */
static size_t count_missing_rows(const struct layout *layout, const struct record *record,
				 size_t spacing)
{
	bool counts_blanks = layout->headings.count == 1 && record->blank_lines > spacing;

	return record->empty_rows +
	       (counts_blanks ? (record->blank_lines - spacing) / (spacing + 1) : 0);
}

/* The fewest blank lines between two rows. */
static size_t find_spacing(struct arena *arena, struct records records)
{
	struct record record = { 0 };
	size_t spacing = SIZE_MAX;

	records_next(arena, &records, &record);
	while (spacing && records_next(arena, &records, &record))
		spacing = record.blank_lines < spacing ? record.blank_lines : spacing;
	return spacing;
}

static bool read_rows(struct columns *columns, struct layout *layout, enum marks mark)
{
	struct context *context = columns->context;
	size_t spacing = find_spacing(context->arena, layout->data);
	struct record record = { 0 };

	for (bool is_first = true; records_next(context->arena, &layout->data, &record);
	     is_first = false) {
		bool has_gaps = columns->time == NO_COLUMN && !is_first;
		size_t missing = has_gaps ? count_missing_rows(layout, &record, spacing) : 0;
		double time, values[MOST_COMPONENTS];

		for (; missing; missing--)
			columns_add_row(columns, record.line - missing, NAN, (double[]){ NAN });
		if (!read_cell(columns, &record, columns->time, mark, &time) ||
		    !read_values(columns, &record, mark, values) ||
		    !check_width(context, layout, &record) ||
		    !columns_add_row(columns, record.line, time, values))
			return false;
	}
	return true;
}

static bool read_one_line(struct columns *columns, struct layout *layout)
{
	struct heading only = { .has_numbers = true };
	struct record record = { 0 };
	enum marks mark;

	if (!columns_choose(columns, (struct headings){ &only, 1 }) ||
	    !find_mark(columns, layout->data, &mark))
		return false;
	columns->row_word = "column";
	records_next(columns->context->arena, &layout->data, &record);
	for (size_t i = 0; i < record.count; i++) {
		double value;

		if (i == 0 && !cell_marks(record.items[i]))
			continue; /* a label */
		if (!read_cell(columns, &record, i, mark, &value) ||
		    !columns_add_row(columns, i + 1, NAN, &value))
			return false;
	}
	return true;
}

bool table_parse_lines(struct columns *columns, const char *text, size_t lines_before)
{
	struct layout layout;
	enum marks mark;

	columns->row_word = "line";
	if (!layout_find(columns->context, (struct records){ text, lines_before },
			 &columns->request, &layout))
		return false;
	if (layout.is_one_line && columns->request.use == TABLE_OF_MEASUREMENTS)
		return read_one_line(columns, &layout);
	return columns_choose(columns, layout.headings) && find_mark(columns, layout.data, &mark) &&
	       read_rows(columns, &layout, mark);
}

bool table_parse_delimited(struct columns *columns, const char *text)
{
	return table_parse_lines(columns, text, 0);
}
