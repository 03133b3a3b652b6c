/*
 * Arrays in source code: C's, Java's and C#'s `= { ... }`, or a script's `= [ ... ]`. Each flat
 * array is a column of one table, and each nested array is several.
 */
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

struct array {
	const struct token *group;
	struct cell name;	    /* empty if it has none */
	size_t first_column, width; /* of the table's columns, it has `width` from this one on */
	struct tokens rows;	    /* those that are still to be read */
};

struct arrays {
	struct array *items;
	size_t count;
};

/*
 * An array's bracket comes first of all, or after "=", "]" or a name such as arrayOf. Only a brace
 * can do without an assignment.
 */
static void find_arrays(struct arena *arena, struct tokens tokens, bool is_assigned,
			struct arrays *arrays)
{
	struct cell declared = cell_of(""), name = declared;
	bool may_open = true;

	EACH_TOKEN(token, tokens) {
		if (token->kind == TOKEN_NUMBER && token->begins_line)
			return; /* It begins a row of a table. */
		if (token->kind == TOKEN_GROUP && may_open && holds_elements(token) &&
		    (is_assigned || *token->start == '{'))
			ARENA_APPEND(arena, arrays, ((struct array){ token, name }));
		else if (token->kind == TOKEN_GROUP)
			find_arrays(arena, token_inside(token), is_assigned, arrays);
		/* The name is the last word before "=", other than a type that follows a colon. */
		if (token->kind == TOKEN_WORD && !token_is(token, "PROGMEM") &&
		    (token == tokens.at || !token_is(token - 1, ":")))
			declared = (struct cell){ token->start, token->length };
		name = token_is(token, "= :=") ? declared : name;
		is_assigned = token_is(token, "= :=") || (is_assigned && !token_is(token, ";"));
		may_open = token_is(token, "= := & !") || token_is_group(token, '[') ||
			   (token->length > 2 &&
			    text_starts_with(token->start + token->length - 2, "Of"));
	}
}

bool text_is_array(const char *text)
{
	size_t length = strnlen(text, HEAD_BYTES);
	struct arena scratch = { 0 };
	struct arrays arrays = { 0 };
	struct tokens head;

	if ((memchr(text, '=', length) || memchr(text, '{', length)) &&
	    tokens_read(&(struct context){ &scratch }, text, length, SYNTAX_CODE, &head))
		find_arrays(&scratch, head, false, &arrays);

	/* A title such as "range = [0, 1]" has the numbers of a table below it. */
	const char *start = arrays.count ? arrays.items->group->start : NULL;
	const char *closing =
		start && *start != '{' ? strrchr(start, token_closer(arrays.items->group)) : NULL;

	arena_clear(&scratch);
	return start && !(closing && strpbrk(closing, "0123456789"));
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

/*
 * Takes an array's next row, and returns its cells.
 * row = element | "{" element {"," element} "}"
 */
static struct tokens take_row(struct tokens *rows)
{
	struct tokens row = tokens_take_until(rows, ",");

	return token_has_kind(tokens_only(row), TOKEN_GROUP) ? token_inside(row.at) : row;
}

/* An array's first row shows how many columns it has. Only several arrays need their names. */
static bool list_columns(struct context *context, struct arrays arrays,
			 struct table_columns *columns)
{
	FOR_EACH(struct array, array, arrays) {
		struct tokens rows = token_inside(array->group), cells = take_row(&rows);
		struct table_column column = { arrays.count > 1 ? array->name : cell_of(""),
					       .contents = HOLDS_NUMBERS };

		if (array->group->is_open)
			return error_usage(context, "the array is never closed");
		array->first_column = columns->count;
		array->rows = token_inside(array->group);
		for (; !array->width || !tokens_are_empty(cells); array->width++) {
			tokens_take_until(&cells, ",");
			ARENA_APPEND(context->arena, columns, column);
		}
	}
	return true;
}

/* Reads an array's next row, and puts its chosen elements into the reader's `row`. */
static bool read_row(struct table_reader *reader, const char *text, struct array *array)
{
	struct context *context = reader->context;
	const struct token *place = tokens_first(array->rows);
	struct tokens cells = take_row(&array->rows);
	double number;

	if (!place)
		return error_usage(context, "the arrays of times and values differ in length");
	for (size_t i = 0; i < array->width || !tokens_are_empty(cells); i++) {
		struct tokens element = tokens_take_until(&cells, ",");

		if (i == array->width || (i && tokens_are_empty(element)))
			return error_usage(context, "line %zu: the array's rows differ in length",
					   input_line_of(text, place->start));
		if (!read_element(element, &number))
			return error_usage(
				context, "line %zu: expected a number in the array, not '%s'",
				input_line_of(text, place->start),
				error_quote(context, tokens_text(context->arena, element)));
		if (array->first_column + i == reader->time)
			reader->row[0] = number;
		if (array->first_column + i == reader->value)
			reader->row[1] = number;
	}
	return true;
}

/* Returns the array that a column belongs to. */
static struct array *find_owner(struct arrays arrays, size_t column)
{
	while (arrays.items[--arrays.count].first_column > column)
		continue;
	return &arrays.items[arrays.count];
}

bool table_parse_arrays(struct table_reader *reader, const char *text)
{
	struct context *context = reader->context;
	struct table_columns columns = { 0 };
	struct arrays arrays = { 0 };
	struct tokens tokens;

	reader->rows->row_word = "element";
	if (!tokens_read(context, text, strlen(text), SYNTAX_CODE, &tokens))
		return false;
	find_arrays(context->arena, tokens, false, &arrays);
	if (!arrays.count)
		return error_usage(context, "the text has no array of numbers");
	if (arrays.count > 1 && !reader->request.columns) {
		error_usage(context, "there are %zu arrays, beginning with '%s' and '%s'",
			    arrays.count, cell_quote(context->arena, arrays.items[0].name),
			    cell_quote(context->arena, arrays.items[1].name));
		return error_hint(context, "pick the values with --columns V, or the times and the "
					   "values with --columns T,V, by name or number");
	}
	if (!list_columns(context, arrays, &columns) || !columns_choose(reader, columns))
		return false;

	struct array *values = find_owner(arrays, reader->value);
	struct array *times = reader->time == NO_COLUMN ? values : find_owner(arrays, reader->time);

	for (reader->place = 1; !tokens_are_empty(values->rows) || !tokens_are_empty(times->rows);
	     reader->place++)
		if (!read_row(reader, text, values) ||
		    (times != values && !read_row(reader, text, times)) ||
		    !row_keep(reader, cell_of("")))
			return false;
	return true;
}
