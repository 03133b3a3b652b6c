#include "formula/print.h"

#include <float.h>
#include <string.h>

#include "formula/elementary.h"

enum level { CHOICE, COMPARISON, SUM, PRODUCT, SIGN, POWER, ATOM };

enum { SHORT_DIGITS = 8, MATHS_DIGITS = 9, LARGEST_DENOMINATOR = 100 };

struct printer {
	struct text *text;
	const struct notation *notation;
	const struct node *root;
	const char *const *aliases;
};

/* Prints a node, in parentheses if it binds less tightly than `least`. */
static void print(const struct printer *printer, const struct node *node, enum level least);

/* Adds a number as p/q or p pi/q, with a small q. Returns false if it is no such fraction. */
static bool add_fraction(struct text *text, double number, const char *unit, double size)
{
	for (int q = 1; q <= LARGEST_DENOMINATOR; q++) {
		double p = rint(number / size * q);

		if (fabs(p) > 1e4 || fabs(p * size / q - number) > 64 * DBL_EPSILON * fabs(number))
			continue;
		if (*unit && fabs(p) == 1)
			text_print(text, "%s%s", p < 0 ? "-" : "", unit);
		else
			text_print(text, "%.0f%s%s", p, *unit ? " " : "", unit);
		if (q > 1)
			text_print(text, "/%d", q);
		return true;
	}
	return false;
}

static void add_single(struct text *text, double number)
{
	char digits[NUMBER_SIZE];
	int count = 1;

	while (count < FLT_DECIMAL_DIG && (float)number_round(number, count) != (float)number)
		count++;
	text_add(text,
		 number_shortest(digits, fabs(number) < FLT_MIN ? 0 : number_round(number, count)));
}

void notation_add_number(struct text *text, const struct notation *notation, double number)
{
	char digits[NUMBER_SIZE];
	size_t start = text->length;

	if (notation->is_maths && tidy_digits(number) > SHORT_DIGITS &&
	    (add_fraction(text, number, "", 1) || add_fraction(text, number, "pi", TURN / 2)))
		return;
	if (notation->is_single && fabs(number) <= FLT_MAX)
		add_single(text, number);
	else
		text_add(text, number_shortest(digits, notation->is_maths ?
							       number_round(number, MATHS_DIGITS) :
							       number));
	if (notation->needs_point && !strpbrk(text->bytes + start, ".e"))
		text_add(text, ".0");
	if (notation->suffix)
		text_add(text, notation->suffix);
}

static const char *alias_of(const struct printer *printer, const struct node *node)
{
	if (printer->aliases && printer->aliases[node->id] &&
	    (node != printer->root || !node->operands[0]))
		return printer->aliases[node->id];
	return node->operation == OP_VARIABLE ? "t" : node->name;
}

/* Returns n if a node is x * x * ... * x and the notation is maths; otherwise 1. */
static int count_factors(const struct printer *printer, const struct node *node)
{
	const struct node *x = node->operands[1];
	int count = 1;

	if (!printer->notation->is_maths)
		return 1;
	while (node != x && node->operation == OP_MULTIPLY && node->operands[1] == x) {
		node = node->operands[0];
		count++;
	}
	return node == x ? count : 1;
}

static enum level level_of(const struct printer *printer, const struct node *node)
{
	if (alias_of(printer, node))
		return ATOM;
	switch (node->operation) {
	case OP_NUMBER:
		if (printer->notation->is_maths && tidy_digits(node->number) > SHORT_DIGITS)
			return PRODUCT;
		return node->number < 0 ? SIGN : ATOM;
	case OP_ADD:
	case OP_SUBTRACT:
		return SUM;
	case OP_MULTIPLY:
	case OP_DIVIDE:
		return count_factors(printer, node) > 1 ? POWER : PRODUCT;
	case OP_NEGATE:
		return PRODUCT;
	case OP_POW:
		return printer->notation->has_caret ? POWER : ATOM;
	case OP_LESS:
	case OP_LESS_OR_EQUAL:
		return COMPARISON;
	case OP_SELECT:
		return CHOICE;
	case OP_GROUP:
		return level_of(printer, node->operands[0]);
	default:
		return ATOM;
	}
}

static void print_by_template(const struct printer *printer, const struct node *node,
			      const char *template)
{
	for (const char *c = template; *c; c++) {
		if (*c != '$') {
			text_append(printer->text, c, 1);
			continue;
		}
		c++;

		/* A choice within a choice gets parentheses, unless braces set it apart. */
		bool is_exposed = node->operation == OP_SELECT && !text_starts_with(c + 1, " }");

		print(printer, node->operands[*c - '1'], is_exposed ? COMPARISON : CHOICE);
	}
}

static void print_call(const struct printer *printer, const struct node *node)
{
	const struct notation *notation = printer->notation;
	const char *names = operation_rows[node->operation].names;
	struct text *text = printer->text;

	text_add(text, notation->before ? notation->before : "");
	text_print(text, "%c", notation->capitalises ? text_upper(*names) : *names);
	text_append(text, names + 1, strcspn(names + 1, " "));
	text_print(text, "%s(", notation->after ? notation->after : "");
	for (int i = 0; i < MOST_OPERANDS && node->operands[i]; i++) {
		if (i > 0)
			text_add(text, notation->is_tight ? "," : ", ");
		print(printer, node->operands[i], CHOICE);
	}
	text_add(text, ")");
}

/* Says whether a node's text would begin with a minus sign. */
static bool is_negative(const struct printer *printer, const struct node *node)
{
	while (!alias_of(printer, node) &&
	       (node->operation == OP_MULTIPLY || node->operation == OP_DIVIDE ||
		node->operation == OP_GROUP))
		node = node->operands[0];
	return !alias_of(printer, node) &&
	       (node->operation == OP_NEGATE || (node->operation == OP_NUMBER && node->number < 0));
}

static void print_infix(const struct printer *printer, const struct node *node, const char *symbol)
{
	const struct notation *notation = printer->notation;
	const struct node *left = node->operands[0], *right = node->operands[1];
	bool multiplies = node->operation == OP_MULTIPLY;
	enum level own = level_of(printer, node), left_level = own;
	enum level right_level = multiplies ? own : own + 1;

	if (notation->is_maths && multiplies && left->operation == OP_DIVIDE)
		left_level = SIGN; /* because a / b c would read as a / (b c) */
	if (own > COMPARISON && is_negative(printer, right))
		right_level = ATOM;
	print(printer, left, left_level);
	if (notation->is_maths && multiplies)
		text_add(printer->text, " ");
	else
		text_print(printer->text, notation->is_tight ? "%s" : " %s ", symbol);
	print(printer, right, right_level);
}

static void print_bare(const struct printer *printer, const struct node *node)
{
	static const char *const symbols[OP_COUNT] = {
		[OP_ADD] = "+",	   [OP_SUBTRACT] = "-", [OP_MULTIPLY] = "*",
		[OP_DIVIDE] = "/", [OP_LESS] = "<",	[OP_LESS_OR_EQUAL] = "<="
	};
	enum operation operation = node->operation;

	if (alias_of(printer, node)) {
		text_add(printer->text, alias_of(printer, node));
	} else if (operation == OP_NUMBER) {
		notation_add_number(printer->text, printer->notation, node->number);
	} else if (operation == OP_GROUP) {
		print_bare(printer, node->operands[0]);
	} else if (operation == OP_NEGATE) {
		text_add(printer->text, "-");
		print(printer, node->operands[0],
		      is_negative(printer, node->operands[0]) ? ATOM : PRODUCT);
	} else if (level_of(printer, node) == POWER) {
		print(printer, node->operands[operation == OP_POW ? 0 : 1], ATOM);
		text_add(printer->text, "^");
		if (operation == OP_POW)
			print(printer, node->operands[1], ATOM);
		else
			text_print(printer->text, "%d", count_factors(printer, node));
	} else if (printer->notation->templates[operation]) {
		print_by_template(printer, node, printer->notation->templates[operation]);
	} else if (operation == OP_LESS_OR_EQUAL && node->operands[0]->operation == OP_NUMBER) {
		print(printer, node->operands[1], SUM);
		text_add(printer->text, " >= ");
		print(printer, node->operands[0], SUM);
	} else if (symbols[operation]) {
		print_infix(printer, node, symbols[operation]);
	} else {
		print_call(printer, node);
	}
}

static void print(const struct printer *printer, const struct node *node, enum level least)
{
	bool is_enclosed = level_of(printer, node) < least;

	text_add(printer->text, is_enclosed ? "(" : "");
	print_bare(printer, node);
	text_add(printer->text, is_enclosed ? ")" : "");
}

void node_print(struct text *text, const struct notation *notation, const struct node *root,
		const char *const *aliases)
{
	print(&(struct printer){ text, notation, root, aliases }, root, CHOICE);
}
