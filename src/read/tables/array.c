/* An array in source code: C's, Java's and C#'s `= { ... }`, or a script's `= [ ... ]`. */
#include <stdlib.h>
#include <string.h>

#include "base/input.h"
#include "base/lexer.h"
#include "read/tables/columns.h"

/* An array is recognised if it opens within this many bytes of the start. */
enum { HEAD_BYTES = 32 << 10 };

static bool holds_elements(const struct token *group)
{
	const struct token *first = tokens_first(token_inside(group));

	return token_has_kind(first, TOKEN_NUMBER) || token_is_group(first, '{') ||
	       token_is_group(first, '[');
}

/*
 * Returns the first array that begins at or after `from`, or NULL. Its bracket comes first of all,
 * or after "=", "]" or a name such as arrayOf, and only a brace can do without an assignment.
 */
static const struct token *find_array(struct tokens tokens, const char *from, bool is_assigned)
{
	bool may_open = true;

	EACH_TOKEN(token, tokens) {
		const char *end = token->start + token->length;
		bool is_group = token->kind == TOKEN_GROUP;
		const struct token *inner;

		if (token->kind == TOKEN_NUMBER && token->begins_line)
			return NULL; /* It begins a row of a table. */
		if (is_group && may_open && token->start >= from && holds_elements(token) &&
		    (is_assigned || *token->start == '{'))
			return token;
		if (is_group && (inner = find_array(token_inside(token), from, is_assigned)))
			return inner;
		is_assigned = token_is(token, "= :=") || (is_assigned && !token_is(token, ";"));
		may_open = token_is(token, "= := & !") || token_is_group(token, '[') ||
			   (token->length > 2 && text_starts_with(end - 2, "Of"));
	}
	return NULL;
}

bool text_is_array(const char *text)
{
	size_t length = strnlen(text, HEAD_BYTES);
	struct arena scratch = { 0 };
	struct tokens head;
	const struct token *array = NULL;

	if ((memchr(text, '=', length) || memchr(text, '{', length)) &&
	    tokens_read(&(struct context){ &scratch }, text, length, SYNTAX_CODE, &head))
		array = find_array(head, text, false);

	/* A title such as "range = [0, 1]" has the numbers of a table below it. */
	const char *closing = array && *array->start != '{' ?
				      strrchr(array->start, *array->start == '[' ? ']' : ')') :
				      NULL;
	bool is_array = array && !(closing && strpbrk(closing, "0123456789"));

	arena_clear(&scratch);
	return is_array;
}

/* element = (decimal | "0x" hexadecimal) [suffix] ["- 1"], the last as in INT32_MIN */
static bool read_element(struct tokens element, double *value)
{
	const struct token *number = tokens_take(&element);
	const char *end = token_number(number, value);
	char *after;

	if (!end)
		return false;
	if (text_lower(*end) == 'x' && *value == 0) {
		*value = (double)strtoll(number->start, &after, 16);
		end = after;
	}
	if (tokens_accept(&element, "-") && token_is(tokens_only(element), "1"))
		*value -= 1;
	else if (element.end != token_next(number))
		return false;
	return end + strspn(end, "fFdDuUlL") == number->start + number->length;
}

/* row = element | "{" element {"," element} "}". The first row shows how many columns there are. */
static bool read_row(struct table_reader *reader, const char *text, struct tokens row, size_t place)
{
	struct context *context = reader->context;
	struct tokens cells =
		token_has_kind(tokens_only(row), TOKEN_GROUP) ? token_inside(row.at) : row;
	struct table_columns columns = { 0 };
	double time = NAN, value = NAN, number;

	for (struct tokens rest = cells; !reader->row && !tokens_are_empty(rest);
	     tokens_take_until(&rest, ","))
		ARENA_APPEND(context->arena, &columns,
			     ((struct table_column){ .has_numbers = true }));
	if (columns.count && !columns_choose(reader, columns))
		return false;
	for (size_t column = 0; column == 0 || !tokens_are_empty(cells); column++) {
		struct tokens element = tokens_take_until(&cells, ",");

		if (!read_element(element, &number))
			return error_usage(
				context, "line %zu: expected a number in the array, not '%s'",
				input_line_of(text, row.at->start),
				error_quote(context, tokens_text(context->arena, element)));
		time = column == reader->time ? number : time;
		value = column == reader->value ? number : value;
	}
	return row_keep_value(reader, place, time, value);
}

bool table_parse_array(struct table_reader *reader, const char *text)
{
	struct context *context = reader->context;
	struct tokens tokens;
	size_t place = 0;

	reader->rows->row_word = "element";
	if (!tokens_read(context, text, strlen(text), SYNTAX_CODE, &tokens))
		return false;

	const struct token *array = find_array(tokens, text, false);

	if (!array || array->is_open)
		return error_usage(context, "the array is never closed");
	for (struct tokens rows = token_inside(array); !tokens_are_empty(rows);)
		if (!read_row(reader, text, tokens_take_until(&rows, ","), ++place))
			return false;
	if ((array = find_array(tokens, array->start + array->length, false)))
		warning_add(context, "only the first array is read; there is another on line %zu",
			    input_line_of(text, array->start));
	return true;
}
