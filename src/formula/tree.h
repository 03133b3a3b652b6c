/* Expressions. Equal ones are one node, and constants are folded as a node is made. */
#ifndef FORMULA_TREE_H
#define FORMULA_TREE_H

#include "base/arena.h"
#include "formula/operation.h"

struct node {
	enum operation operation;
	const struct node *operands[MOST_OPERANDS];
	double number;	  /* of OP_NUMBER; or the index of OP_CONSTANT */
	const char *name; /* of OP_NAME */
	size_t id;	  /* from 0, and above those of its operands */
	struct node *next_in_bucket;
};

/* Set `arena`. */
struct tree {
	struct arena *arena;
	size_t count;
	struct node **buckets;
	size_t bucket_count;
};

struct nodes {
	const struct node **items;
	size_t count;
};

const struct node *tree_number(struct tree *tree, double number);
const struct node *tree_variable(struct tree *tree);
const struct node *tree_constant(struct tree *tree, size_t index);
const struct node *tree_name(struct tree *tree, const char *name);

/* Unused operands are NULL. */
const struct node *tree_make(struct tree *tree, enum operation operation, const struct node *a,
			     const struct node *b, const struct node *c);

static inline const struct node *tree_unary(struct tree *tree, enum operation operation,
					    const struct node *a)
{
	return tree_make(tree, operation, a, NULL, NULL);
}

static inline const struct node *tree_binary(struct tree *tree, enum operation operation,
					     const struct node *a, const struct node *b)
{
	return tree_make(tree, operation, a, b, NULL);
}

static inline bool node_is(const struct node *node, double number)
{
	return node && node->operation == OP_NUMBER && node->number == number;
}

/* Every node that an expression has, once, with operands before their users and the root last. */
struct nodes node_parts(struct arena *arena, const struct node *root);

/* Gives what a node becomes, from what its operands have become. */
typedef const struct node *node_rule(void *state, const struct node *node,
				     const struct node *const *operands);

/* Applies a rule to every node, from the leaves up. */
const struct node *node_rewrite(const struct node *root, node_rule *rule, void *state);

/* The rule that changes nothing: the same node, in this tree and over these operands. */
const struct node *tree_copy(struct tree *tree, const struct node *node,
			     const struct node *const *operands);

#endif
