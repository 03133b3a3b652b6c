/* Makes the expressions that are printed as code. */
#include "write/code/code.h"

#include "formula/parse.h"
#include "formula/print.h"

/* To bound an expression, this many of its levels are looked into. */
enum { RANGE_LEVELS = 6 };

/* A power with no more factors than this is written as a product. */
enum { MOST_FACTORS = 5 };

/*
 * An operand that is surely this far above 0 needs no guard: rounding in floats cannot take it
 * below.
 */
#define SAFE_MARGIN 1e-4

struct range {
	double low, high;
	bool is_exact; /* it would be the same in any precision */
};

/* Whether it is a small multiple of 1/1024, with which floats too can calculate exactly. */
static bool is_dyadic(double number)
{
	return fabs(number) <= 1024 && number * 1024 == rint(number * 1024);
}

static const struct range any_range = { -INFINITY, INFINITY };

static struct range range_between(double low, double high)
{
	return (struct range){ low, high, is_dyadic(low) && is_dyadic(high) };
}

static struct range range_of_product(struct range a, struct range b)
{
	if (!isfinite(a.high - a.low) || !isfinite(b.high - b.low))
		return any_range;

	double low =
		fmin(fmin(a.low * b.low, a.low * b.high), fmin(a.high * b.low, a.high * b.high));
	double high =
		fmax(fmax(a.low * b.low, a.low * b.high), fmax(a.high * b.low, a.high * b.high));

	return (struct range){ low, high, a.is_exact && b.is_exact };
}

/* Bounds a node by interval arithmetic, for the operations where that helps. */
static struct range range_of(const struct composer *composer, const struct node *node, int levels)
{
	struct range operands[MOST_OPERANDS] = { any_range, any_range, any_range };

	if (node->operation == OP_NUMBER)
		return range_between(node->number, node->number);
	if (node->operation == OP_VARIABLE)
		return range_between(composer->times.low, composer->times.high);
	if (levels == 0)
		return any_range;
	for (int i = 0; i < MOST_OPERANDS && node->operands[i]; i++)
		operands[i] = range_of(composer, node->operands[i], levels - 1);

	struct range a = operands[0], b = operands[1], c = operands[2];

	switch (node->operation) {
	case OP_GROUP:
		return a;
	case OP_CLAMP:
		return (struct range){ b.low, c.high, b.is_exact && c.is_exact };
	case OP_ABS:
	case OP_SQRT:
	case OP_EXP:
		return (struct range){ 0, INFINITY, true };
	case OP_ADD:
		return (struct range){ a.low + b.low, a.high + b.high, a.is_exact && b.is_exact };
	case OP_SUBTRACT:
		return (struct range){ a.low - b.high, a.high - b.low, a.is_exact && b.is_exact };
	case OP_MULTIPLY:
		return range_of_product(a, b);
	default:
		return any_range;
	}
}

static bool stays_above(const struct composer *composer, const struct node *node, double floor)
{
	struct range range = range_of(composer, node, RANGE_LEVELS);

	return range.low >= floor + (range.is_exact ? 0 : SAFE_MARGIN);
}

/* An operand that is exactly 0 in doubles may be just below it in floats. */
static const struct node *guard(struct composer *composer, const struct node *operand)
{
	if (!composer->guards_domains || stays_above(composer, operand, 0))
		return operand;
	return compose(composer, "max(a, 0)", operand);
}

static const struct node *make_whole_power(struct composer *composer, const struct node *base,
					   double exponent)
{
	struct tree *tree = &composer->tree;
	const struct node *power = base;
	bool is_odd = fmod(exponent, 2) != 0;

	if (exponent >= 1 && exponent <= MOST_FACTORS) {
		for (int i = 1; i < (int)exponent; i++)
			power = tidy_make(tree, OP_MULTIPLY, power, base, NULL);
		return power;
	}
	if (!composer->lacks_negative_powers || stays_above(composer, base, 0))
		return tree_binary(tree, OP_POW, base, tree_number(tree, exponent));
	power = tree_binary(tree, OP_POW, tree_unary(tree, OP_ABS, base),
			    tree_number(tree, exponent - is_odd));
	return is_odd ? tree_binary(tree, OP_MULTIPLY, base, power) : power;
}

static const struct node *make(struct composer *composer, enum operation operation,
			       const struct node *const *operands)
{
	static const char *const everywhere[OP_COUNT] = { [OP_SINE_OF_TURNS] = "sin(tau * a)",
							  [OP_COSINE_OF_TURNS] = "cos(tau * a)",
							  [OP_EXP2_LESS_ONE] = "exp2(a) - 1" };
	const char *rewrite = composer->rewrites[operation] ? composer->rewrites[operation] :
							      everywhere[operation];
	const struct node *a = operands[0], *b = operands[1];

	if (rewrite)
		return compose_from_nodes(composer, rewrite, operands);
	/* Most languages take no number as a condition, and one from an array is a number. */
	if (operation == OP_SELECT && (a->operation == OP_NAME || a->operation == OP_ADD))
		a = compose(composer, "a * a > 0", a);
	if (operation == OP_POW && b->operation == OP_NUMBER && b->number == rint(b->number))
		return make_whole_power(composer, a, b->number);
	if (operation == OP_POW || operation == OP_SQRT)
		a = guard(composer, a);
	if ((operation == OP_ASIN || operation == OP_ACOS) && composer->guards_domains)
		a = compose(composer, "clamp(a, -1, 1)", a);
	return tidy_make(&composer->tree, operation, a, b, operands[2]);
}

struct substitution {
	struct composer *composer;
	const struct node *variable;
	struct constants constants;
};

static const struct node *substitute(void *state, const struct node *node,
				     const struct node *const *operands)
{
	const struct substitution *substitution = state;
	struct composer *composer = substitution->composer;

	if (node->operation == OP_VARIABLE)
		return substitution->variable;
	if (node->operation == OP_CONSTANT)
		return substitution->constants.node_for(composer, substitution->constants.state,
							(size_t)node->number);
	return operands[0] ? make(composer, node->operation, operands) :
			     tree_copy(&composer->tree, node, operands);
}

static const struct node *node_in_list(MAYBE_UNUSED struct composer *composer, const void *nodes,
				       size_t index)
{
	return ((const struct node *const *)nodes)[index];
}

static const struct node *number_in_list(struct composer *composer, const void *numbers,
					 size_t index)
{
	return compose_number(composer, ((const double *)numbers)[index]);
}

static const struct node *compose_text(struct composer *composer, const char *text,
				       struct constants constants)
{
	struct arena scratch = { 0 };
	struct tree own = { &scratch };
	const struct node *names[] = { tree_constant(&own, 0), tree_constant(&own, 1),
				       tree_constant(&own, 2), tree_constant(&own, 3) };
	struct substitution substitution = { composer, tree_variable(&composer->tree), constants };
	const struct node *expression = expression_of(&own, text, "a b c d", names);
	const struct node *result = node_rewrite(expression, substitute, &substitution);

	arena_clear(&scratch);
	return result;
}

const struct node *compose_from_nodes(struct composer *composer, const char *text,
				      const struct node *const *nodes)
{
	return compose_text(composer, text, (struct constants){ node_in_list, nodes });
}

const struct node *compose_from_numbers(struct composer *composer, const char *text,
					const double *numbers)
{
	return compose_text(composer, text, (struct constants){ number_in_list, numbers });
}

size_t *count_uses(struct arena *arena, const struct node *root)
{
	size_t *uses = ARENA_NEW(arena, size_t, root->id + 1);
	struct nodes parts = node_parts(arena, root);

	FOR_EACH(const struct node *, part, parts)
		for (int i = 0; i < MOST_OPERANDS && (*part)->operands[i]; i++)
			uses[(*part)->operands[i]->id]++;
	return uses;
}

/* Returns u, clamped to its range if the formula has roots, or grouped if it is used twice. */
static const struct node *prepare_variable(struct composer *composer, struct arena *scratch,
					   const struct node *formula, const struct node *u,
					   struct bracket range)
{
	const size_t *uses = count_uses(scratch, formula);
	struct nodes parts = node_parts(scratch, formula);
	bool is_shared = false, has_roots = false;

	/* A variable as simple as 1 - t is exact, and reads well multiplied out. */
	if (u->operation == OP_VARIABLE ||
	    (range_of(composer, u, RANGE_LEVELS).is_exact && composer->times.high <= 1))
		return u;
	FOR_EACH(const struct node *, part, parts) {
		enum operation operation = (*part)->operation;

		is_shared |= operation == OP_VARIABLE && uses[(*part)->id] > 1;
		has_roots |= operation == OP_SQRT || operation == OP_POW;
	}
	if (has_roots && composer->guards_domains)
		return compose(composer, "clamp(a, b, c)", u, compose_number(composer, range.low),
			       compose_number(composer, range.high));
	return is_shared && range.high == 1 ? tree_unary(&composer->tree, OP_GROUP, u) : u;
}

const struct node *compose_formula(struct composer *composer, const struct formula *formula,
				   const struct node *u, struct bracket range,
				   struct constants constants)
{
	if (!formula)
		return u;

	struct arena scratch = { 0 };
	struct tree own = { &scratch };
	const struct node *expression = formula_expression(&own, formula);
	const struct node *variable = prepare_variable(composer, &scratch, expression, u, range);
	struct substitution substitution = { composer, variable, constants };
	const struct node *result = node_rewrite(expression, substitute, &substitution);

	arena_clear(&scratch);
	return result;
}

const struct node *compose_piece(struct composer *composer, const struct piece *piece,
				 const struct node *time, struct constants constants)
{
	if (!constants.node_for)
		constants = (struct constants){ number_in_list, piece->constants };

	const struct node *u =
		compose(composer, "(a - b) / c", time, compose_number(composer, piece->origin),
			compose_number(composer, piece->width));
	const struct node *y =
		compose_formula(composer, piece->formula, u,
				(struct bracket){ piece->low, piece->high }, constants);

	return compose(composer, "a + b * c", compose_number(composer, piece->base),
		       compose_number(composer, piece->gain), y);
}
