#include "export/compose.h"

#include "formula/parse.h"
#include "formula/tidy.h"

enum { SIGHT = 6 /* levels that are looked into, to bound an expression */, MOST_FACTORS = 5 };

/* A bound that rounding in floats cannot cross 0 from. */
#define SAFE_MARGIN 1e-4

struct range {
	double low, high;
	bool is_exact; /* it would be the same in any precision */
};

static bool is_dyadic(double number)
{
	return fabs(number) <= 1024 && number * 1024 == rint(number * 1024);
}

static struct range range_between(double a, double b, double c, double d, bool is_exact)
{
	return (struct range){ fmin(fmin(a, b), fmin(c, d)), fmax(fmax(a, b), fmax(c, d)),
			       is_exact };
}

static struct range range_of(const struct composer *composer, const struct node *node, int sight)
{
	const struct range any = { -INFINITY, INFINITY };

	if (node->operation == OP_NUMBER)
		return (struct range){ node->number, node->number, is_dyadic(node->number) };
	if (node->operation == OP_VARIABLE)
		return (struct range){ composer->times.low, composer->times.high,
				       is_dyadic(composer->times.low) &&
					       is_dyadic(composer->times.high) };
	if (!node->operands[0] || sight == 0)
		return any;

	struct range a = range_of(composer, node->operands[0], sight - 1),
		     b = node->operands[1] ? range_of(composer, node->operands[1], sight - 1) : a;
	bool is_exact = a.is_exact && b.is_exact,
	     is_bounded = isfinite(a.high - a.low) && isfinite(b.high - b.low);

	switch (node->operation) {
	case OP_GROUP:
		return a;
	case OP_CLAMP:
		return (struct range){ b.low, range_of(composer, node->operands[2], 0).high,
				       b.is_exact &&
					       range_of(composer, node->operands[2], 0).is_exact };
	case OP_ABS:
	case OP_SQRT:
	case OP_EXP:
		return (struct range){ 0, INFINITY, true };
	case OP_ADD:
		return (struct range){ a.low + b.low, a.high + b.high, is_exact };
	case OP_SUBTRACT:
		return (struct range){ a.low - b.high, a.high - b.low, is_exact };
	case OP_MULTIPLY:
		return is_bounded ? range_between(a.low * b.low, a.low * b.high, a.high * b.low,
						  a.high * b.high, is_exact) :
				    any;
	default:
		return any;
	}
}

static bool stays_above(const struct composer *composer, const struct node *node, double floor)
{
	struct range range = range_of(composer, node, SIGHT);

	return range.low >= floor + (range.is_exact ? 0 : SAFE_MARGIN);
}

static const struct node *make(struct composer *composer, enum operation operation,
			       const struct node *const *operands);

/* An operand that is exactly 0 in doubles may be just below it in floats. */
static const struct node *guard(struct composer *composer, const struct node *operand)
{
	if (!composer->guards_domains || stays_above(composer, operand, 0))
		return operand;
	return compose(composer, "max(a, 0)", &operand);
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
	const char *rewrite = composer->rewrites && composer->rewrites[operation] ?
				      composer->rewrites[operation] :
				      everywhere[operation];
	const struct node *a = operands[0], *b = operands[1];

	if (rewrite)
		return compose(composer, rewrite, operands);
	if (operation == OP_SELECT && (a->operation == OP_NAME || a->operation == OP_ADD))
		a = compose(composer, "a * a > 0",
			    operands); /* a number from a table is no condition */
	if (operation == OP_POW && b->operation == OP_NUMBER && b->number == rint(b->number))
		return make_whole_power(composer, a, b->number);
	if (operation == OP_POW || operation == OP_SQRT)
		a = guard(composer, a);
	if ((operation == OP_ASIN || operation == OP_ACOS) && composer->guards_domains)
		a = compose(composer, "clamp(a, -1, 1)", operands);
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
	return tree_number(&composer->tree, ((const double *)numbers)[index]);
}

static const struct node *compose_text(struct composer *composer, const char *text,
				       struct constants constants)
{
	struct arena scratch = { 0 };
	struct tree own = { &scratch };
	const struct node *names[] = { tree_constant(&own, 0), tree_constant(&own, 1),
				       tree_constant(&own, 2), tree_constant(&own, 3) };
	const struct node *result = node_rewrite(
		expression_of(&own, text, "a b c d", names), substitute,
		&(struct substitution){ composer, tree_variable(&composer->tree), constants });

	arena_clear(&scratch);
	return result;
}

const struct node *compose(struct composer *composer, const char *text,
			   const struct node *const *nodes)
{
	return compose_text(composer, text, (struct constants){ node_in_list, nodes });
}

const struct node *compose_numbers(struct composer *composer, const char *text,
				   const double numbers[4])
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

const struct node *compose_formula(struct composer *composer, const struct formula *formula,
				   const struct node *u, struct bracket range,
				   struct constants constants)
{
	if (!formula)
		return u;

	struct arena scratch = { 0 };
	struct tree own = { &scratch };
	const struct node *root = formula_expression(&own, formula);
	const size_t *uses = count_uses(&scratch, root);
	struct nodes parts = node_parts(&scratch, root);
	bool is_shared = false, has_roots = false;

	FOR_EACH(const struct node *, part, parts) {
		is_shared =
			is_shared || ((*part)->operation == OP_VARIABLE && uses[(*part)->id] > 1);
		has_roots =
			has_roots || (*part)->operation == OP_SQRT || (*part)->operation == OP_POW;
	}

	/* Unless u is as simple as 1 - t, it reads better as it is than multiplied out. */
	bool is_simple = range_of(composer, u, SIGHT).is_exact && composer->times.high <= 1;

	if (has_roots && composer->guards_domains && !is_simple && u->operation != OP_VARIABLE)
		u = compose(composer, "clamp(a, b, c)",
			    (const struct node *[]){ u, tree_number(&composer->tree, range.low),
						     tree_number(&composer->tree, range.high) });
	else if (is_shared && !is_simple && u->operation != OP_VARIABLE && range.high == 1)
		u = tree_unary(&composer->tree, OP_GROUP, u);
	root = node_rewrite(root, substitute, &(struct substitution){ composer, u, constants });
	arena_clear(&scratch);
	return root;
}

const struct node *compose_piece(struct composer *composer, const struct piece *piece,
				 struct constants constants)
{
	struct tree *tree = &composer->tree;

	composer->times = (struct bracket){ piece->from, piece->to };
	if (!constants.node_for)
		constants = (struct constants){ number_in_list, piece->constants };

	const struct node *u = compose_numbers(composer, "(t - a) / b",
					       (double[4]){ piece->origin, piece->width });
	const struct node *y =
		compose_formula(composer, piece->formula, u,
				(struct bracket){ piece->low, piece->high }, constants);

	return compose(composer, "a + b * c",
		       (const struct node *[]){ tree_number(tree, piece->base),
						tree_number(tree, piece->gain), y });
}

const struct node *compose_clock(struct composer *composer, const struct track *track, double span,
				 const struct node *slack)
{
	static const char *const rules[] = {
		[LOOP_ONCE] = "clamp(a * b, 0, b)",
		[LOOP_REPEAT] = "b * (group(a) - floor(group(a)))",
		[LOOP_PINGPONG] = "b * abs(group(a) - 2 * floor(group(a) / 2 + 0.5))",
	};
	const char *rule = slack && track->loop == LOOP_REPEAT ?
				   "b * max(group(a) - floor(group(a) + c / b), 0)" :
				   rules[track->loop];
	double numbers[4] = { track->delay, track->length, span };

	if (track->length == 0)
		return compose_numbers(composer, "t < a ? 0 : c", numbers);

	const struct node *passes = compose_numbers(
		composer,
		track->loop != LOOP_ONCE && track->delay > 0 ? "max(t - a, 0) / b" : "(t - a) / b",
		numbers);

	return compose(
		composer, rule,
		(const struct node *[]){ passes, tree_number(&composer->tree, span), slack });
}
