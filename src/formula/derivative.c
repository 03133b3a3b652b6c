/* Works out exact derivatives of formulas, and caches them. */
#include <stdint.h>

#include "formula/parse.h"

enum { BUCKETS = 1021 };

struct known {
	const struct formula *formula, *derivative;
	const struct known *next;
};

struct derivatives {
	struct arena *arena;
	const struct known *buckets[BUCKETS];
};

struct derivatives *derivatives_new(struct arena *arena)
{
	struct derivatives *derivatives = ARENA_NEW(arena, struct derivatives, 1);

	derivatives->arena = arena;
	return derivatives;
}

/* Applies the chain rule, as the row of the operation states it. */
static const struct node *differentiate(void *state, const struct node *node,
					const struct node *const *slopes)
{
	const struct node *const *operands = node->operands;
	const char *rule = operation_rows[node->operation].derivative;
	struct tree *tree = state;
	bool varies = false;

	for (int i = 0; i < MOST_OPERANDS && slopes[i]; i++)
		varies = varies || !node_is(slopes[i], 0);
	if (!rule || !varies)
		return tree_number(tree, node->operation == OP_VARIABLE);
	return expression_of(tree, rule, "a b c da db dc",
			     (const struct node *[]){ operands[0], operands[1], operands[2],
						      slopes[0], slopes[1], slopes[2] });
}

const struct formula *derivatives_find(struct derivatives *derivatives,
				       const struct formula *formula)
{
	const struct known **bucket = &derivatives->buckets[(uintptr_t)formula % BUCKETS];

	if (formula->derivative)
		return formula->derivative;
	for (const struct known *known = *bucket; known; known = known->next)
		if (known->formula == formula)
			return known->derivative;

	struct tree tree = { derivatives->arena };
	const struct node *slope =
		node_rewrite(formula_expression(&tree, formula), differentiate, &tree);

	*bucket =
		ARENA_KEEP(derivatives->arena, struct known,
			   { formula, formula_compile(derivatives->arena, slope, true), *bucket });
	return (*bucket)->derivative;
}
