/*
 * Rewrites expressions as a person would write them: 10 * ((1 - t) - 1) becomes -10 * t. The last
 * bits of a value may change.
 */
#include <float.h>

#include "base/number.h"
#include "formula/print.h"

/* The relative rounding error that folding a few constants can leave. */
#define FOLDING_ERROR (8 * DBL_EPSILON)

/* Beyond this offset, scale * x + offset may cancel badly, where scale * (x - root) would not. */
#define LARGE_OFFSET 32

enum { FEW_DIGITS = 5 };

/* A line is scale * x + offset, where x is NULL for a number. */
struct line {
	const struct node *x;
	double scale, offset;
};

int tidy_digits(double number)
{
	int digits = 1;

	while (digits < DBL_DECIMAL_DIG &&
	       !(fabs(number_round(number, digits) - number) <= FOLDING_ERROR * fabs(number)))
		digits++;
	return digits;
}

static const struct node *clean_number(struct tree *tree, double number)
{
	int digits = tidy_digits(number);

	return tree_number(tree, digits < DBL_DIG - 1 ? number_round(number, digits) : number);
}

static double sum_of(double a, double b)
{
	return fabs(a + b) <= FOLDING_ERROR * fabs(a) ? 0 : a + b;
}

static struct line scaled(struct line line, double factor)
{
	return (struct line){ line.x, line.scale * factor, line.offset * factor };
}

/* Works out an operation on two lines. Returns false if the result is not a line. */
static bool combine(enum operation operation, struct line a, struct line b, struct line *result)
{
	if (operation == OP_SUBTRACT)
		b = scaled(b, -1);
	if ((operation == OP_ADD || operation == OP_SUBTRACT) && (!a.x || !b.x || a.x == b.x))
		*result = (struct line){ a.x ? a.x : b.x, sum_of(a.scale, b.scale),
					 sum_of(a.offset, b.offset) };
	else if (operation == OP_MULTIPLY && (!a.x || !b.x))
		*result = a.x ? scaled(a, b.offset) : scaled(b, a.offset);
	else if (operation == OP_DIVIDE && !b.x)
		*result = (struct line){ a.x, a.scale / b.offset, a.offset / b.offset };
	else if (operation == OP_NEGATE)
		*result = scaled(a, -1);
	else
		return false;
	return isfinite(result->scale) && isfinite(result->offset);
}

/* Sees a node as a line. write_line makes trees that are at most a few operations deep. */
static struct line line_of(const struct node *node, int depth)
{
	struct line itself = { node, 1, 0 }, line;

	if (!node || node->operation == OP_NUMBER)
		return (struct line){ NULL, 0, node ? node->number : 0 };
	if (depth == 0 || node->operation < OP_ADD || node->operation > OP_NEGATE)
		return itself;

	struct line a = line_of(node->operands[0], depth - 1);
	struct line b = line_of(node->operands[1], depth - 1);

	return (!a.x || !b.x) && combine(node->operation, a, b, &line) ? line : itself;
}

/* Writes x / 4 rather than 0.25 * x, if that saves digits. */
static const struct node *write_scaled(struct tree *tree, const struct node *x, double scale)
{
	int saved_digits = tidy_digits(scale) - tidy_digits(1 / scale);
	bool is_small_divisor = fabs(scale) < 1 && tidy_digits(1 / scale) < FEW_DIGITS;
	bool divides = saved_digits >= (is_small_divisor ? 0 : FEW_DIGITS);

	if (fabs(fabs(scale) - 1) <= FOLDING_ERROR)
		return scale > 0 ? x : tree_unary(tree, OP_NEGATE, x);
	if (divides && scale < 0)
		return tree_binary(tree, OP_DIVIDE, tree_unary(tree, OP_NEGATE, x),
				   clean_number(tree, -1 / scale));
	if (divides)
		return tree_binary(tree, OP_DIVIDE, x, clean_number(tree, 1 / scale));
	return tree_binary(tree, OP_MULTIPLY, clean_number(tree, scale), x);
}

static const struct node *write_sum(struct tree *tree, struct line line)
{
	const struct node *term = write_scaled(tree, line.x, fabs(line.scale));

	if (line.scale < 0)
		return tree_binary(tree, OP_SUBTRACT, clean_number(tree, line.offset), term);
	if (line.offset < 0)
		return tree_binary(tree, OP_SUBTRACT, term, clean_number(tree, -line.offset));
	return tree_binary(tree, OP_ADD, clean_number(tree, line.offset), term);
}

static const struct node *write_line(struct tree *tree, struct line line)
{
	if (!line.x || line.scale == 0)
		return clean_number(tree, line.offset);
	if (line.offset == 0)
		return write_scaled(tree, line.x, line.scale);

	double size = fabs(line.scale), shift = line.offset / size;
	bool is_time = line.x->operation == OP_VARIABLE;

	bool reads_better_factored = is_time ? tidy_digits(shift) < tidy_digits(line.offset) ||
						       fabs(line.offset) >= LARGE_OFFSET :
					       fabs(shift) == 1;

	if (!reads_better_factored || size == 1 || !isfinite(shift))
		return write_sum(tree, line);
	return write_scaled(
		tree, write_sum(tree, (struct line){ line.x, line.scale / size, shift }), size);
}

const struct node *tidy_make(struct tree *tree, enum operation operation, const struct node *a,
			     const struct node *b, const struct node *c)
{
	struct line left = line_of(a, 3), right = line_of(b, 3), line;
	bool adds = operation == OP_ADD || operation == OP_SUBTRACT;

	if (combine(operation, left, right, &line))
		return write_line(tree, line);
	if (adds && right.offset == 0 && right.scale < 0)
		return tree_binary(tree, operation == OP_ADD ? OP_SUBTRACT : OP_ADD, a,
				   write_scaled(tree, right.x, -right.scale));

	/* The factors of a product come together in front of it. */
	struct line first = left.offset == 0 ? left : (struct line){ a, 1 };
	struct line second = right.offset == 0 ? right : (struct line){ b, 1 };
	double factor = first.scale * second.scale;

	if (operation == OP_MULTIPLY && left.x && right.x && isnormal(factor))
		return write_scaled(tree, tree_binary(tree, OP_MULTIPLY, first.x, second.x),
				    factor);
	return tree_make(tree, operation, a, b, c);
}
