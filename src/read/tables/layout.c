/* Tells the titles, the header and the rows of delimited text apart. */
#include <string.h>

#include "read/tables/columns.h"

/* Returns the last line of the commonest shape. A line of several numbers alone counts double. */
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

/* Says whether a line has a cell above each column of numbers. Spaces cannot mark empty cells. */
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

/* Says whether a line has all the numbers of a row, and is not a title with numbers in it. */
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

/* Says whether a line that is above the first whole row, and below any header, is a damaged row. */
static bool is_faulty_row(const struct line *line, const struct parts *parts)
{
	struct cell first = record_cell(&line->record, parts->typical->first_number);
	bool has_label = first.length && (text_is_letter(*first.text) || *first.text & 0x80 ||
					  cell_is_instant(first));

	if (parts->header)
		return line->numbers > 0 || begins_like(line, parts->typical);
	return !is_prose(line) && (begins_like(line, parts->typical) ||
				   (line->numbers && !has_label &&
				    line->record.count == parts->typical->record.count));
}

/*
 * Damaged rows may come before the first whole one. They count as data, so that they are refused.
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
		warning_add(context, "line %zu is taken as a title, although it has a number in it",
			    data[-1].record.line);
	parts->data = data;
}

/* A column is text only if it has no number in any row, so the survey may read the whole table. */
static void survey(struct arena *arena, struct records rows, struct table_columns columns)
{
	struct record record = { 0 };

	for (size_t settled = 0; settled < columns.count && records_next(arena, &rows, &record);) {
		for (size_t i = 0; i < record.count && i < columns.count; i++) {
			settled -= columns.items[i].contents > HOLDS_TEXT;
			column_survey(&columns.items[i], record.items[i]);
			settled += columns.items[i].contents > HOLDS_TEXT;
		}
	}
}

/*
 * numpy and gnuplot put the header in a comment. The comment just above the rows is taken for one
 * if it is as wide as they are and names the time. Between spaces, prose could do that by chance,
 * so there the time must come first.
 */
static struct record find_header_in_comment(struct arena *arena, const struct parts *parts)
{
	struct records comment = { "", 0, parts->data->before.separator };
	struct record record = { 0 };

	for (const char *c = parts->data->before.at; *(c = text_skip_blanks(c)) == '#';
	     c += strcspn(c, "\r\n"))
		comment.at = arena_copy(arena, c + 1, strcspn(c + 1, "\r\n"));
	records_next(arena, &comment, &record);
	for (size_t i = 0; record.count > 1 && record.count == parts->typical->record.count &&
			   i < (comment.separator == ' ' ? 1 : record.count);
	     i++)
		if (heading_rank_as_time(record.items[i]) || heading_counts_frames(record.items[i]))
			return record;
	return (struct record){ 0 };
}

static struct table_columns list_columns(struct arena *arena, const struct record *names,
					 const struct parts *parts)
{
	bool has_units = parts->header && parts->header + 1 < parts->data;
	const struct record *units = has_units ? &parts->header[1].record : &(struct record){ 0 };
	size_t count = names->count ? names->count : parts->typical->record.count;
	struct table_columns columns = { 0 };

	for (const struct line *line = parts->data; line < parts->end; line++)
		if (line->record.count > count && line->numbers == parts->typical->numbers &&
		    line->words)
			count = line->record.count; /* Some rows have a remark beside them. */
	for (size_t i = 0; i < count; i++)
		ARENA_APPEND(
			arena, &columns,
			((struct table_column){ record_cell(names, i), record_cell(units, i) }));
	survey(arena, parts->data->before, columns);
	return columns;
}

/*
 * Says whether "0,5" is one number. Each line must be one, and something must show that the table
 * has no times: a lone known heading, --fps, or cells such as the "05" of "0,05".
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
	bool has_frame_rate = request->use == TABLE_OF_MEASUREMENTS &&
			      request->frame_rate.rows > 0 && !request->columns;

	return words <= has_header && !has_wide_header &&
	       (has_known_heading || has_frame_rate || (zeros && first_zeros > 1));
}

bool layout_find(struct context *context, const char *text, const struct table_request *request,
		 struct layout *layout)
{
	struct records records = { text };

	if (!separator_find(context, &records))
		return false;

	struct lines lines = lines_split(context->arena, records);

	if (records.separator == ',') {
		struct lines unsplit =
			lines_split(context->arena, (struct records){ text, 0, '\t' });

		if (is_one_column(request, unsplit, lines))
			lines = unsplit;
	}
	lines = skip_to_sure_header(request, lines);

	struct parts parts = { .typical = typical_line(lines) };

	if (!parts.typical) {
		error_usage(context, "the table has no rows of numbers");
		if (strstr(text, "\":"))
			error_hint(context,
				   "JSON must begin with { or [, and cannot have comments");
		return false;
	}
	parts.end = lines.items + lines.count;
	find_parts(context, request, lines.items, &parts);

	struct record names = parts.header ? parts.header->record :
					     find_header_in_comment(context->arena, &parts);

	*layout = (struct layout){ parts.data->before, list_columns(context->arena, &names, &parts),
				   names.count,
				   !names.count && parts.data + 1 == parts.end &&
					   parts.data->numbers > 2 };
	return true;
}
