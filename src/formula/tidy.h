/*
 * Expressions as a person would write them: 10 * ((1 - t) - 1) becomes -10 * t. The last bits may
 * change.
 */
#ifndef FORMULA_TIDY_H
#define FORMULA_TIDY_H

#include "formula/tree.h"

/* Like tree_make, for operands that it has made. */
const struct node *tidy_make(struct tree *tree, enum operation operation, const struct node *a,
			     const struct node *b, const struct node *c);

/* The fewest significant digits that give a number, but for rounding error in working it out. */
int tidy_digits(double number);

#endif
