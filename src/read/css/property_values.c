/* Reads the keys of a property that holds numbers or a colour. */
#include "base/number.h"
#include "read/css/keyframes.h"

/*
 * These are from CSS Values and Units Level 4, and CSS Containment Level 3. The last two are those
 * of WeChat's mini programs and of uni-app.
 */
static const char length_units[] =
	"% px em rem ex ch cap ic lh rlh cm mm q in pt pc vw vh vi vb vmin "
	"vmax svw svh lvw lvh dvw dvh cqw cqh cqi cqb cqmin cqmax rex rch rcap ric "
	"svi svb svmin svmax lvi lvb lvmin lvmax dvi dvb dvmin dvmax rpx upx";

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

bool css_take_number(struct context *context, struct tokens *value, struct quantity *quantity)
{
	struct tokens term = tokens_take_term(value);

	return css_quantity(context->arena, term, quantity) ||
	       error_usage(context,
			   "'%s' is not a number in a single unit, so ease cannot blend it",
			   error_quote(context, tokens_text(context->arena, term)));
}

bool css_check_number(struct css_values *values, enum css_type type, struct bracket limits,
		      struct quantity *quantity)
{
	if (type == FRACTION && *quantity->unit == '%')
		*quantity = (struct quantity){ quantity->number / 100 };

	bool is_length = *quantity->unit && text_is_one_of(quantity->unit, length_units),
	     is_angle = strcmp(quantity->unit, "deg") == 0;
	bool has_right_unit =
		!*quantity->unit ? type > ANGLE || quantity->number == 0 :
		type == ANGLE	 ? is_angle :
				   is_length && (type == LENGTH || type == LENGTH_OR_NUMBER);

	/* Browsers limit a filter's amount before they blend it, but an opacity only afterwards. */
	if (values->property->type == FRACTION)
		limits = (struct bracket)ANY_VALUE;
	else if (limits.high == 1)
		quantity->number = fmin(quantity->number, 1);
	if (has_right_unit && quantity->number >= limits.low && quantity->number <= limits.high)
		return true;
	values->is_invalid = !*quantity->unit || is_length || is_angle;
	return error_usage(values->context, "%g%s is not a valid value for %s", quantity->number,
			   quantity->unit, values->keys->property);
}

bool css_merge_unit(struct context *context, struct quantity *kept, struct quantity quantity)
{
	if (kept->number && quantity.number && strcmp(kept->unit, quantity.unit) != 0)
		return error_usage(
			context,
			"it mixes units, '%s' and '%s', which ease cannot compare without the page",
			kept->unit, quantity.unit);
	if (quantity.number || (!kept->number && !*kept->unit))
		*kept = quantity;
	return true;
}

struct css_series *css_add_series(struct css_values *values, const char *name, int width)
{
	struct arena *arena = values->context->arena;
	struct css_series series = { name,
				     { width > 1 ? VALUE_VECTOR : VALUE_NUMBER, width },
				     ARENA_NEW(arena, double,
					       2 * values->keys->count * (size_t)width),
				     { values->keys->property, "{}" },
				     values->property->limits,
				     values->property->type == SWITCH };

	ARENA_APPEND(arena, values, series);
	return &values->items[values->count - 1];
}

static bool read_numbers(struct css_values *values, struct tokens value, struct numbers *numbers)
{
	const struct css_property *property = values->property;

	do {
		bool has_mark = numbers->count && token_is(tokens_first(value), ", /");
		struct quantity *number = &numbers->items[numbers->count];

		if (numbers->count == property->most)
			return error_usage(values->context, "it is over the limit of %d numbers",
					   property->most);
		numbers->separators[numbers->count++] =
			(char)(has_mark ? *tokens_take(&value)->start : ' ');
		if (!css_take_number(values->context, &value, number) ||
		    !css_check_number(values, property->type, property->limits, number))
			return false;
	} while (!tokens_are_empty(value));
	return true;
}

/* Reads x and y, whose keywords may come in either order. */
static bool read_origin(struct css_values *values, struct tokens value, struct numbers *numbers)
{
	struct tokens first = tokens_take_term(&value), second = tokens_take_term(&value);
	bool is_swapped = token_is_folded(tokens_first(first), "top bottom") ||
			  token_is_folded(tokens_first(second), "left right");
	double z = 0;

	if (!tokens_are_empty(value) && !(token_number(tokens_only(value), &z) && z == 0))
		return error_usage(values->context,
				   "it has a z offset, and ease reads only x and y");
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
		    (!css_take_number(values->context, &term, &numbers->items[i]) ||
		     !css_check_number(values, LENGTH, values->property->limits,
				       &numbers->items[i])))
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

static bool read_value(struct css_values *values, struct tokens value, struct numbers *numbers)
{
	struct context *context = values->context;
	enum css_type type = values->property->type;
	double colour[COLOUR_WIDTH] = { token_is_folded(tokens_only(value), "visible") };

	if (type == ORIGIN)
		return read_origin(values, value, numbers);
	if (type != COLOUR && type != SWITCH)
		return read_numbers(values, value, numbers);
	if (type == SWITCH ? !token_is_folded(tokens_only(value), "visible hidden") :
			     !css_read_colour(context->arena, value, colour))
		return error_usage(context,
				   type == SWITCH ?
					   "'%s' is neither visible nor hidden" :
					   "'%s' is not a colour in hex, rgb(), hsl() or by name",
				   error_quote(context, tokens_text(context->arena, value)));
	for (; numbers->count < (type == SWITCH ? 1 : COLOUR_WIDTH); numbers->count++)
		numbers->items[numbers->count].number = colour[numbers->count];
	return true;
}

/* Adds a value to a key's numbers. The very first value creates the series, and sets its form. */
static bool add_value(struct css_values *values, struct tokens value, size_t key, bool is_own,
		      struct numbers *form)
{
	struct numbers numbers = { 0 };

	if (!value.at)
		return true;
	if (!read_value(values, value, &numbers))
		return false;
	if (!values->count) {
		*form = numbers;
		css_add_series(values, values->keys->property, numbers.count);
	}
	if (strcmp(numbers.separators, form->separators) != 0)
		return error_usage(
			values->context,
			"its keys differ in how many numbers they have, or in their separators");
	if (strcmp(values->keys->property, "line-height") == 0 &&
	    !*numbers.items->unit != !*form->items->unit)
		return error_usage(values->context, "browsers do not blend a number with a length");

	struct css_series *series = values->items;

	for (int i = 0; i < numbers.count; i++) {
		double sum = css_series_values(series, key, 0)[i] +=
			is_own ? number_clamp(numbers.items[i].number, series->limits.low,
					      series->limits.high) :
				 numbers.items[i].number;

		if (key)
			css_series_values(series, key - 1, 1)[i] = sum;
		series->exceeds_limits |= sum > series->limits.high || sum < series->limits.low;
		if (!css_merge_unit(values->context, &form->items[i], numbers.items[i]))
			return false;
	}
	return true;
}

const char *css_origin_text(struct arena *arena, struct tokens origin)
{
	struct css_keys keys = { "transform-origin" };
	struct css_values values = { &(struct context){ arena }, css_find_property(keys.property),
				     &keys };
	struct numbers numbers;
	const struct quantity *x = &numbers.items[0], *y = &numbers.items[1];

	if (!read_origin(&values, origin, &numbers))
		return tokens_text(arena, origin);
	return text_format(arena, "%g%s %g%s", x->number, x->number ? x->unit : "", y->number,
			   y->number ? y->unit : "");
}

bool css_read_values(struct css_values *values)
{
	const struct css_keys *keys = values->keys;
	struct numbers form = { 0 };

	if (values->property->type == FUNCTIONS)
		return css_read_functions(values);
	for (size_t i = 0; i < keys->count; i++)
		if (!add_value(values, keys->items[i].underlying, i, true, &form) ||
		    !add_value(values, keys->items[i].value, i, false, &form))
			return false;
	FOR_EACH(struct css_series, series, *values) {
		if (values->property->type == COLOUR)
			series->type.kind = VALUE_COLOUR;
		else
			series->role.value = template_of(values->context->arena, &form);
	}
	return true;
}

/* The result of a variable or of calc() is checked only later, and is then refused. */
bool css_value_is_invalid(const struct stylesheet *sheet, struct arena *arena,
			  const struct css_declaration *declaration)
{
	struct css_keys keys = { declaration->name,
				 &(struct css_key){ .value = declaration->value }, 1 };
	struct css_values values = { &(struct context){ arena }, css_find_property(keys.property),
				     &keys };

	if (!values.property || css_holds(declaration->value, "var calc min max clamp"))
		return false;
	if (values.property->type == FUNCTIONS)
		css_read_functions(&values);
	else
		read_value(&values, declaration->value, &(struct numbers){ 0 });
	return values.is_invalid && !css_has_expression(sheet, declaration->value);
}
