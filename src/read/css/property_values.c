#include "read/css/property_values.h"

#include <string.h>

#include "read/css/colours.h"

/* One key's numbers, and the mark or space before each. */
struct numbers {
	struct quantity items[MOST_COMPONENTS];
	char partings[MOST_COMPONENTS + 1];
	int count;
};

bool css_read_number(struct context *context, const struct token *token, bool is_share,
		     struct quantity *quantity)
{
	struct scanner scanner = scanner_new(context, token_text(context->arena, token));

	if (token->kind != TOKEN_NUMBER || !parse_dimension(&scanner, quantity) || *scanner.at)
		return error_usage(
			context,
			"'%s' is no number, and ease blends only numbers or one colour in sRGB",
			error_quote(context, scanner.source));
	if (is_share && *quantity->unit == '%')
		*quantity = (struct quantity){ quantity->number / 100 };
	return true;
}

bool css_merge_unit(struct context *context, struct quantity *kept, struct quantity quantity)
{
	if (kept->number && quantity.number && strcmp(kept->unit, quantity.unit) != 0)
		return error_usage(context,
				   "it mixes units, '%s' and '%s', which only a page can compare",
				   kept->unit, quantity.unit);
	if (quantity.number || (!kept->number && !*kept->unit))
		*kept = quantity;
	return true;
}

struct css_series css_series_new(struct arena *arena, const char *name, int width, size_t count)
{
	return (struct css_series){ name,
				    { width > 1 ? VALUE_VECTOR : VALUE_NUMBER, width },
				    ARENA_NEW(arena, double, count *(size_t)width) };
}

static bool read_numbers(struct context *context, struct tokens value, bool is_share,
			 struct numbers *numbers)
{
	do {
		bool has_mark = numbers->count && token_is(tokens_first(value), ", /");

		if (numbers->count == MOST_COMPONENTS)
			return error_usage(context, "it is over the limit of %d numbers",
					   MOST_COMPONENTS);
		numbers->partings[numbers->count] =
			(char)(has_mark ? *tokens_take(&value)->start : ' ');
		if (tokens_are_empty(value))
			return error_usage(context, "a value is missing");
		if (!css_read_number(context, tokens_take(&value), is_share,
				     &numbers->items[numbers->count++]))
			return false;
	} while (!tokens_are_empty(value));
	return true;
}

/* x and y; keywords may come in either order. */
static bool read_origin(struct context *context, struct tokens value, struct numbers *numbers)
{
	const struct token *first = tokens_take(&value), *second = tokens_take(&value);
	bool is_swapped =
		token_is_folded(first, "top bottom") || token_is_folded(second, "left right");
	double z = 0;

	if (!tokens_are_empty(value) && !(token_number(tokens_only(value), &z) && z == 0))
		return error_usage(context, "it has a z, and ease reads only x and y");
	*numbers = (struct numbers){ .partings = "  ", .count = 2 };
	for (int i = 0; i < 2; i++) {
		const struct token *token = i != is_swapped ? second : first;

		numbers->items[i] =
			(struct quantity){ !token || token_is_folded(token, "center")	  ? 50 :
					   token_is_folded(token, i ? "bottom" : "right") ? 100 :
											    0,
					   "%" };
		if (token &&
		    !token_is_folded(token, i ? "top center bottom" : "left center right") &&
		    !css_read_number(context, token, false, &numbers->items[i]))
			return false;
	}
	return true;
}

static const char *template_of(struct arena *arena, const struct numbers *units)
{
	struct text text = text_new(arena);

	for (int i = 0; i < units->count; i++) {
		char parting = units->partings[i];

		text_print(&text, "%s{%d}%s",
			   !i		  ? "" :
			   parting == ' ' ? " " :
			   parting == ',' ? ", " :
					    " / ",
			   i + 1, units->items[i].unit);
	}
	return text.bytes;
}

static bool read_number_series(struct context *context, const char *property,
			       const struct tokens *values, size_t count, struct css_series *series)
{
	struct numbers units = { 0 };

	for (size_t key = 0; key < count; key++) {
		struct numbers numbers = { 0 };

		if (strcmp(property, "transform-origin") == 0 ?
			    !read_origin(context, values[key], &numbers) :
			    !read_numbers(context, values[key], text_ends_with(property, "opacity"),
					  &numbers))
			return false;
		if (!key) {
			units = numbers;
			*series = css_series_new(context->arena, property, numbers.count, count);
		}
		if (strcmp(numbers.partings, units.partings) != 0)
			return error_usage(
				context, "its keys do not all have as many numbers, parted alike");
		for (int i = 0; i < numbers.count; i++) {
			if (!css_merge_unit(context, &units.items[i], numbers.items[i]))
				return false;
			series->values[key * (size_t)numbers.count + (size_t)i] =
				numbers.items[i].number;
		}
	}
	series->role.value = template_of(context->arena, &units);
	return true;
}

static bool read_colour_series(struct context *context, const char *property,
			       const struct tokens *values, size_t count, struct css_series *series)
{
	*series = css_series_new(context->arena, property, COLOUR_WIDTH, count);
	series->type.kind = VALUE_COLOUR;
	series->role.value = "{}";
	for (size_t key = 0; key < count; key++)
		if (!css_read_colour(context->arena, values[key],
				     series->values + key * COLOUR_WIDTH))
			return error_usage(
				context, "'%s' is no colour in hex, rgb(), hsl() or by name",
				error_quote(context, tokens_text(context->arena, values[key])));
	return true;
}

bool css_read_values(struct context *context, const char *property, const struct tokens *values,
		     size_t count, struct css_series_list *list)
{
	struct css_series series;
	double colour[COLOUR_WIDTH];

	if (css_takes_functions(property))
		return css_read_functions(context, property, values, count, list);
	if (!(css_read_colour(context->arena, *values, colour) ?
		      read_colour_series :
		      read_number_series)(context, property, values, count, &series))
		return false;
	series.role.property = property;
	ARENA_APPEND(context->arena, list, series);
	return true;
}
