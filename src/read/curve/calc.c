/*
 * Evaluates CSS's calc(), min(), max() and clamp(). These are not read as formulas, because their
 * numbers carry units, and their signs and clamp() follow other rules.
 */
#include "base/limits.h"
#include "read/curve/rules.h"

static bool parse_sum(struct cursor *cursor, int depth, struct quantity *sum);

bool cursor_sees_calc(const struct cursor *cursor)
{
	struct cursor ahead = *cursor;

	return token_is_folded(cursor_take(&ahead), "calc min max clamp") &&
	       cursor_sees(&ahead, '(');
}

static const char *unit_name(const struct quantity *quantity)
{
	return !*quantity->unit	      ? "a number" :
	       *quantity->unit == '%' ? "a percentage" :
					quantity->unit;
}

static bool require_alike(struct cursor *cursor, const char *start, struct quantity a,
			  struct quantity b)
{
	return strcmp(a.unit, b.unit) == 0 ||
	       cursor_error(cursor, start, "this mixes %s with %s", unit_name(&a), unit_name(&b));
}

static bool parse_number(struct cursor *cursor, struct quantity *quantity)
{
	static const struct {
		const char *unit;
		double times, over;
	} angles[] = { { "turn", 360, 1 }, { "grad", 9, 10 }, { "rad", 180, M_PI } };
	const struct token *token = cursor_peek(cursor);
	double number;
	const char *unit = token_number(token, &number);

	*quantity = (struct quantity){ unit ? number : 0 };
	if (!unit)
		return cursor_number(cursor, "a number or a percentage", &number);
	cursor_take(cursor);
	for (int i = 0; i < UNIT_SIZE - 1 && unit + i < token->start + token->length; i++)
		quantity->unit[i] = (char)text_lower(unit[i]);
	if (!*quantity->unit && cursor_accept(cursor, '%'))
		*quantity->unit = '%';
	if (token_seconds(token, &number))
		*quantity = (struct quantity){ number, "s" };
	for (size_t i = 0; i < COUNT_OF(angles); i++)
		if (strcmp(quantity->unit, angles[i].unit) == 0)
			*quantity = (struct quantity){
				quantity->number * angles[i].times / angles[i].over, "deg"
			};
	return true;
}

/* arguments = sum {"," sum}, for min(), max() or clamp() */
static bool parse_bounds(struct cursor *cursor, const struct token *name, int depth,
			 struct quantity *result)
{
	const char *start = cursor_spot(cursor);
	bool clamps = token_is_folded(name, "clamp");
	struct quantity next;
	int count = 1;

	if (!parse_sum(cursor, depth, result))
		return false;

	double first = result->number;

	for (; cursor_accept(cursor, ','); count++) {
		if (!parse_sum(cursor, depth, &next) ||
		    !require_alike(cursor, start, *result, next))
			return false;
		if (token_is_folded(name, "min") || (clamps && count == 2))
			result->number = fmin(result->number, next.number);
		else
			result->number = fmax(result->number, next.number);
	}
	/* The lower bound wins over the upper. */
	result->number = clamps ? fmax(first, result->number) : result->number;
	return !clamps || count == 3 || cursor_error(cursor, start, "clamp() takes three values");
}

/* term = number [unit] | ["calc"] "(" sum ")" | function "(" arguments ")" */
static bool parse_term(struct cursor *cursor, int depth, struct quantity *term)
{
	const char *start = cursor_spot(cursor);
	const struct token *name = cursor_sees_calc(cursor) ? cursor_take(cursor) : NULL;
	struct cursor outer;
	bool is_group = cursor_enter(cursor, '(', &outer);

	if (depth == LIMIT_NESTING)
		return cursor_error(cursor, start, "over the limit of %d levels of nesting",
				    LIMIT_NESTING);
	if (!is_group)
		return parse_number(cursor, term);
	return (token_is_folded(name, "min max clamp") ?
			parse_bounds(cursor, name, depth + 1, term) :
			parse_sum(cursor, depth + 1, term)) &&
	       cursor_leave(cursor, &outer, "an operator or ')'");
}

/* product = term {("*" | "/") term} */
static bool parse_product(struct cursor *cursor, int depth, struct quantity *product)
{
	const char *start = cursor_spot(cursor);

	if (!parse_term(cursor, depth, product))
		return false;
	for (;;) {
		bool divides = cursor_accept(cursor, '/');
		struct quantity term;

		if (!divides && !cursor_accept(cursor, '*'))
			return true;
		if (!parse_term(cursor, depth, &term))
			return false;
		if (*term.unit &&
		    (divides ? strcmp(term.unit, product->unit) != 0 : *product->unit))
			return cursor_error(cursor, start,
					    "this product or quotient is not a number, a "
					    "percentage or a value in one unit");
		product->number =
			divides ? product->number / term.number : product->number * term.number;
		if (*term.unit)
			strncpy(product->unit, divides ? "" : term.unit, UNIT_SIZE);
	}
}

/* sum = product {("+" | "-") product} */
static bool parse_sum(struct cursor *cursor, int depth, struct quantity *sum)
{
	const char *start = cursor_spot(cursor);

	if (!parse_product(cursor, depth, sum))
		return false;
	for (;;) {
		bool subtracts = cursor_accept(cursor, '-');
		struct quantity product;

		/* In 1 -2, the operator has been taken for the number's sign. */
		if (!subtracts && !cursor_accept(cursor, '+') &&
		    !(cursor_peek(cursor) && strchr("+-", *cursor_spot(cursor))))
			break;
		if (!parse_product(cursor, depth, &product) ||
		    !require_alike(cursor, start, *sum, product))
			return false;
		sum->number += subtracts ? -product.number : product.number;
	}
	return isfinite(sum->number) || cursor_error(cursor, start, "this has no finite value");
}

bool quantity_from_tokens(struct context *context, struct tokens tokens, struct quantity *quantity)
{
	struct cursor cursor = cursor_new(context, NULL, tokens);

	return parse_term(&cursor, 0, quantity) && cursor_finish(&cursor, "the end of the number");
}

bool parse_quantity(struct cursor *cursor, struct quantity *quantity)
{
	struct cursor before = *cursor;

	return parse_term(cursor, 0, quantity) &&
	       (!*quantity->unit || *quantity->unit == '%' ||
		cursor_expected(&before, "a number or a percentage"));
}
