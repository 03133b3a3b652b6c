/*
 * Makes the expressions that are printed: tidy, safe from domain errors, and in a language's own
 * functions.
 */
#ifndef WRITE_CODE_COMPOSE_H
#define WRITE_CODE_COMPOSE_H

#include "formula/print.h"
#include "track/track.h"

/* Set the tree's arena. */
struct composer {
	struct tree tree;
	/*
	 * By operation: what a language that lacks it writes instead, in a, b and c. The array may
	 * be NULL.
	 */
	const char *const *rewrites;
	bool guards_domains;
	bool lacks_negative_powers;
	struct bracket times; /* that t lies within */
};

/*
 * These make an expression from text, in which a, b, c and d stand for the arguments after it.
 */
#define compose(composer, text, ...) \
	compose_from_nodes(composer, text, (const struct node *[]){ __VA_ARGS__ })
#define compose_numbers(composer, text, ...) \
	compose_from_numbers(composer, text, (const double[]){ __VA_ARGS__ })

const struct node *compose_from_nodes(struct composer *composer, const char *text,
				      const struct node *const *nodes);
const struct node *compose_from_numbers(struct composer *composer, const char *text,
					const double *numbers);

static inline const struct node *compose_number(struct composer *composer, double number)
{
	return tree_number(&composer->tree, number);
}

/* What a formula's k[n] becomes. */
struct constants {
	const struct node *(*node_for)(struct composer *composer, const void *state, size_t index);
	const void *state;
};

/* A formula of u, which lies within low..high but for rounding. A NULL formula is u itself. */
const struct node *compose_formula(struct composer *composer, const struct formula *formula,
				   const struct node *u, struct bracket range,
				   struct constants constants);

/* A piece, at a time within `times`. With no `node_for`, its constants are its own numbers. */
const struct node *compose_piece(struct composer *composer, const struct piece *piece,
				 const struct node *time, struct constants constants);

/* How often each node of an expression is an operand, by id. */
size_t *count_uses(struct arena *arena, const struct node *root);

#endif
