/* An array in source code: C's, Java's and C#'s `= { ... }`, or a script's `= [ ... ]`. */
#include <stdlib.h>
#include <string.h>

#include "base/input.h"
#include "base/number.h"
#include "read/tables/columns.h"

struct source {
	struct columns *columns;
	const char *text, *at;
	size_t rows;
};

/* Past spaces, comments and lines for the preprocessor. */
static const char *skip_idle(const char *c)
{
	for (;;) {
		if (text_starts_with(c, "/*"))
			c = strstr(c + 2, "*/") ? strstr(c + 2, "*/") + 2 : c + strlen(c);
		else if (text_starts_with(c, "//") || *c == '#')
			c += strcspn(c, "\r\n");
		else if (text_space_length(c))
			c += text_space_length(c);
		else
			return c;
	}
}

static bool starts_element(const char *c)
{
	return text_is_digit(*c) || (*c && strchr("+-.{[", *c));
}

/*
 * The bracket that opens the first array: after "=", "]" or "Of", and before an element. Or NULL.
 */
static const char *find_opening(const char *text)
{
	bool is_assigned = false, may_open = true;

	for (const char *c = skip_idle(text); *c; c = skip_idle(c + 1)) {
		bool opens = *c == '{' || (is_assigned && (*c == '[' || *c == '('));

		if (opens && may_open && starts_element(skip_idle(c + 1)))
			return c;
		if (text_is_digit(*c) && (c == text || c[-1] == '\n' || c[-1] == '\r'))
			return NULL; /* a row of a table */
		is_assigned = *c == '=' || (is_assigned && *c != ';');
		may_open = *c == '=' || *c == ']' || (is_assigned && strchr("(&!", *c)) ||
			   (c > text && text_starts_with(c - 1, "Of"));
	}
	return NULL;
}

bool text_is_array(const char *text)
{
	const char *opening = find_opening(text);

	if (!opening || *opening == '{')
		return opening;

	/* A title such as "range = [0, 1]" has the numbers of a table below it. */
	const char *closing = strrchr(opening, *opening == '[' ? ']' : ')');

	return !closing || !strpbrk(closing, "0123456789");
}

static bool accept(struct source *source, const char *any)
{
	if (!*source->at || !strchr(any, *source->at))
		return false;
	source->at = skip_idle(source->at + 1);
	return true;
}

static bool refuse(struct source *source, const char *wanted)
{
	struct context *context = source->columns->context;

	if (!*source->at)
		return error_usage(context, "the array is never closed");
	return error_usage(
		context, "line %zu: expected %s in the array, not '%s'",
		input_line_of(source->text, source->at), wanted,
		cell_quote(context->arena,
			   (struct cell){ source->at, 1 + strcspn(source->at + 1, ",\r\n") }));
}

/* number = (decimal | "0x" hexadecimal) [suffix] ["- 1"], the last as in INT32_MIN */
static bool read_number(struct source *source, double *value)
{
	const char *digits = source->at + (*source->at == '-'), *end;

	if (digits[0] == '0' && text_lower(digits[1]) == 'x') {
		char *after;

		*value = (double)strtoll(source->at, &after, 16);
		end = after;
	} else {
		end = number_scan(source->at, value);
	}
	if (!end)
		return refuse(source, "a number");
	end += strspn(end, "fFdDuUlL");
	if (text_starts_with(end, " - 1,")) {
		*value -= 1;
		end += strlen(" - 1");
	}
	source->at = skip_idle(end);
	return true;
}

/* After a number in a row: whether another follows, and not just a last comma. */
static bool has_more_cells(struct source *source)
{
	return accept(source, ",") && starts_element(source->at);
}

/* The first row shows how many columns there are. The source stays where it is. */
static bool choose_columns(struct source source, bool is_nested)
{
	struct headings headings = { 0 };
	struct heading heading = { .has_numbers = true };
	double number;

	do
		ARENA_APPEND(source.columns->context->arena, &headings, heading);
	while (is_nested && read_number(&source, &number) && has_more_cells(&source));
	return columns_choose(source.columns, headings);
}

/* row = number | "{" number {"," number} "}" */
static bool read_row(struct source *source)
{
	struct columns *columns = source->columns;
	bool is_nested = accept(source, "{[(");
	double time = NAN, value = NAN, number;
	size_t column = 0;

	if (source->rows == 0 && !choose_columns(*source, is_nested))
		return false;
	source->rows++;
	do {
		if (!read_number(source, &number))
			return false;
		if (column == columns->time)
			time = number;
		if (column == columns->value)
			value = number;
		column++;
	} while (is_nested && has_more_cells(source));
	if (is_nested && !accept(source, "}])"))
		return refuse(source, "the end of a row");
	return columns_add_value(columns, source->rows, time, value);
}

bool table_parse_array(struct columns *columns, const char *text)
{
	struct source source = { columns, text, skip_idle(find_opening(text) + 1) };

	columns->rows->row_word = "element";
	while (!accept(&source, "}])")) {
		if (!read_row(&source))
			return false;
		if (!accept(&source, ",") && !(*source.at && strchr("}])", *source.at)))
			return refuse(&source, "a comma");
	}
	if (find_opening(source.at))
		warning_add(columns->context,
			    "only the first array is read; there is another on line %zu",
			    input_line_of(text, find_opening(source.at)));
	return true;
}
