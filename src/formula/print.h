/* Prints an expression in some language's notation. */
#ifndef FORMULA_PRINT_H
#define FORMULA_PRINT_H

#include "base/text.h"
#include "formula/tree.h"

struct notation {
	/*
	 * A call is printed as `before`, the name, `after` and the arguments, unless the operation
	 * has a template, in which $1, $2 and $3 are its operands.
	 */
	const char *before, *after;
	const char *templates[OP_COUNT];
	bool capitalises;

	bool is_single; /* numbers are 32-bit floats */
	bool needs_point;
	const char *suffix; /* what follows a number; or NULL */

	bool has_caret; /* for powers */
	bool is_tight;	/* it has no spaces */
	bool is_maths;	/* for people: t^2, 2 pi t, 4/11 */
};

void notation_add_number(struct text *text, const struct notation *notation, double number);

/* `aliases` may be NULL. Otherwise it holds, by id, names to print in place of inner nodes. */
void node_print(struct text *text, const struct notation *notation, const struct node *root,
		const char *const *aliases);

/*
 * tidy.c: rewrites expressions as a person would write them: 10 * ((1 - t) - 1) becomes -10 * t.
 * The last bits of a value may change.
 */

/* Works like tree_make, and tidies the result. The operands must have been tidied already. */
const struct node *tidy_make(struct tree *tree, enum operation operation, const struct node *a,
			     const struct node *b, const struct node *c);

/* Returns the fewest significant digits that give a number, ignoring rounding error. */
int tidy_digits(double number);

#endif
