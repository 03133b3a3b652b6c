/* Expressions as trees. Equal subtrees are one node, and constants are folded as a node is made. */
#ifndef FORMULA_TREE_H
#define FORMULA_TREE_H

#include <stdbool.h>

#include "base/arena.h"

enum operation {
	OP_NUMBER,
	OP_VARIABLE, /* t */
	OP_CONSTANT, /* k[n] */
	OP_NAME,     /* anything else that has a name in printed text */

	OP_ADD,
	OP_SUBTRACT,
	OP_MULTIPLY,
	OP_DIVIDE,
	OP_NEGATE,
	OP_POW,
	OP_SIN,
	OP_COS,
	OP_TAN,
	OP_ASIN,
	OP_ACOS,
	OP_ATAN,
	OP_SINH,
	OP_COSH,
	OP_TANH,
	OP_EXP,
	OP_EXP2,
	OP_LOG,
	OP_LOG2,
	OP_SQRT,
	OP_SELECT, /* a ? b : c */

	/* These are not smooth: they make jumps and corners. */
	OP_LESS,
	OP_LESS_OR_EQUAL,
	OP_EQUAL,
	OP_UNEQUAL,
	OP_ABS,
	OP_MIN,
	OP_MAX,
	OP_CLAMP,
	OP_FLOOR,

	/* Users cannot type these. */
	OP_ROUND,
	OP_SINE_OF_TURNS,
	OP_COSINE_OF_TURNS,
	OP_EXP2_LESS_ONE,
	OP_GROUP, /* a itself, which tidying does not look into */
	OP_SOLVE, /* the parameter at which a Bezier's x, with handles b and c, is a */

	OP_COUNT
};

enum { MOST_OPERANDS = 3 };

struct operation_row {
	const char *names; /* the function's names, separated by spaces; NULL for an operator */
	int arity;
	/* The derivative, in the operands a, b, c and their derivatives da, db, dc; or NULL. */
	const char *derivative;
};

extern const struct operation_row operation_rows[OP_COUNT];

/* Fills `result` from blocks of operands. */
void operation_run(enum operation operation, const double *const operands[MOST_OPERANDS],
		   double *result, int count);

double operation_apply(enum operation operation, double a, double b, double c);

struct node {
	enum operation operation;
	const struct node *operands[MOST_OPERANDS];
	double number;		  /* the value of OP_NUMBER, or the index of OP_CONSTANT */
	const char *name;	  /* the text of OP_NAME */
	size_t id;		  /* counted from 0, and greater than its operands' ids */
	struct node *branches[4]; /* lead to later nodes, for the search for an equal one */
};

/* To make an empty tree, set only `arena`. */
struct tree {
	struct arena *arena;
	size_t count;
	struct node *first;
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

/* Lists each node of an expression once, with operands before the nodes that use them. */
struct nodes node_parts(struct arena *arena, const struct node *root);

/* Returns what a node becomes, given what its operands have become. */
typedef const struct node *node_rule(void *state, const struct node *node,
				     const struct node *const *operands);

/* Applies a rule to every node, from the leaves up. */
const struct node *node_rewrite(const struct node *root, node_rule *rule, void *state);

/* Makes the same node in this tree, over these operands. */
const struct node *tree_copy(struct tree *tree, const struct node *node,
			     const struct node *const *operands);

#endif
