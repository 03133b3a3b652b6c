#include "read/tables/cells.h"

#include <string.h>
#include <strings.h>

#include "base/display.h"
#include "base/number.h"
#include "base/text.h"
#include "track/colour.h"

enum { LONGEST_NUMBER = 400, QUOTE_WIDTH = 40 };

static bool ends_record(char c)
{
	return !c || c == '\n' || c == '\r';
}

static bool ends_cell(char c, char separator)
{
	return ends_record(c) || c == separator || (separator == ' ' && c == '\t');
}

/* Skips the spaces beside a cell. A tab is not skipped if it is the separator. */
static const char *skip_padding(const char *c, char separator)
{
	while (!ends_record(*c) && text_space_length(c) && (*c != separator || separator == ' '))
		c += text_space_length(c);
	return c;
}

/*
 * Returns the quote that closes the cell which opens at `start`; NULL if the cell only happens to
 * begin with one.
 */
static const char *closing_quote(const char *start, char separator)
{
	const char *quote = strchr(start + 1, '"');

	while (quote && quote[1] == '"')
		quote = strchr(quote + 2, '"');
	if (!quote)
		return NULL;

	bool is_last = ends_cell(quote[1], separator) ||
		       ends_cell(*skip_padding(quote + 1, separator), separator);

	return is_last ? quote : NULL;
}

static struct cell trim(const char *start, const char *end)
{
	while (start < end && text_space_length(start))
		start += text_space_length(start);
	while (end > start) {
		if (text_is_space(end[-1]))
			end--;
		else if (end - start > 1 && text_space_length(end - 2) == 2)
			end -= 2;
		else
			break;
	}
	return (struct cell){ start, (size_t)(end - start) };
}

/* Between spaces, a unit in brackets stays with its heading, and AM or PM with its time. */
static bool comes_before_unit(const char *start, const char *c)
{
	if (*c != ' ')
		return false;
	if (text_is_letter(*start))
		return c[1] == '(' || c[1] == '[';
	return (text_lower(c[1]) == 'a' || text_lower(c[1]) == 'p') && text_lower(c[2]) == 'm' &&
	       ends_cell(c[3], ' ') && memchr(start, ':', (size_t)(c - start));
}

/* A call such as steps(4, end) is one cell, though it has no quotes. */
static const char *skip_arguments(const char *opening)
{
	size_t length = strcspn(opening + 1, "()\"\r\n");

	return opening[1 + length] == ')' ? opening + length + 2 : opening + 1;
}

static struct cell read_cell(struct records *records)
{
	char separator = records->separator;
	const char *start = skip_padding(records->at, separator);
	const char *end = *start == '"' ? closing_quote(start, separator) : NULL;

	if (end) {
		start++;
		for (const char *c = start; c < end; c++)
			records->lines += text_ends_line(c);
		records->at = skip_padding(end + 1, separator);
		return trim(start, end);
	}
	end = start;
	while (!ends_cell(*end, separator) || comes_before_unit(start, end))
		end = *end == '(' && text_is_letter(*start) ? skip_arguments(end) : end + 1;
	records->at = skip_padding(end, separator);
	return trim(start, end);
}

/* A spreadsheet's errors, such as #N/A and #DIV/0!, only look like comments. */
static bool starts_comment(const char *c)
{
	if (*c != '#')
		return false;

	const char *after = c + 1 + strspn(c + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
	bool is_error = after > c + 1 && *after && strchr("/!?", *after);

	return !is_error;
}

enum line_kind { LINE_BLANK, LINE_EMPTY_ROW, LINE_COMMENT, LINE_CELLS };

static enum line_kind read_record(struct arena *arena, struct records *records,
				  struct record *record)
{
	const char *line = records->at, *start = skip_padding(line, ' ');

	record->count = 0;
	record->line = records->lines + 1;
	if (starts_comment(start))
		records->at = start + strcspn(start, "\r\n");
	while (!ends_record(*records->at)) {
		ARENA_APPEND(arena, record, read_cell(records));
		records->at += *records->at == records->separator;
	}

	/* A line of tabs is an empty row if tabs separate the cells, and blank otherwise. */
	bool has_tabs =
		records->separator == '\t' && record->count && start > line && start[-1] == '\t';
	bool is_blank = start >= records->at && !has_tabs;

	if (*records->at)
		records->at += text_ends_line(records->at) ? 1 : 2;
	records->lines++;
	while (record->count && !record->items[record->count - 1].length)
		record->count--;
	/* A spreadsheet puts a comment in quotes if it has a separator in it. */
	if (starts_comment(start) || (record->count == 1 && starts_comment(record->items[0].text)))
		return LINE_COMMENT;
	if (record->count)
		return LINE_CELLS;
	return is_blank ? LINE_BLANK : LINE_EMPTY_ROW;
}

bool records_next(struct arena *arena, struct records *records, struct record *record)
{
	record->blank_lines = record->empty_rows = 0;
	while (*records->at) {
		enum line_kind kind = read_record(arena, records, record);

		if (kind == LINE_CELLS)
			return true;
		record->blank_lines += kind == LINE_BLANK;
		record->empty_rows += kind == LINE_EMPTY_ROW;
	}
	record->count = 0;
	return false;
}

struct cell cell_of(const char *string)
{
	return (struct cell){ string, strlen(string) };
}

bool cell_is(struct cell cell, const char *string)
{
	return cell.length == strlen(string) && memcmp(cell.text, string, cell.length) == 0;
}

const char *cell_quote(struct arena *arena, struct cell cell)
{
	return display_excerpt(arena, cell.text, cell.length, QUOTE_WIDTH);
}

/* Returns the length of the choice that the text begins with, or 0. */
static size_t match_any(const char *c, const char *end, const char *const *choices)
{
	for (; *choices; choices++)
		if (*c == **choices && (size_t)(end - c) >= strlen(*choices) &&
		    memcmp(c, *choices, strlen(*choices)) == 0)
			return strlen(*choices);
	return 0;
}

/* Copies the whole part, without the marks between its groups of three. Returns where it ends. */
static const char *copy_whole_part(const char *c, const char *end, enum marks mark, char **out)
{
	const char *const groupers[] = {
		mark == MARK_COMMA ? "." : ",", " ", "'", "\u00a0", "\u202f", "\u2019", NULL
	};
	const char *start = c;
	size_t gap;

	while (c < end && text_is_digit(*c))
		*(*out)++ = *c++;
	if (c == start || c - start > 3 || *start == '0')
		return c;
	while (c < end && (gap = match_any(c, end, groupers))) {
		const char *group = c + gap, *after = group;

		while (after < end && text_is_digit(*after))
			after++;
		if (after - group != 3)
			break;
		memcpy(*out, group, 3);
		*out += 3;
		c = after;
	}
	return c;
}

bool cell_number(struct cell cell, enum marks mark, bool seconds, double *value)
{
	static const char *const minuses[] = { "-", "\u2212", "\u2013", NULL };
	const char *c = cell.text, *end = c + cell.length;
	char plain[LONGEST_NUMBER + 1], *out = plain;

	if (!cell.length || cell.length > LONGEST_NUMBER)
		return false;

	size_t sign = match_any(c, end, minuses);

	if (sign)
		*out++ = '-';
	c += sign ? sign : *c == '+';
	if (c == end || *c == '-' || *c == '+')
		return false;
	c = copy_whole_part(c, end, mark, &out);
	while (c < end) {
		size_t minus = match_any(c, end, minuses); /* An exponent may have one. */

		if (*c == (mark == MARK_COMMA ? '.' : ','))
			return false;
		if (minus)
			*out++ = '-';
		else
			*out++ = (char)(*c == ',' ? '.' : *c);
		c += minus ? minus : 1;
	}
	*out = '\0';
	return (seconds ? number_scan_seconds(plain, value) : number_scan(plain, value)) == out;
}

const char *cell_take_unit(struct cell *cell)
{
	static const char *const units[] = { "", "%", "px", "deg", "\u00b0" };

	for (size_t i = 1;
	     cell->length && !text_is_digit(cell->text[cell->length - 1]) && i < COUNT_OF(units);
	     i++) {
		size_t length = strlen(units[i]);

		if (cell->length > length &&
		    memcmp(cell->text + cell->length - length, units[i], length) == 0) {
			*cell = trim(cell->text, cell->text + cell->length - length);
			return units[i];
		}
	}
	return units[0];
}

bool cell_is_missing(struct cell cell)
{
	return !cell.length || cell_is(cell, "NA") || cell_is(cell, "#N/A") ||
	       (cell.length == strlen("nan") && strncasecmp(cell.text, "nan", cell.length) == 0);
}

enum marks cell_marks(struct cell cell)
{
	double value;

	if (cell.length && (cell_is_missing(cell) || cell_is_instant(cell)))
		return MARK_EITHER;
	cell_take_unit(&cell);

	bool with_point = cell_number(cell, MARK_POINT, true, &value);

	if (!memchr(cell.text, ',', cell.length) && !memchr(cell.text, '.', cell.length))
		return with_point ? MARK_EITHER : 0;
	return (with_point ? MARK_POINT : 0) |
	       (cell_number(cell, MARK_COMMA, true, &value) ? MARK_COMMA : 0);
}

bool cell_colour(struct cell cell, double colour[COLOUR_WIDTH])
{
	return cell.length && *cell.text == '#' &&
	       colour_from_hex(cell.text + 1, cell.length - 1, colour);
}
