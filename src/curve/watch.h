/*
 * Looks over a user's expression for what even steps would miss: quick waves, and the times at
 * which a part of it only touches the point where it changes over, or where it has no value.
 */
#ifndef CURVE_WATCH_H
#define CURVE_WATCH_H

#include "base/error.h"
#include "formula/tree.h"

enum { TYPED_STEPS = 4096 }; /* at the fewest */

struct suspect {
	double t;
	/* A divisor, a root or the like is 0 there; otherwise a comparison comes near to changing.
	 */
	bool is_singular;
};

struct watch {
	int steps;     /* enough to follow its waves */
	double period; /* of the quickest; or 0 */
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
	double work;	 /* nodes so far */
};

struct evaluator evaluator_new(struct arena *arena, const struct node *root);
double evaluator_run(struct evaluator *evaluator, double t);

/* Fails if it has no finite value at one of the fewest steps. */
bool expression_watch(struct context *context, struct arena *arena, struct evaluator *evaluator,
		      struct watch *watch);

#endif
