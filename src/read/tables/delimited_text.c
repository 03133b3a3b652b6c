/* Tables whose cells are separated by commas, semicolons, tabs or spaces. */
#include <stdint.h>
#include <string.h>

#include "read/tables/layout.h"

static bool is_chosen(const struct columns *columns, size_t index)
{
	return columns->request.use == TABLE_OF_KEYS || index == columns->value ||
	       index == columns->time;
}

/* The first cell that is a number with only one of the marks settles it. MARK_EITHER if none does.
 */
static enum marks find_mark(struct columns *columns, struct records records)
{
	struct context *context = columns->context;
	struct record record = { 0 };
	struct cell doubt = { 0 };
	size_t line = 0;

	if (records.separator == ',' && !strchr(records.at, '"'))
		return MARK_POINT;
	while (records_next(context->arena, &records, &record)) {
		for (size_t i = 0; i < record.count; i++) {
			struct cell cell = record.items[i];
			enum marks marks = cell_marks(cell);

			if (marks == MARK_POINT ||
			    (marks == MARK_COMMA && memchr(cell.text, ',', cell.length)))
				return marks;
			if (marks && !line && is_chosen(columns, i) &&
			    memchr(cell.text, '.', cell.length) && !cell_is_instant(cell)) {
				doubt = cell;
				line = record.line;
			}
		}
	}
	if (line)
		warning_add(context,
			    "line %zu: the point in '%s' is taken as decimal; if it marks "
			    "thousands, save the table without thousands separators",
			    line, cell_quote(context->arena, doubt));
	return MARK_EITHER;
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

static bool read_row(struct columns *columns, const struct layout *layout,
		     const struct record *record)
{
	double time;

	if (!columns_read_time(columns, record->line, record_cell(record, columns->time), &time))
		return false;
	FOR_EACH(struct table_column, column, columns->rows->columns)
		if (!columns_read_value(columns, record->line, record_cell(record, column->index),
					column))
			return false;
	return check_width(columns->context, layout, record) &&
	       columns_add_row(columns, record->line, time,
			       record_cell(record, columns->interpolation));
}

static bool read_rows(struct columns *columns, struct layout *layout)
{
	struct context *context = columns->context;
	size_t spacing = find_spacing(context->arena, layout->data);
	struct record record = { 0 };

	for (bool is_first = true; records_next(context->arena, &layout->data, &record);
	     is_first = false) {
		/* Above a table with no header, blank lines are only a margin. */
		if (is_first && !layout->has_header)
			record.blank_lines = 0;

		size_t missing = columns->time == NO_COLUMN ?
					 count_missing_rows(layout, &record, spacing) :
					 0;

		for (; missing; missing--)
			columns_add_value(columns, record.line - missing, NAN, NAN);
		if (!read_row(columns, layout, &record))
			return false;
	}
	return true;
}

static bool read_one_line(struct columns *columns, struct layout *layout)
{
	struct heading only = { .has_numbers = true };
	struct record record = { 0 };

	if (!columns_choose(columns, (struct headings){ &only, 1 }))
		return false;
	columns->mark = find_mark(columns, layout->data);
	records_next(columns->context->arena, &layout->data, &record);
	for (size_t i = 0; i < record.count; i++) {
		if (i == 0 && !cell_marks(record.items[i]))
			continue; /* a label */
		columns->rows->columns.items->index = i;
		if (!columns_read_value(columns, record.line, record.items[i],
					columns->rows->columns.items) ||
		    !columns_add_row(columns, i + 1, NAN, cell_of("")))
			return false;
	}
	columns->rows->row_word = "column";
	return true;
}

bool table_parse_lines(struct columns *columns, const char *text, size_t lines_before)
{
	struct layout layout;

	columns->rows->row_word = "line";
	if (!layout_find(columns->context, (struct records){ text, lines_before },
			 &columns->request, &layout))
		return false;
	if (layout.is_one_line && columns->request.use == TABLE_OF_MEASUREMENTS)
		return read_one_line(columns, &layout);
	if (!columns_choose(columns, layout.headings))
		return false;
	columns->mark = find_mark(columns, layout.data);
	return read_rows(columns, &layout);
}

bool table_parse_delimited(struct columns *columns, const char *text)
{
	return table_parse_lines(columns, text, 0);
}
