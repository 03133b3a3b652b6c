/* Tells a table from other text that happens to have numbers in it. */
#include <string.h>

#include "input/input.h"
#include "table/columns.h"

enum { SAMPLE_LINES = 400 };

struct census {
	size_t rows, statements;
	bool opens_block, has_rules, ends_in_statement;
};

static void count_line(struct census *census, const char *line, size_t length)
{
	size_t mark = 0;

	while (length && text_is_space(line[length - 1]))
		length--;
	if (!length || (*line == '#' && line[length - 1] != '{'))
		return;
	while (mark < length && !strchr("={}(:", line[mark]))
		mark++;

	bool is_row = strchr("0123456789+-\"", *line) || (*line == '.' && text_is_digit(line[1])) ||
		      strchr(",;", *line);
	bool has_braces = memchr(line, '{', length) || memchr(line, '}', length);
	bool has_digits = strcspn(line, "0123456789") < length;
	bool is_statement = has_braces || text_starts_with(line, "--") ||
			    (!is_row && (line[mark] == '=' || line[length - 1] == ')' ||
					 (line[length - 1] == ';' && mark < length)));

	census->ends_in_statement = is_statement && census->rows <= census->statements;
	census->statements += is_statement;
	census->rows += !is_statement && has_digits;
	census->opens_block |= line[length - 1] == '{';
	census->has_rules |=
		text_starts_with(line, "@keyframes") || (has_braces && strchr(".:#@", *line));
}

const char *text_seems_to_be(const char *text)
{
	const char *line = text_skip_blanks(text);
	struct census census = { 0 };

	if (*line == '<' && (text_is_letter(line[1]) || line[1] == '?' || line[1] == '!'))
		return "markup";
	if (text_is_json(text))
		return NULL;
	for (int i = 0; *line && i < SAMPLE_LINES; i++) {
		size_t length = strcspn(line, "\r\n");

		count_line(&census, line, length);
		line = text_skip_blanks(line + length);
	}
	/* Titles may look like statements, but then the rows come after them. */
	if (!census.opens_block && !census.ends_in_statement && !text_is_array(text))
		return NULL;
	return census.has_rules ? "a stylesheet" : "a program";
}
