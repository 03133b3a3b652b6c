/* From the text of an expression to its tree. */
#ifndef FORMULA_PARSE_H
#define FORMULA_PARSE_H

#include "base/scanner.h"
#include "formula/formula.h"
#include "formula/tree.h"

/* What a user typed. It stops at the first token that cannot go on with the expression. */
bool expression_parse(struct scanner *scanner, struct tree *tree, const struct node **root);

/*
 * Our own text, which may also have k[n], every function, and `names` (separated by spaces) for
 * these nodes.
 */
const struct node *expression_of(struct tree *tree, const char *text, const char *names,
				 const struct node *const *nodes);

/* A formula's expression, in this tree; NULL if it has none. */
const struct node *formula_expression(struct tree *tree, const struct formula *formula);

#endif
