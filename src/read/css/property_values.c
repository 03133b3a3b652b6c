/* Reads the keys of a property that holds numbers or a colour. */
#include "read/css/stylesheet.h"

/* One key's numbers, and the mark or space before each. */
struct numbers {
	struct quantity items[MOST_COMPONENTS];
	char separators[MOST_COMPONENTS + 1];
	int count;
};

bool css_quantity(struct arena *arena, struct tokens term, struct quantity *quantity)
{
	return (token_has_kind(tokens_only(term), TOKEN_NUMBER) ||
		token_is_folded(tokens_first(term), "calc min max clamp")) &&
	       quantity_from_tokens(&(struct context){ arena }, term, quantity);
}

bool css_take_number(struct context *context, struct tokens *value, bool is_fraction,
		     struct quantity *quantity)
{
	struct tokens term = tokens_take_term(value);

	if (!css_quantity(context->arena, term, quantity))
		return error_usage(context,
				   "'%s' is no number in one unit, and ease blends only numbers or "
				   "one colour in sRGB",
				   error_quote(context, tokens_text(context->arena, term)));
	if (is_fraction && *quantity->unit == '%')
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

static bool read_numbers(struct context *context, struct tokens value, bool is_fraction,
			 struct numbers *numbers)
{
	do {
		bool has_mark = numbers->count && token_is(tokens_first(value), ", /");

		if (numbers->count == MOST_COMPONENTS)
			return error_usage(context, "it is over the limit of %d numbers",
					   MOST_COMPONENTS);
		numbers->separators[numbers->count] =
			(char)(has_mark ? *tokens_take(&value)->start : ' ');
		if (!css_take_number(context, &value, is_fraction,
				     &numbers->items[numbers->count++]))
			return false;
	} while (!tokens_are_empty(value));
	return true;
}

/* Reads x and y, whose keywords may come in either order. */
static bool read_origin(struct context *context, struct tokens value, struct numbers *numbers)
{
	struct tokens first = tokens_take_term(&value), second = tokens_take_term(&value);
	bool is_swapped = token_is_folded(tokens_first(first), "top bottom") ||
			  token_is_folded(tokens_first(second), "left right");
	double z = 0;

	if (!tokens_are_empty(value) && !(token_number(tokens_only(value), &z) && z == 0))
		return error_usage(context, "it has a z, and ease reads only x and y");
	*numbers = (struct numbers){ .separators = "  ", .count = 2 };
	for (int i = 0; i < 2; i++) {
		struct tokens term = i != is_swapped ? second : first;
		const struct token *token = tokens_first(term);

		numbers->items[i] =
			(struct quantity){ !token || token_is_folded(token, "center")	  ? 50 :
					   token_is_folded(token, i ? "bottom" : "right") ? 100 :
											    0,
					   "%" };
		if (token &&
		    !token_is_folded(token, i ? "top center bottom" : "left center right") &&
		    !css_take_number(context, &term, false, &numbers->items[i]))
			return false;
	}
	return true;
}

static const char *template_of(struct arena *arena, const struct numbers *units)
{
	struct text text = text_new(arena);

	for (int i = 0; i < units->count; i++) {
		char separator = units->separators[i];

		text_print(&text, "%s{%d}%s",
			   !i		    ? "" :
			   separator == ' ' ? " " :
			   separator == ',' ? ", " :
					      " / ",
			   i + 1, units->items[i].unit);
	}
	return text.bytes;
}

static bool read_number_series(struct context *context, const struct css_keys *keys,
			       struct css_series *series)
{
	struct numbers units = { 0 };

	for (size_t key = 0; key < keys->count; key++) {
		struct numbers numbers = { 0 };

		if (strcmp(keys->property, "transform-origin") == 0 ?
			    !read_origin(context, keys->items[key].value, &numbers) :
			    !read_numbers(context, keys->items[key].value,
					  text_ends_with(keys->property, "opacity"), &numbers))
			return false;
		if (!key) {
			units = numbers;
			*series = css_series_new(context->arena, keys->property, numbers.count,
						 keys->count);
		}
		if (strcmp(numbers.separators, units.separators) != 0)
			return error_usage(
				context,
				"its keys do not all have as many numbers, separated alike");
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

static bool read_colour_series(struct context *context, const struct css_keys *keys,
			       struct css_series *series)
{
	*series = css_series_new(context->arena, keys->property, COLOUR_WIDTH, keys->count);
	series->type.kind = VALUE_COLOUR;
	series->role.value = "{}";
	for (size_t key = 0; key < keys->count; key++)
		if (!css_read_colour(context->arena, keys->items[key].value,
				     series->values + key * COLOUR_WIDTH))
			return error_usage(
				context, "'%s' is no colour in hex, rgb(), hsl() or by name",
				error_quote(context,
					    tokens_text(context->arena, keys->items[key].value)));
	return true;
}

bool css_read_values(struct context *context, const struct css_keys *keys,
		     struct css_series_list *list)
{
	struct css_series series;
	double colour[COLOUR_WIDTH];

	if (css_takes_functions(keys->property))
		return css_read_functions(context, keys, list);
	if (!(css_read_colour(context->arena, keys->items->value, colour) ?
		      read_colour_series :
		      read_number_series)(context, keys, &series))
		return false;
	series.role.property = keys->property;
	ARENA_APPEND(context->arena, list, series);
	return true;
}
