#include "read/curve/calc.h"

#include <string.h>
#include <strings.h>

#include "base/limits.h"
#include "base/number.h"

enum function { CALC, MIN, MAX, CLAMP, NO_FUNCTION };

static bool parse_sum(struct scanner *scanner, int depth, struct quantity *sum);

/* Takes a function's name and its "(". */
static enum function accept_function(struct scanner *scanner)
{
	static const char *const names[] = { "calc", "min", "max", "clamp" };
	struct scanner ahead = *scanner;
	enum function function = CALC;
	char word[WORD_SIZE];

	scanner_word(&ahead, word);
	while (function < NO_FUNCTION && strcasecmp(word, names[function]) != 0)
		function++;
	if (function == NO_FUNCTION || !scanner_accept(&ahead, '('))
		return NO_FUNCTION;
	*scanner = ahead;
	return function;
}

bool scanner_sees_calc(const struct scanner *scanner)
{
	struct scanner ahead = *scanner;

	return text_is_letter(*scanner->at) && accept_function(&ahead) != NO_FUNCTION;
}

static const char *unit_name(const struct quantity *quantity)
{
	return !*quantity->unit	      ? "a number" :
	       *quantity->unit == '%' ? "a percentage" :
					quantity->unit;
}

static bool require_alike(struct scanner *scanner, const char *start, struct quantity a,
			  struct quantity b)
{
	return strcmp(a.unit, b.unit) == 0 ||
	       scanner_error(scanner, start, "this mixes %s with %s", unit_name(&a), unit_name(&b));
}

static bool parse_number(struct scanner *scanner, struct quantity *quantity)
{
	static const struct {
		const char *unit, *usual;
		double times, over;
	} conversions[] = { { "ms", "s", 1, 1000 },
			    { "turn", "deg", 360, 1 },
			    { "grad", "deg", 9, 10 },
			    { "rad", "deg", 180, M_PI } };

	*quantity = (struct quantity){ 0 };

	const char *end = number_scan(scanner->at, &quantity->number);

	if (!end)
		return scanner_number(scanner, "a number or a percentage", &quantity->number);
	for (int i = 0; i < UNIT_SIZE - 1 && text_is_letter(*end); i++)
		quantity->unit[i] = (char)text_lower(*end++);
	scanner_advance(scanner, end);
	if (!*quantity->unit && scanner_accept(scanner, '%'))
		*quantity->unit = '%';
	for (size_t i = 0; i < COUNT_OF(conversions); i++) {
		if (strcmp(quantity->unit, conversions[i].unit) == 0) {
			quantity->number =
				quantity->number * conversions[i].times / conversions[i].over;
			strncpy(quantity->unit, conversions[i].usual, UNIT_SIZE - 1);
		}
	}
	return true;
}

/* arguments = sum {"," sum} ")" */
static bool parse_arguments(struct scanner *scanner, enum function function, int depth,
			    struct quantity *result)
{
	const char *start = scanner->at;
	struct quantity next;
	int count = 1;

	if (!parse_sum(scanner, depth, result))
		return false;

	double first = result->number;

	for (; function != CALC && scanner_accept(scanner, ','); count++) {
		if (!parse_sum(scanner, depth, &next) ||
		    !require_alike(scanner, start, *result, next))
			return false;
		if (function == MIN || (function == CLAMP && count == 2))
			result->number = fmin(result->number, next.number);
		else
			result->number = fmax(result->number, next.number);
	}
	if (function == CLAMP && count != 3)
		return scanner_error(scanner, start, "clamp() takes three values");
	if (function == CLAMP)
		result->number =
			fmax(first, result->number); /* the lower bound wins over the upper */
	return scanner_expect(scanner, ')', "an operator or ')'");
}

/* term = number [unit] | [function] "(" arguments */
static bool parse_term(struct scanner *scanner, int depth, struct quantity *term)
{
	const char *start = scanner->at;
	enum function function = scanner_accept(scanner, '(') ? CALC : accept_function(scanner);

	if (depth == LIMIT_NESTING)
		return scanner_error(scanner, start, "over the limit of %d levels of nesting",
				     LIMIT_NESTING);
	if (function != NO_FUNCTION)
		return parse_arguments(scanner, function, depth + 1, term);
	return parse_number(scanner, term);
}

/* product = term {("*" | "/") term} */
static bool parse_product(struct scanner *scanner, int depth, struct quantity *product)
{
	const char *start = scanner->at;

	if (!parse_term(scanner, depth, product))
		return false;
	for (;;) {
		bool divides = scanner_accept(scanner, '/');
		struct quantity term;

		if (!divides && !scanner_accept(scanner, '*'))
			return true;
		if (!parse_term(scanner, depth, &term))
			return false;
		if (*term.unit &&
		    (divides ? strcmp(term.unit, product->unit) != 0 : *product->unit))
			return scanner_error(
				scanner, start,
				"this is neither a number nor a percentage, nor in any one unit");
		product->number =
			divides ? product->number / term.number : product->number * term.number;
		if (*term.unit)
			strncpy(product->unit, divides ? "" : term.unit, UNIT_SIZE);
	}
}

/* sum = product {("+" | "-") product} */
static bool parse_sum(struct scanner *scanner, int depth, struct quantity *sum)
{
	const char *start = scanner->at;

	if (!parse_product(scanner, depth, sum))
		return false;
	for (;;) {
		bool subtracts = scanner_accept(scanner, '-');
		struct quantity product;

		if (!subtracts && !scanner_accept(scanner, '+'))
			break;
		if (!parse_product(scanner, depth, &product) ||
		    !require_alike(scanner, start, *sum, product))
			return false;
		sum->number += subtracts ? -product.number : product.number;
	}
	return isfinite(sum->number) || scanner_error(scanner, start, "this has no finite value");
}

bool parse_dimension(struct scanner *scanner, struct quantity *quantity)
{
	return parse_term(scanner, 0, quantity);
}

bool parse_quantity(struct scanner *scanner, struct quantity *quantity)
{
	struct scanner before = *scanner;

	return parse_dimension(scanner, quantity) &&
	       (!text_is_letter(*quantity->unit) ||
		scanner_expected(&before, "a number or a percentage"));
}
