/* An expression as text, in some language's notation. */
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
	const char *suffix; /* of a number; or NULL */

	bool has_caret; /* for powers */
	bool is_tight;	/* it has no spaces */
	bool is_maths;	/* for people: t^2, 2 pi t, 4/11 */
};

void notation_add_number(struct text *text, const struct notation *notation, double number);

/* `aliases` may be NULL. Otherwise it holds, by id, names to print in place of inner nodes. */
void node_print(struct text *text, const struct notation *notation, const struct node *root,
		const char *const *aliases);

#endif
