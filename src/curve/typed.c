/*
 * Whatever can change over (a comparison, abs, min, max, clamp, floor) is a switch. With a constant
 * for the setting of each, the expression is one smooth formula. A piece is a stretch in which the
 * settings stay the same, and they are its constants.
 */
#include "curve/typed.h"

#include <float.h>
#include <string.h>

#include "base/limits.h"
#include "base/number.h"
#include "base/solve.h"
#include "formula/elementary.h"
#include "formula/parse.h"
#include "formula/program.h"

/* Nodes evaluated, and settings stored, in all. */
#define MOST_WORK 2e8
#define MOST_SETTINGS 1e7

/* A change is placed this closely, and a piece narrower than SLIVER is only an instant. */
#define PLACING 0x1p-70
#define SLIVER KEY_TIME_SLACK

struct cutter {
	struct context *context;
	struct nodes parts;
	double *values;	   /* by node, at the last time tried */
	bool *is_in_use;   /* by node: it is not in a branch that is not taken */
	size_t *switch_of; /* by node: the index of its setting */
	size_t switch_count;
	double *settings;      /* at the last time tried */
	const double *current; /* of the piece being cut */
	double *phases;	       /* by node: of each wave, at the last step */
	double quickest;       /* the most that one has moved in a step */
	double work;
	const struct formula *formula;
	struct {
		struct piece *items;
		size_t count;
	} pieces;
};

/* A choice is one too, since its condition may be any number. */
static bool is_switch(const struct node *node)
{
	return node->operation >= OP_SELECT && node->operation <= OP_FLOOR;
}

struct freezing {
	struct cutter *cutter;
	struct tree tree;
};

static const struct node *freeze(void *state, const struct node *node,
				 const struct node *const *operands)
{
	static const char *const frozen[OP_COUNT] = {
		[OP_SELECT] = "s ? b : c",
		[OP_ABS] = "s * a",
		[OP_MIN] = "s ? b : a",
		[OP_MAX] = "s ? b : a",
		[OP_CLAMP] = "s ? (s + 1 ? c : b) : a",
	};
	struct freezing *freezing = state;
	struct cutter *cutter = freezing->cutter;

	if (!is_switch(node))
		return tree_copy(&freezing->tree, node, operands);
	cutter->switch_of[node->id] = cutter->switch_count;

	const struct node *setting = tree_constant(&freezing->tree, cutter->switch_count++);

	if (!frozen[node->operation])
		return setting;
	return expression_of(
		&freezing->tree, frozen[node->operation], "s a b c",
		(const struct node *[]){ setting, operands[0], operands[1], operands[2] });
}

static double setting_of(enum operation operation, const double *operands, double value)
{
	switch (operation) {
	case OP_SELECT:
		return operands[0] != 0;
	case OP_ABS:
		return operands[0] < 0 ? -1 : 1;
	case OP_MIN:
		return operands[1] < operands[0];
	case OP_MAX:
		return operands[0] < operands[1];
	case OP_CLAMP:
		return operands[0] < operands[1] ? -1 : operands[0] > operands[2];
	default:
		return isfinite(value) ? value : 0;
	}
}

/* Sets `settings`, with 0 for the switches that are not in use. */
static void note_settings(struct cutter *cutter)
{
	const struct node *root = cutter->parts.items[cutter->parts.count - 1];

	memset(cutter->is_in_use, 0, root->id);
	cutter->is_in_use[root->id] = true;
	for (size_t i = cutter->parts.count; i-- > 0;) {
		const struct node *node = cutter->parts.items[i];
		double *setting = &cutter->settings[cutter->switch_of[node->id]];
		int skipped = -1;

		if (is_switch(node) && !cutter->is_in_use[node->id])
			*setting = 0;
		if (node->operation == OP_SELECT)
			skipped = *setting != 0 ? 2 : 1;
		for (int j = 0;
		     cutter->is_in_use[node->id] && j < MOST_OPERANDS && node->operands[j]; j++)
			cutter->is_in_use[node->operands[j]->id] |= j != skipped;
	}
}

static double evaluate(struct cutter *cutter, double t)
{
	double value = 0;

	FOR_EACH(const struct node *, part, cutter->parts) {
		const struct node *node = *part;
		double operands[MOST_OPERANDS] = { 0 };

		for (int i = 0; i < MOST_OPERANDS && node->operands[i]; i++)
			operands[i] = cutter->values[node->operands[i]->id];
		if (node->operands[0])
			value = operation_apply(node->operation, operands[0], operands[1],
						operands[2]);
		else
			value = node->operation == OP_VARIABLE ? t : node->number;
		cutter->values[node->id] = value;
		if (is_switch(node))
			cutter->settings[cutter->switch_of[node->id]] =
				setting_of(node->operation, operands, value);
	}
	note_settings(cutter);
	cutter->work += (double)cutter->parts.count;
	return value;
}

static bool has_changed(void *state, double t)
{
	struct cutter *cutter = state;

	evaluate(cutter, t);
	for (size_t i = 0; i < cutter->switch_count; i++)
		if (cutter->settings[i] != cutter->current[i])
			return true;
	return false;
}

/* With the settings of the last time tried. It takes the place of a sliver before it. */
static void begin_piece(struct cutter *cutter, double from)
{
	struct piece piece = piece_from_formula(cutter->context->arena, cutter->formula,
						cutter->settings, cutter->switch_count);
	struct piece *last =
		cutter->pieces.count ? &cutter->pieces.items[cutter->pieces.count - 1] : NULL;

	cutter->current = piece.constants;
	if (last && from - last->from < SLIVER) {
		last->constants = piece.constants;
		return;
	}
	piece.from = piece.low = from;
	if (last) {
		last->to = last->high = from;
		/*
		 * The instant of the change has a value of its own, which is usually that of one
		 * side.
		 */
		ARENA_APPEND(cutter->context->arena, &cutter->pieces,
			     piece_constant(from, from, evaluate(cutter, from)));
	}
	ARENA_APPEND(cutter->context->arena, &cutter->pieces, piece);
}

static bool is_over_a_limit(const struct cutter *cutter)
{
	size_t pieces = cutter->pieces.count; /* a break takes two, with its instant */

	return cutter->work > MOST_WORK || pieces > 2 * (size_t)LIMIT_BREAKS ||
	       (double)(pieces * cutter->switch_count) > MOST_SETTINGS;
}

/* Begins a piece at each change within one step. */
static bool cut_step(struct cutter *cutter, struct bracket step)
{
	while (has_changed(cutter, step.high)) {
		struct bracket change = bisect(has_changed, cutter, step, PLACING);
		double leeway = 2 * DBL_EPSILON * change.high;
		double simplest = number_simplest(change.low - leeway, change.high + leeway);

		if (is_over_a_limit(cutter))
			return error_usage(cutter->context,
					   "the formula changes over too often, by t = %.9g, and "
					   "is over the limit of jumps and corners",
					   step.high);
		if (change.high > 1 - SLIVER)
			break;
		evaluate(cutter, change.high);
		begin_piece(cutter,
			    number_round(simplest, DBL_DIG) == simplest ? simplest : change.high);
		step.low = change.high;
	}
	return true;
}

/* An analysis must know how quick the waves are, to sample them closely enough. */
static void watch_waves(struct cutter *cutter, bool is_first)
{
	FOR_EACH(const struct node *, part, cutter->parts) {
		const struct node *node = *part;

		if (node->operation != OP_SIN && node->operation != OP_COS &&
		    node->operation != OP_TAN)
			continue;

		double phase =
			cutter->is_in_use[node->id] ? cutter->values[node->operands[0]->id] : NAN;
		double advance = fabs(phase - cutter->phases[node->id]);

		if (!is_first && isfinite(advance))
			cutter->quickest = fmax(cutter->quickest, advance);
		cutter->phases[node->id] = phase;
	}
}

static bool cut(struct cutter *cutter)
{
	evaluate(cutter, 0);
	begin_piece(cutter, 0);
	for (int i = 0; i <= TYPED_STEPS; i++) {
		double t = (double)i / TYPED_STEPS;

		if (!isfinite(evaluate(cutter, t)))
			return error_usage(cutter->context,
					   "the formula has no finite value at t = %.9g", t);
		watch_waves(cutter, i == 0);
		if (i > 0 && cutter->switch_count &&
		    !cut_step(cutter, (struct bracket){ t - 1.0 / TYPED_STEPS, t }))
			return false;
	}
	return true;
}

static const struct node *put_settings_in(void *state, const struct node *node,
					  const struct node *const *operands)
{
	struct freezing *freezing = state;

	if (node->operation == OP_CONSTANT)
		return tree_number(&freezing->tree,
				   freezing->cutter->current[(size_t)node->number]);
	return tree_copy(&freezing->tree, node, operands);
}

/* A piece whose settings leave nothing that depends on t becomes a constant. */
static void finish_piece(struct cutter *cutter, struct piece *piece)
{
	struct arena scratch = { 0 };
	struct freezing freezing = { cutter, { &scratch } };

	cutter->current = piece->constants;

	const struct node *own = node_rewrite(cutter->formula->root, put_settings_in, &freezing);

	if (own->operation == OP_NUMBER)
		*piece = piece_constant(piece->from, piece->to, own->number);
	else if (cutter->quickest > 0)
		piece->period = TURN / (cutter->quickest * TYPED_STEPS);
	arena_clear(&scratch);
}

bool curve_from_expression(struct context *context, const struct node *root,
			   const struct curve **curve)
{
	struct arena scratch = { 0 };
	size_t size = root->id + 1;
	struct cutter cutter = {
		.context = context,
		.parts = node_parts(&scratch, root),
		.values = ARENA_NEW(&scratch, double, size),
		.is_in_use = ARENA_NEW(&scratch, bool, size),
		.switch_of = ARENA_NEW(&scratch, size_t, size),
		.settings = ARENA_NEW(&scratch, double, size),
		.phases = ARENA_NEW(&scratch, double, size),
	};
	struct freezing freezing = { &cutter, { context->arena } };

	cutter.formula =
		formula_compile(context->arena, node_rewrite(root, freeze, &freezing), false);

	bool is_cut = cut(&cutter);

	if (is_cut) {
		FOR_EACH(struct piece, piece, cutter.pieces)
			if (piece->formula)
				finish_piece(&cutter, piece);

		struct curve *pieced =
			curve_from_pieces(context->arena, cutter.pieces.items, cutter.pieces.count);

		pieced->first = evaluate(&cutter, 0);
		pieced->last = evaluate(&cutter, 1);
		*curve = pieced;
	}
	arena_clear(&scratch);
	return is_cut;
}
