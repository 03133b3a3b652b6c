/*
 * Searches a user's expression for what even steps would miss: fast waves, and the times at which
 * a part of it only touches a point where it switches or has no value.
 */
#include "curve/typed.h"

#include <float.h>
#include <stdlib.h>

#include "base/number.h"
#include "base/solve.h"
#include "formula/elementary.h"

/* A wave may move by this many radians in a step. */
#define WAVE_STEP 0.25

/* After this many node evaluations, the steps get no finer and no more dips are examined. */
#define MOST_WORK 3e7

/* A margin counts as 0 if it is at most this fraction of its size one step away. */
#define VANISHING 1e-7

struct evaluator evaluator_new(struct arena *arena, const struct node *root)
{
	return (struct evaluator){ node_parts(arena, root), ARENA_NEW(arena, double, root->id + 1),
				   ARENA_NEW(arena, bool, root->id + 1) };
}

static double operand_of(const struct evaluator *evaluator, const struct node *node, int index)
{
	return node->operands[index] ? evaluator->values[node->operands[index]->id] : 0;
}

double evaluator_run(struct evaluator *evaluator, double t)
{
	const struct node *root = evaluator->parts.items[evaluator->parts.count - 1];

	FOR_EACH(const struct node *, part, evaluator->parts) {
		const struct node *node = *part;

		if (node->operands[0])
			evaluator->values[node->id] = operation_apply(
				node->operation, operand_of(evaluator, node, 0),
				operand_of(evaluator, node, 1), operand_of(evaluator, node, 2));
		else
			evaluator->values[node->id] =
				node->operation == OP_VARIABLE ? t : node->number;
		evaluator->is_in_use[node->id] = node == root;
	}
	for (size_t i = evaluator->parts.count; i-- > 0;) {
		const struct node *node = evaluator->parts.items[i];
		int skipped = node->operation != OP_SELECT	  ? -1 :
			      operand_of(evaluator, node, 0) != 0 ? 2 :
								    1;

		for (int j = 0;
		     evaluator->is_in_use[node->id] && j < MOST_OPERANDS && node->operands[j]; j++)
			evaluator->is_in_use[node->operands[j]->id] |= j != skipped;
	}
	evaluator->work += (double)evaluator->parts.count;
	return evaluator->values[root->id];
}

/* Returns how far a node is from switching or from having no value; NAN if it never does. */
static double margin_of(const struct evaluator *evaluator, const struct node *node)
{
	double a = operand_of(evaluator, node, 0), b = operand_of(evaluator, node, 1);

	switch (evaluator->is_in_use[node->id] ? node->operation : OP_NUMBER) {
	case OP_DIVIDE:
		return fabs(b);
	case OP_POW:
		return b >= 0 && b == rint(b) ? NAN : fabs(a);
	case OP_SQRT:
	case OP_LOG:
	case OP_LOG2:
	case OP_ABS:
		return fabs(a);
	case OP_ASIN:
	case OP_ACOS:
		return fabs(1 - fabs(a));
	case OP_TAN:
		return fabs(cos(a));
	case OP_FLOOR:
		return fabs(a - rint(a));
	case OP_CLAMP:
		return fmin(fabs(a - b), fabs(a - operand_of(evaluator, node, 2)));
	default:
		return evaluator->is_in_use[node->id] && node->operation >= OP_LESS &&
				       node->operation <= OP_MAX ?
			       fabs(a - b) :
			       NAN;
	}
}

struct dip {
	struct evaluator *evaluator;
	const struct node *node;
};

static double margin_at(void *state, double t)
{
	const struct dip *dip = state;

	evaluator_run(dip->evaluator, t);
	return margin_of(dip->evaluator, dip->node);
}

/* Finds the bottom of a dip around t, whose sides are at `sides`. A short decimal wins a tie. */
static void look_into(struct arena *arena, struct dip dip, double t, double sides,
		      struct watch *watch)
{
	double reach = 1.0 / watch->steps, least = margin_at(&dip, t);

	for (int round = 0; round < 3; round++) {
		minimise(margin_at, &dip,
			 (struct bracket){ fmax(t - reach, 0), fmin(t + reach, 1) }, MINIMISE_STEPS,
			 &t, &least);
		reach *= 1e-6;
	}

	double simplest = number_simplest(t - 1e-7, t + 1e-7);
	struct suspect suspect = { margin_at(&dip, simplest) <= least + 4 * DBL_EPSILON ? simplest :
											  t,
				   dip.node->operation < OP_SELECT };

	if (suspect.t > 0 && suspect.t < 1 && (!suspect.is_singular || least <= VANISHING * sides))
		ARENA_APPEND(arena, &watch->suspects, suspect);
}

/* Examines each dip in a margin that is sharp enough to reach 0 between its three samples. */
static void find_dips(struct arena *arena, struct evaluator *evaluator, struct watch *watch)
{
	size_t count = evaluator->parts.count;
	double(*margins)[3] = arena_allocate(arena, count, sizeof *margins);

	for (int step = 0; step <= watch->steps + 1 && evaluator->work < 2 * MOST_WORK; step++) {
		/* The samples past each end mirror those within it. */
		evaluator_run(evaluator,
			      (double)(step > watch->steps ? step - 2 : step) / watch->steps);
		for (size_t i = 0; i < count; i++) {
			margins[i][0] = margins[i][1];
			margins[i][1] = margins[i][2];
			margins[i][2] = margin_of(evaluator, evaluator->parts.items[i]);
		}
		for (size_t i = 0; step > 0 && i < count; i++) {
			double before = margins[i][step == 1 ? 2 : 0], middle = margins[i][1],
			       after = margins[i][2];

			if (middle < before && middle <= after &&
			    middle < 4 * (before + after - 2 * middle))
				look_into(arena,
					  (struct dip){ evaluator, evaluator->parts.items[i] },
					  (step - 1.0) / watch->steps, fmax(before, after), watch);
		}
	}
	if (watch->suspects.count)
		qsort(watch->suspects.items, watch->suspects.count, sizeof *watch->suspects.items,
		      number_compare);
}

bool expression_watch(struct context *context, struct arena *arena, struct evaluator *evaluator,
		      struct watch *watch)
{
	double *phases = ARENA_NEW(arena, double, evaluator->parts.count), quickest = 0;
	bool has_margins = false;

	for (int step = 0; step <= TYPED_STEPS; step++) {
		double t = (double)step / TYPED_STEPS;

		if (!isfinite(evaluator_run(evaluator, t)))
			return error_usage(context, "the formula has no finite value at t = %.9g",
					   t);
		for (size_t i = 0; i < evaluator->parts.count; i++) {
			const struct node *node = evaluator->parts.items[i];
			bool is_wave = node->operation >= OP_SIN && node->operation <= OP_TAN &&
				       evaluator->is_in_use[node->id];
			double phase = is_wave ? operand_of(evaluator, node, 0) : NAN;

			if (step > 0 && isfinite(phase - phases[i]))
				quickest = fmax(quickest, fabs(phase - phases[i]));
			phases[i] = phase;
			has_margins |= !isnan(margin_of(evaluator, node)) &&
				       !(node->operation == OP_DIVIDE &&
					 node->operands[1]->operation == OP_NUMBER);
		}
	}

	double finer = fmin(ceil(quickest / WAVE_STEP), floor(MOST_WORK / evaluator->work / 4));

	*watch = (struct watch){ TYPED_STEPS * (int)fmax(finer, 1),
				 quickest > 0 ? TURN / (quickest * TYPED_STEPS) : 0 };
	if (has_margins)
		find_dips(arena, evaluator, watch);
	return true;
}
