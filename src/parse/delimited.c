/* Tables whose cells are parted by commas, semicolons, tabs or spaces. */
#include <string.h>

#include "parse/layout.h"

static const char *quote(struct context *context, struct cell cell)
{
	return text_excerpt(context->arena, cell.text, cell.length, 40);
}

/* The first cell that is a number with only one of the marks settles it for the whole table. */
static bool find_mark(struct columns *columns, struct records records, enum marks *mark)
{
	struct context *context = columns->context;
	struct record record = { 0 };
	struct cell doubtful = { 0 };
	size_t doubtful_line = 0;

	*mark = MARK_POINT;
	if (!strchr(records.at, records.separator == ',' ? '"' : ','))
		return true;
	while (records_next(context->arena, &records, &record)) {
		for (size_t i = 0; i < record.count; i++) {
			struct cell cell = record.items[i];
			enum marks marks = cell_marks(cell);

			if (marks == MARK_POINT ||
			    (marks == MARK_COMMA && memchr(cell.text, ',', cell.length))) {
				*mark = marks;
				return true;
			}
			if (marks && !doubtful_line &&
			    (i == columns->time || i == columns->value) &&
			    memchr(cell.text, ',', cell.length)) {
				doubtful = cell;
				doubtful_line = record.line;
			}
		}
	}
	if (!doubtful_line)
		return true;
	error_usage(context,
		    "line %zu: '%s' is ambiguous: its comma could mark decimals or thousands",
		    doubtful_line, quote(context, doubtful));
	return error_hint(context,
			  "save the table with decimal points, or without thousands separators");
}

static bool read_cell(struct columns *columns, const struct record *record, size_t column,
		      enum marks mark, double *value)
{
	struct context *context = columns->context;
	struct cell cell = record_cell(record, column);
	bool seconds = column == columns->time && columns->time_unit == 1;

	*value = NAN;
	if (!cell.length || cell_number(cell, mark, seconds, value))
		return true;
	error_usage(context, "line %zu, column %zu: '%s' is not a number", record->line, column + 1,
		    quote(context, cell));
	if (cell_number(cell, MARK_EITHER ^ mark, seconds, value))
		error_hint(context, "elsewhere in the table the decimal mark is a %s",
			   mark == MARK_POINT ? "point" : "comma");
	return false;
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
			return layout->data.separator == ',' &&
			       error_hint(context, "decimal commas need quotes around them, or "
						   "semicolons between the cells");
		}
	}
	return true;
}

bool table_parse_delimited(struct columns *columns, const char *text)
{
	struct context *context = columns->context;
	struct record record = { 0 };
	struct layout layout;
	enum marks mark;

	columns->row_word = "line";
	if (!layout_find(context, text, columns->request, &layout) ||
	    !columns_choose(columns, layout.headings) || !find_mark(columns, layout.data, &mark))
		return false;
	while (records_next(context->arena, &layout.data, &record)) {
		double time, value;

		if (!read_cell(columns, &record, columns->time, mark, &time) ||
		    !read_cell(columns, &record, columns->value, mark, &value) ||
		    !check_width(context, &layout, &record) ||
		    !columns_add_row(columns, record.line, time, value))
			return false;
	}
	return true;
}
