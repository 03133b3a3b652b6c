/* Reads the values of keys and options: numbers, vectors and colours. */
#include "base/number.h"
#include "read/curve/rules.h"
#include "track/colour.h"

/* numbers = number {"," number} */
static bool parse_numbers(struct cursor *cursor, struct value *value)
{
	const char *start = cursor_spot(cursor);

	do {
		if (value->type.width == MOST_COMPONENTS)
			return cursor_error(cursor, start, "a vector has a limit of %d numbers",
					    MOST_COMPONENTS);
		if (!cursor_number(cursor, "a number", &value->components[value->type.width++]))
			return false;
	} while (cursor_accept(cursor, ','));
	return true;
}

/* colour = "#" (rgb | rgba | rrggbb | rrggbbaa | numbers) */
static bool parse_colour(struct cursor *cursor, struct value *value)
{
	const char *start = cursor_spot(cursor), *digits = text_skip_blanks(start + 1);
	const char *first_end = number_scan(digits, value->components);
	struct cursor ahead = *cursor;
	size_t length = cursor_take(cursor)->length - 1;

	value->components[ALPHA] = 1;
	/* The lexer takes "#0" for a word, so the first number may span two tokens. */
	cursor_skip_to(&ahead, first_end ? first_end : start);
	if (first_end == ahead.last_end && cursor_accept(&ahead, ',')) {
		*cursor = ahead;
		value->type.width = 1;
		if (!parse_numbers(cursor, value))
			return false;
	} else if (colour_from_hex(start + 1, length, value->components)) {
		value->type.width = COLOUR_WIDTH;
	}
	if (value->type.width < 3 || value->type.width > COLOUR_WIDTH)
		return cursor_error(cursor, start,
				    "a colour is #rgb, #rrggbb, #rrggbbaa, #r,g,b or #r,g,b,a");
	value->type = (struct value_type){ VALUE_COLOUR, COLOUR_WIDTH };
	for (int i = 0; i < COLOUR_WIDTH; i++)
		if (value->components[i] < 0 || value->components[i] > 1) {
			cursor_error(cursor, start, "a colour's channels run from 0 to 1");
			return error_hint(cursor->context,
					  "for channels from 0 to 255, write #rrggbb");
		}
	return true;
}

static bool refuse_bare_vector(struct cursor *cursor, const struct token *first, int width)
{
	const char *vector = error_quote(
		cursor->context,
		tokens_text(cursor->context->arena, (struct tokens){ first, cursor->rest.at }));
	const char *comma = strchr(vector, ',');

	cursor_error(cursor, first->start, "a value cannot have a bare comma");
	if (width > 2 || !comma || strchr(vector, '.'))
		return error_hint(cursor->context, "write (%s) for a vector", vector);
	return error_hint(cursor->context, "write %.*s.%s for a number, or (%s) for a vector",
			  (int)(comma - vector), vector, comma + 1 + strspn(comma + 1, " "),
			  vector);
}

/* value = number | "(" numbers ")" | colour */
bool parse_value(struct cursor *cursor, bool bare_vectors, struct value *value)
{
	const struct token *first = cursor_peek(cursor);
	const char *start = cursor_spot(cursor);
	struct cursor outer;

	value->type = (struct value_type){ VALUE_NUMBER, 0 };
	if (first && *first->start == '#')
		return parse_colour(cursor, value);

	bool enclosed = cursor_enter(cursor, '(', &outer);

	if (!parse_numbers(cursor, value) ||
	    (enclosed && !cursor_leave(cursor, &outer, "',' or ')'")))
		return false;
	if (value->type.width == 1)
		return !enclosed ||
		       cursor_error(cursor, start, "a vector has 2 to %d numbers", MOST_COMPONENTS);
	value->type.kind = VALUE_VECTOR;
	return enclosed || bare_vectors || refuse_bare_vector(cursor, first, value->type.width);
}

bool value_parse(struct context *context, const char *text, struct value *value)
{
	struct tokens tokens;

	if (!tokens_read(context, text, strlen(text), SYNTAX_CURVE, &tokens))
		return false;

	struct cursor cursor = cursor_new(context, text, tokens);

	return parse_value(&cursor, true, value) && cursor_finish(&cursor, "the end of the value");
}
