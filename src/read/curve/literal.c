#include "read/curve/literal.h"

#include <string.h>

#include "base/display.h"
#include "base/number.h"
#include "track/colour.h"

/* numbers = number {"," number} */
static bool parse_numbers(struct scanner *scanner, struct value *value)
{
	const char *start = scanner->at;

	do {
		if (value->type.width == MOST_COMPONENTS)
			return scanner_error(scanner, start, "a vector has a limit of %d numbers",
					     MOST_COMPONENTS);
		if (!scanner_number(scanner, "a number", &value->components[value->type.width++]))
			return false;
	} while (scanner_accept(scanner, ','));
	return true;
}

/* colour = "#" (rgb | rgba | rrggbb | rrggbbaa | numbers) */
static bool parse_colour(struct scanner *scanner, struct value *value)
{
	const char *start = scanner->at, *digits = start + 1;
	size_t length = strspn(digits, "0123456789abcdefABCDEF");

	value->components[ALPHA] = 1;
	scanner_advance(scanner, digits);
	if (digits[strcspn(digits, ",:;]")] == ',') {
		if (!parse_numbers(scanner, value))
			return false;
	} else {
		if (colour_from_hex(digits, length, value->components))
			value->type.width = COLOUR_WIDTH;
		scanner_advance(scanner, digits + length);
	}
	if (value->type.width < 3 || value->type.width > COLOUR_WIDTH)
		return scanner_error(scanner, start,
				     "a colour is #rgb, #rrggbb, #rrggbbaa, #r,g,b or #r,g,b,a");
	value->type = (struct value_type){ VALUE_COLOUR, COLOUR_WIDTH };
	for (int i = 0; i < COLOUR_WIDTH; i++)
		if (value->components[i] < 0 || value->components[i] > 1) {
			scanner_error(scanner, start, "a colour's channels run from 0 to 1");
			return error_hint(scanner->context,
					  "for channels from 0 to 255, write #rrggbb");
		}
	return true;
}

static bool refuse_bare_vector(struct scanner *scanner, const char *start, int width)
{
	struct arena *arena = scanner->context->arena;
	const char *vector =
		display_excerpt(arena, start, (size_t)(scanner->last_end - start), WORD_SIZE);
	const char *comma = strchr(vector, ',');

	scanner_error(scanner, start, "a value cannot have a bare comma");
	if (width > 2 || !comma || strchr(vector, '.'))
		return error_hint(scanner->context, "write (%s) for a vector", vector);
	return error_hint(scanner->context, "write %.*s.%s for a number, or (%s) for a vector",
			  (int)(comma - vector), vector, comma + 1 + strspn(comma + 1, " "),
			  vector);
}

/* value = number | "(" numbers ")" | colour */
bool parse_value(struct scanner *scanner, bool bare_vectors, struct value *value)
{
	const char *start = scanner->at;

	value->type = (struct value_type){ VALUE_NUMBER, 0 };
	if (*start == '#')
		return parse_colour(scanner, value);

	bool enclosed = scanner_accept(scanner, '(');

	if (!parse_numbers(scanner, value) ||
	    (enclosed && !scanner_expect(scanner, ')', "',' or ')'")))
		return false;
	if (value->type.width == 1)
		return !enclosed || scanner_error(scanner, start, "a vector has 2 to %d numbers",
						  MOST_COMPONENTS);
	value->type.kind = VALUE_VECTOR;
	return enclosed || bare_vectors || refuse_bare_vector(scanner, start, value->type.width);
}
