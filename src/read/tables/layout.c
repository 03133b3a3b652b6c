/* Tells the titles, the header and the rows of delimited text apart. */
#include <string.h>

#include "read/tables/columns.h"

/*
 * Returns the last line of the commonest shape. A line with several numbers counts double.
 */
static const struct line *typical_line(struct lines lines)
{
	const struct line *typical = NULL;
	size_t most = 0;

	FOR_EACH(const struct line, line, lines) {
		size_t alike = 0;

		FOR_EACH(const struct line, other, lines)
			alike += other->numbers == line->numbers &&
				 other->first_number == line->first_number;
		alike *= line->numbers > 1 && !line->words ? 2 : 1;
		if (line->numbers && alike >= most) {
			most = alike;
			typical = line;
		}
	}
	return typical;
}

/* Between spaces, a title such as "Run 3" splits into cells as a row does. */
static bool is_prose(const struct line *line)
{
	return line->before.separator == ' ' && line->words && line->numbers;
}

static size_t count_known(const struct table_request *request, const struct line *line)
{
	size_t known = 0;

	for (size_t i = 0; i < line->record.count; i++)
		known += heading_is_known(request, line->record.items[i]);
	return known;
}

/*
 * Above a line with two known headings there are only titles, unless a row of numbers comes first.
 */
static struct lines skip_to_sure_header(const struct table_request *request, struct lines lines)
{
	FOR_EACH(struct line, line, lines) {
		if (!line->words && line->numbers > 1)
			break;
		if (count_known(request, line) > 1)
			return (struct lines){ line, lines.count - (size_t)(line - lines.items) };
	}
	return lines;
}

/* Whether a line has a cell above each column of numbers. Spaces cannot mark empty cells. */
static bool spans_the_numbers(const struct line *line, const struct line *typical)
{
	if (line->before.separator == ' ')
		return line->record.count == typical->record.count;
	return line->record.count >= typical->first_number + typical->numbers;
}

static bool begins_like(const struct line *line, const struct line *typical)
{
	struct cell own = record_cell(&line->record, typical->first_number);

	/* A title may be a date. */
	if (cell_is_instant(own) &&
	    !cell_is_instant(record_cell(&typical->record, typical->first_number)))
		return false;
	return cell_marks(own) && (line->record.count > 1 || typical->record.count == 1);
}

/* A header has no numbers, unless its headings are known ones, as in "t,1,2". */
static bool could_be_header(const struct line *line, size_t known, const struct line *typical,
			    bool is_just_above)
{
	if (known > 1)
		return true;
	return spans_the_numbers(line, typical) &&
	       ((!line->numbers && !begins_like(line, typical)) || (known && is_just_above));
}

/*
 * The header is the line above the data that has the most known headings, or the last of equals.
 */
static const struct line *find_header(const struct table_request *request, const struct line *top,
				      const struct line *data, const struct line *typical)
{
	const struct line *header = NULL;
	size_t most_known = 0;

	for (const struct line *line = top; line < data; line++) {
		size_t known = count_known(request, line);

		if (could_be_header(line, known, typical, line + 1 == data) &&
		    known >= most_known) {
			most_known = known;
			header = line;
		} else if (!most_known && is_prose(line)) {
			header = NULL; /* what stands above a title is a title too */
		}
	}
	return header;
}

/* Whether a line has all the numbers of a row, and is not a title with numbers in it. */
static bool is_whole_row(const struct line *line, const struct line *typical)
{
	return begins_like(line, typical) && line->numbers >= typical->numbers &&
	       !(is_prose(line) && line->words > typical->words);
}

/* The parts of a table, among its lines. */
struct parts {
	const struct line *header; /* or NULL */
	const struct line *data, *end;
	const struct line *typical;
};

/* Judges a line that is above the first whole row, and below any header. */
static bool is_faulty_row(const struct line *line, const struct parts *parts)
{
	if (parts->header)
		return line->numbers > 0 || begins_like(line, parts->typical);
	return begins_like(line, parts->typical) && !is_prose(line);
}

/*
 * Rows at fault may come before the first whole one. They are data, so that the fault is reported.
 */
static void find_parts(struct context *context, const struct table_request *request,
		       const struct line *top, struct parts *parts)
{
	const struct line *data = top;

	while (!is_whole_row(data, parts->typical))
		data++;
	parts->header = find_header(request, top, data, parts->typical);
	for (const struct line *line = parts->header ? parts->header + 1 : top; line < data; line++)
		if (is_faulty_row(line, parts))
			data = line;
	if (!parts->header && data > top && data[-1].numbers &&
	    data[-1].record.count <= parts->typical->record.count + 1)
		warning_add(context, "line %zu is not a whole row of numbers, and is skipped",
			    data[-1].record.line);
	parts->data = data;
}

static struct table_columns list_columns(struct arena *arena, const struct parts *parts)
{
	static const struct record none = { 0 };
	const struct record *names = parts->header ? &parts->header->record : &none;
	bool has_units = parts->header && parts->header + 1 < parts->data;
	const struct record *units = has_units ? &parts->header[1].record : &none;
	struct table_columns columns = { .count = parts->header ? names->count :
								  parts->typical->record.count };
	struct records rest = parts->data->before;
	struct record record = { 0 };

	for (const struct line *line = parts->data; line < parts->end; line++)
		if (line->record.count > columns.count &&
		    line->numbers == parts->typical->numbers && line->words)
			columns.count = line->record.count; /* a remark beside some rows */
	columns.items = ARENA_NEW(arena, struct table_column, columns.count);
	for (size_t i = 0; i < columns.count; i++)
		columns.items[i] =
			(struct table_column){ record_cell(names, i), record_cell(units, i) };

	/* The survey goes on past the sample of lines only for columns that are still empty. */
	for (size_t row = 0, filled = 0, sample = (size_t)(parts->end - parts->data);
	     (row < sample || filled < columns.count) && records_next(arena, &rest, &record);
	     row++) {
		for (size_t i = 0; i < record.count && i < columns.count; i++) {
			struct table_column *column = &columns.items[i];
			bool was_filled = column->is_filled;

			if (!was_filled || (row < sample && !column->has_numbers))
				column_survey(column, record.items[i]);
			filled += column->is_filled && !was_filled;
		}
	}
	return columns;
}

/*
 * Whether "0,5" is one number. Each line must be one, and something must show that there are values
 * alone: a lone known heading, --fps, or cells such as the "05" of "0,05".
 */
static bool is_one_column(const struct table_request *request, struct lines unsplit,
			  struct lines split)
{
	size_t words = 0, zeros = 0, first_zeros = 0;

	FOR_EACH(const struct line, line, unsplit)
		words += !line->numbers;
	FOR_EACH(const struct line, line, split) {
		struct cell first = record_cell(&line->record, 0);
		struct cell second = record_cell(&line->record, 1);

		zeros +=
			second.length > 1 && second.text[0] == '0' && text_is_digit(second.text[1]);
		first_zeros += first.length == 1 && first.text[0] == '0';
	}

	bool has_header = split.count && !split.items->numbers;
	bool has_wide_header = has_header && split.items->record.count > 1;
	bool has_known_heading = has_header && count_known(request, split.items);
	bool is_paced = request->use == TABLE_OF_MEASUREMENTS && request->frame_rate.rows > 0 &&
			!request->columns;

	return words <= has_header && !has_wide_header &&
	       (has_known_heading || is_paced || (zeros && first_zeros > 1));
}

bool layout_find(struct context *context, struct records records,
		 const struct table_request *request, struct layout *layout)
{
	if (!separator_find(context, &records))
		return false;

	struct lines lines = lines_split(context->arena, records);

	if (records.separator == ',') {
		struct lines unsplit = lines_split(
			context->arena, (struct records){ records.at, records.lines, '\t' });

		if (is_one_column(request, unsplit, lines))
			lines = unsplit;
	}
	lines = skip_to_sure_header(request, lines);

	struct parts parts = { .typical = typical_line(lines) };

	if (!parts.typical) {
		error_usage(context, "the table has no rows of numbers");
		if (strstr(records.at, "\":"))
			error_hint(context,
				   "JSON must begin with { or [, and cannot have comments");
		return false;
	}
	parts.end = lines.items + lines.count;
	find_parts(context, request, lines.items, &parts);
	layout->data = parts.data->before;
	layout->has_header = parts.header;
	layout->columns = list_columns(context->arena, &parts);
	layout->is_one_line =
		!parts.header && parts.data + 1 == parts.end && parts.data->numbers > 2;
	return true;
}
