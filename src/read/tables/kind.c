#include "read/tables/kind.h"

#include <string.h>

#include "base/input.h"
#include "read/tables/columns.h"

enum { SAMPLE_LINES = 400 };

struct census {
	size_t rows, statements;
	bool opens_block, has_rules, ends_in_statement;
};

/* As in [1s:8], which goes on with a timeline. */
static bool begins_with_key(const char *line)
{
	return *line == '[' && line[strcspn(line, ":,]\r\n")] == ':';
}

static void count_line(struct census *census, const char *line, size_t length)
{
	while (length && text_is_space(line[length - 1]))
		length--;
	if (!length || (*line == '#' && line[length - 1] != '{'))
		return;

	size_t mark = strcspn(line, "={}(:\r\n");
	bool is_row =
		(strchr("0123456789+-\",;", *line) || (*line == '.' && text_is_digit(line[1]))) &&
		line[strcspn(line, "=,;\t\r\n")] != '=';
	bool has_braces = memchr(line, '{', length) || memchr(line, '}', length);
	bool has_digits = strcspn(line, "0123456789\r\n") < length;
	bool is_statement = has_braces || text_starts_with(line, "--") || begins_with_key(line) ||
			    (!is_row && (line[mark] == '=' || line[length - 1] == ')' ||
					 (line[length - 1] == ';' && mark < length)));
	bool is_data =
		!is_statement && has_digits && (is_row || strcspn(line, ",;\t\r\n") < length);

	if (is_statement || is_data)
		census->ends_in_statement = is_statement && census->rows <= census->statements;
	census->statements += is_statement;
	census->rows += is_data && line[length - 1] != ',';
	census->opens_block |= line[length - 1] == '{';
	census->has_rules |=
		text_starts_with(line, "@keyframes") || (has_braces && strchr(".:#@", *line));
}

bool text_is_json(const char *text)
{
	const char *start = text_skip_blanks(text);

	if (*start != '{' && *start != '[')
		return false;
	return strchr(*start == '{' ? "\"}" : "{[]-0123456789", *text_skip_blanks(start + 1));
}

bool text_is_markup(const char *text)
{
	const char *start = text_skip_blanks(text);

	return *start == '<' && (text_is_letter(start[1]) || start[1] == '?' || start[1] == '!');
}

static bool is_json_behind_remarks(const char *line)
{
	while (text_starts_with(line, "//") || text_starts_with(line, "```"))
		line = text_skip_blanks(line + strcspn(line, "\r\n"));
	return text_is_json(line);
}

const char *text_seems_to_be(const char *text)
{
	const char *line = text_skip_blanks(text);
	struct census census = { 0 };

	if (text_is_markup(text))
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
	if (is_json_behind_remarks(text_skip_blanks(text)))
		return "JSON behind a comment or a fence, which JSON does not allow";
	return census.has_rules ? "a stylesheet" : "a program";
}
