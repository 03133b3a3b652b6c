#include "formula/tree.h"

#include <stdint.h>
#include <string.h>

static uint64_t hash_of(const struct node *node)
{
	uint64_t hash;

	memcpy(&hash, &node->number, sizeof hash);
	hash = (hash ^ hash >> 40) + node->operation;
	for (int i = 0; i < MOST_OPERANDS && node->operands[i]; i++)
		hash = hash * 1000003 + node->operands[i]->id;
	return (hash ^ hash >> 32) * 1111111111111111111U;
}

static bool are_equal(const struct node *a, const struct node *b)
{
	return a->operation == b->operation && a->number == b->number &&
	       a->operands[0] == b->operands[0] && a->operands[1] == b->operands[1] &&
	       a->operands[2] == b->operands[2] &&
	       (!a->name || !b->name || strcmp(a->name, b->name) == 0);
}

/* Finds the equal node, or adds one. As in a string_map, the bits of the hash choose the branch. */
static const struct node *intern(struct tree *tree, struct node wanted)
{
	struct node **place = &tree->first;

	for (uint64_t hash = hash_of(&wanted); *place && !are_equal(*place, &wanted); hash <<= 2)
		place = &(*place)->branches[hash >> 62];
	if (!*place) {
		wanted.id = tree->count++;
		*place = ARENA_KEEP(tree->arena, struct node, wanted);
	}
	return *place;
}

const struct node *tree_number(struct tree *tree, double number)
{
	return intern(tree, (struct node){ OP_NUMBER, .number = number == 0 ? 0 : number });
}

const struct node *tree_variable(struct tree *tree)
{
	return intern(tree, (struct node){ OP_VARIABLE });
}

const struct node *tree_constant(struct tree *tree, size_t index)
{
	return intern(tree, (struct node){ OP_CONSTANT, .number = (double)index });
}

const struct node *tree_name(struct tree *tree, const char *name)
{
	return intern(tree, (struct node){ OP_NAME, .name = name });
}

/* Returns a simpler node if an operand such as 0 or 1 makes the operation trivial; or NULL. */
static const struct node *simplify(struct tree *tree, enum operation operation,
				   const struct node *a, const struct node *b, const struct node *c)
{
	switch (operation) {
	case OP_ADD:
		return node_is(a, 0) ? b : node_is(b, 0) ? a : NULL;
	case OP_SUBTRACT:
		return node_is(b, 0) ? a : node_is(a, 0) ? tree_unary(tree, OP_NEGATE, b) : NULL;
	case OP_MULTIPLY:
		if (node_is(a, 0) || node_is(b, 1))
			return a;
		return node_is(b, 0) || node_is(a, 1) ? b : NULL;
	case OP_DIVIDE:
		return node_is(a, 0) || node_is(b, 1) ? a : NULL;
	case OP_NEGATE:
		return a->operation == OP_NEGATE ? a->operands[0] : NULL;
	case OP_GROUP:
		return a->operands[0] ? NULL : a;
	case OP_POW:
		if (node_is(b, 2))
			return tree_binary(tree, OP_MULTIPLY, a, a);
		return node_is(b, 1) ? a : node_is(b, 0) ? tree_number(tree, 1) : NULL;
	case OP_SELECT:
		if (a->operation == OP_NUMBER)
			return a->number != 0 ? b : c;
		return b == c ? b : NULL;
	default:
		return NULL;
	}
}

const struct node *tree_make(struct tree *tree, enum operation operation, const struct node *a,
			     const struct node *b, const struct node *c)
{
	struct node node = { operation, { a, b, c } };
	double numbers[MOST_OPERANDS] = { 0 };
	bool is_known = operation != OP_SOLVE;

	for (int i = 0; i < MOST_OPERANDS && node.operands[i]; i++) {
		is_known = is_known && node.operands[i]->operation == OP_NUMBER;
		numbers[i] = node.operands[i]->number;
	}
	if (is_known)
		return tree_number(tree,
				   operation_apply(operation, numbers[0], numbers[1], numbers[2]));

	const struct node *simpler = simplify(tree, operation, a, b, c);

	return simpler ? simpler : intern(tree, node);
}

struct nodes node_parts(struct arena *arena, const struct node *root)
{
	const struct node **by_id = ARENA_NEW(arena, const struct node *, root->id + 1);
	struct nodes parts = { by_id };

	by_id[root->id] = root;
	for (size_t id = root->id + 1; id-- > 0;)
		for (int i = 0; by_id[id] && i < MOST_OPERANDS && by_id[id]->operands[i]; i++)
			by_id[by_id[id]->operands[i]->id] = by_id[id]->operands[i];
	for (size_t id = 0; id <= root->id; id++)
		if (by_id[id])
			parts.items[parts.count++] = by_id[id];
	return parts;
}

const struct node *node_rewrite(const struct node *root, node_rule *rule, void *state)
{
	struct arena scratch = { 0 };
	const struct node **results = ARENA_NEW(&scratch, const struct node *, root->id + 1);
	struct nodes parts = node_parts(&scratch, root);

	FOR_EACH(const struct node *, part, parts) {
		const struct node *operands[MOST_OPERANDS] = { NULL };

		for (int i = 0; i < MOST_OPERANDS && (*part)->operands[i]; i++)
			operands[i] = results[(*part)->operands[i]->id];
		results[(*part)->id] = rule(state, *part, operands);
	}

	const struct node *result = results[root->id];

	arena_clear(&scratch);
	return result;
}

const struct node *tree_copy(struct tree *tree, const struct node *node,
			     const struct node *const *operands)
{
	if (node->operands[0])
		return tree_make(tree, node->operation, operands[0], operands[1], operands[2]);
	return intern(tree,
		      (struct node){ node->operation, .number = node->number, .name = node->name });
}
