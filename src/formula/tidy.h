/*
 * Rewrites expressions as a person would write them: 10 * ((1 - t) - 1) becomes -10 * t. The last
 * bits of a value may change.
 */
#ifndef FORMULA_TIDY_H
#define FORMULA_TIDY_H

#include "formula/tree.h"

/* Works like tree_make, and tidies the result. The operands must have been tidied already. */
const struct node *tidy_make(struct tree *tree, enum operation operation, const struct node *a,
			     const struct node *b, const struct node *c);

/* Returns the fewest significant digits that give a number, ignoring rounding error. */
int tidy_digits(double number);

#endif
