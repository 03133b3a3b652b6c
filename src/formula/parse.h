/* Parses the text of an expression into a tree. */
#ifndef FORMULA_PARSE_H
#define FORMULA_PARSE_H

#include "base/cursor.h"
#include "formula/formula.h"
#include "formula/tree.h"

/*
 * Reads what a user typed, from tokens of SYNTAX_FORMULA. It stops at the first token that cannot
 * go on with the expression.
 */
bool expression_parse(struct cursor *cursor, struct tree *tree, const struct node **root);

/*
 * Reads ease's own text, which may also have k[n], every function, and `names` (separated by
 * spaces) for these nodes.
 */
const struct node *expression_of(struct tree *tree, const char *text, const char *names,
				 const struct node *const *nodes);

/* Returns a formula's expression, built in this tree; or NULL if it has none. */
const struct node *formula_expression(struct tree *tree, const struct formula *formula);

#endif
