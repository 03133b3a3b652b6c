/* Tables whose cells are separated by commas, semicolons, tabs or spaces. */
#include <stdint.h>
#include <string.h>

#include "base/number.h"
#include "read/tables/columns.h"

static bool is_chosen(const struct table_reader *reader, size_t index)
{
	return reader->request.use == TABLE_OF_KEYS || index == reader->value ||
	       index == reader->time;
}

/* The first number that can have only one decimal mark settles it. If none does, it is either. */
static enum marks find_mark(struct table_reader *reader, struct records records)
{
	struct context *context = reader->context;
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
			if (marks && !line && is_chosen(reader, i) &&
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
	for (size_t i = layout->columns.count; i < record->count; i++) {
		if (cell_marks(record->items[i])) {
			error_usage(context,
				    "line %zu has %zu cells, but the table has %zu columns",
				    record->line, record->count, layout->columns.count);
			if (layout->data.separator == ',')
				error_hint(context, "decimal commas need quotes around them, or "
						    "semicolons between the cells");
			return false;
		}
	}
	return true;
}

/*
 * In a table with no times, an empty row still advances one frame. In a single column so does a
 * blank line, apart from the `spacing` lines that stand between all the rows.
 */
static size_t count_missing_rows(const struct layout *layout, const struct record *record,
				 size_t spacing)
{
	bool counts_blanks = layout->columns.count == 1 && record->blank_lines > spacing;

	return record->empty_rows +
	       (counts_blanks ? (record->blank_lines - spacing) / (spacing + 1) : 0);
}

/* Returns the fewest blank lines between two rows. */
static size_t find_spacing(struct arena *arena, struct records records)
{
	struct record record = { 0 };
	size_t spacing = SIZE_MAX;

	records_next(arena, &records, &record);
	while (spacing && records_next(arena, &records, &record))
		spacing = record.blank_lines < spacing ? record.blank_lines : spacing;
	return spacing;
}

/*
 * Nearly every row of a long table is one bare number for each column. This reads such a row into
 * `cells` and the reader's `row`, with no splitting. It leaves any other row where it is.
 */
static bool scan_bare_row(struct table_reader *reader, struct layout *layout, double *cells)
{
	const char *c = layout->data.at;

	for (size_t i = 0; i < layout->columns.count; i++)
		if ((i && *c++ != layout->data.separator) || !(c = number_scan(c, &cells[i])))
			return false;
	c += *c == '\r';
	if (*c != '\n' || reader->mark == MARK_COMMA || reader->interpolation != NO_COLUMN ||
	    reader->clock_has_hours)
		return false;
	FOR_EACH(const struct table_column, column, reader->rows->columns) {
		if (column->contents == HOLDS_COLOURS ||
		    (column->unit ? *column->unit : cells[column->index] != 0))
			return false;
		reader->row[column->slot] = cells[column->index];
	}
	reader->row[0] = reader->time == NO_COLUMN ? NAN : cells[reader->time];
	reader->place = ++layout->data.lines;
	layout->data.at = c + 1;
	return true;
}

static bool read_rows(struct table_reader *reader, struct layout *layout)
{
	struct context *context = reader->context;
	size_t spacing = find_spacing(context->arena, layout->data);
	double *cells = ARENA_NEW(context->arena, double, layout->columns.count);
	struct record record = { 0 };

	for (bool is_first = true;; is_first = false) {
		if (scan_bare_row(reader, layout, cells)) {
			if (!row_keep(reader, (struct cell){ 0 }))
				return false;
			continue;
		}
		if (!records_next(context->arena, &layout->data, &record))
			return true;
		/* Above a table with no header, blank lines are only a margin. */
		if (is_first && !layout->has_header)
			record.blank_lines = 0;
		for (size_t missing = count_missing_rows(layout, &record, spacing);
		     missing && reader->time == NO_COLUMN; missing--)
			row_read(reader, &(struct record){ .line = record.line - missing });
		if (!check_width(context, layout, &record) || !row_read(reader, &record))
			return false;
	}
}

/* Reads each cell of a line as a row, after any label at its start. */
static bool read_one_line(struct table_reader *reader, struct records line)
{
	struct record record = { 0 };

	records_next(reader->context->arena, &line, &record);
	for (size_t i = cell_marks(record.items[0]) ? 0 : 1; i < record.count; i++) {
		reader->rows->columns.items->index = i;
		if (!row_read(reader, &record))
			return false;
	}
	return true;
}

bool table_parse_delimited(struct table_reader *reader, const char *text)
{
	struct context *context = reader->context;
	struct table_column only = { .contents = HOLDS_NUMBERS };
	struct layout layout;

	if (!layout_find(context, text, &reader->request, &layout))
		return false;
	if (layout.is_one_line && reader->request.use == TABLE_OF_KEYS) {
		error_usage(context, "one line of %zu numbers is neither a curve nor a table",
			    layout.columns.count);
		return error_hint(context, "a cubic Bezier is four numbers with commas, as in 0.4, "
					   "0, 0.2, 1; a table has a line for each time");
	}

	bool is_list = layout.is_one_line && reader->request.use == TABLE_OF_MEASUREMENTS;

	if (!columns_choose(reader, is_list ? (struct table_columns){ &only, 1 } : layout.columns))
		return false;
	reader->mark = find_mark(reader, layout.data);
	return is_list ? read_one_line(reader, layout.data) : read_rows(reader, &layout);
}
