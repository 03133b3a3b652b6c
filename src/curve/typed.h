/*
 * Makes a curve of a user's own expression, by cutting it into smooth pieces at its jumps and
 * corners.
 */
#ifndef CURVE_TYPED_H
#define CURVE_TYPED_H

#include "base/error.h"
#include "curve/curve.h"
#include "formula/tree.h"

/*
 * Fails if the expression is not finite at one of the even steps, or has too many pieces. Warns of
 * a pole.
 */
bool curve_from_expression(struct context *context, const struct node *root,
			   const struct curve **curve);

/* The rest is shared by typed.c and watch.c. */

enum { TYPED_STEPS = 4096 }; /* the fewest even steps that are tried */

/* A suspect is a time between the even steps that has to be examined too. */
struct suspect {
	double t;
	/* A divisor, root or the like is 0 there. If not, a comparison nearly changes there. */
	bool is_singular;
};

struct watch {
	int steps;     /* how many even steps it takes to follow its waves */
	double period; /* the period of the fastest wave; or 0 */
	struct {
		struct suspect *items;
		size_t count;
	} suspects; /* in order of time */
};

/* Evaluates an expression node by node. */
struct evaluator {
	struct nodes parts;
	double *values;	 /* by node, at the last time tried */
	bool *is_in_use; /* by node: it is not in a branch that is not taken */
	double work;	 /* how many nodes have been evaluated */
};

struct evaluator evaluator_new(struct arena *arena, const struct node *root);
double evaluator_run(struct evaluator *evaluator, double t);

/* Fills in `watch`. Fails if the expression is not finite at one of TYPED_STEPS even steps. */
bool expression_watch(struct context *context, struct arena *arena, struct evaluator *evaluator,
		      struct watch *watch);

#endif
