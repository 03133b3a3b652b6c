/* An expression as text, in some language's notation. */
#ifndef FORMULA_PRINT_H
#define FORMULA_PRINT_H

#include "base/text.h"
#include "formula/tree.h"

struct notation {
	/*
	 * A function is `before`, its name, `after` and its arguments; or its own template, of $1,
	 * $2, $3.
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

/* `aliases` has, by id, the names that stand for nodes other than the root; or NULL. */
void node_print(struct text *text, const struct notation *notation, const struct node *root,
		const char *const *aliases);

/* Adds a template, with these for $1, $2... */
void text_add_template(struct text *text, const char *template, const char *const *arguments);

/* The same, as a string. */
#define FILL_TEMPLATE(arena, template, ...) \
	text_from_template(arena, template, (const char *[]){ __VA_ARGS__ })
const char *text_from_template(struct arena *arena, const char *template,
			       const char *const *arguments);

#endif
