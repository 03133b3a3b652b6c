/*
 * An operation that is not smooth (a comparison, abs, min, max, clamp, floor) is a switch, and the
 * branch that it takes is its setting. With a constant in place of each setting, the expression is
 * one smooth formula. A piece is an interval in which the settings stay the same, and they are its
 * constants.
 */
#include "curve/typed.h"

#include <float.h>

#include "base/limits.h"
#include "base/number.h"
#include "base/solve.h"
#include "formula/parse.h"

/* These limit the nodes that are evaluated, and the settings that are stored. */
#define MOST_WORK 2e8
#define MOST_SETTINGS 1e7

/* A change is placed this closely, and a piece narrower than SLIVER is only an instant. */
#define PLACING 0x1p-70
#define SLIVER KEY_TIME_SLACK

/* Slopes are taken this far beside a suspect time, and may differ by this fraction. */
#define LOOK_BESIDE 1e-6
#define STRAIGHT_ON 1e-3

struct cutter {
	struct context *context;
	struct evaluator evaluator;
	struct watch watch;
	size_t *switch_of; /* by node: the index of its setting */
	size_t switch_count;
	double *settings;      /* the settings at the last time tried */
	const double *current; /* the settings of the piece that is being cut */
	const struct formula *formula;
	struct {
		struct piece *items;
		size_t count;
	} pieces;
};

/* A choice counts as a switch, since its condition may be any number. */
static bool is_switch(const struct node *node)
{
	return node->operation >= OP_SELECT && node->operation <= OP_FLOOR;
}

struct freezing {
	struct cutter *cutter;
	struct tree tree;
	/*
	 * If this is set, abs, min, max and clamp stay, so that a missed corner changes no value.
	 */
	bool keeps_corners;
};

/* Replaces a switch with a smooth expression in its setting, s. */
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

	if (!is_switch(node) ||
	    (freezing->keeps_corners && node->operation >= OP_ABS && node->operation <= OP_CLAMP))
		return tree_copy(&freezing->tree, node, operands);

	const struct node *setting = tree_constant(&freezing->tree, cutter->switch_of[node->id]);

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

/* Returns the value at t, and sets `settings`, with 0 for each switch that is not in use. */
static double evaluate(struct cutter *cutter, double t)
{
	const struct evaluator *evaluator = &cutter->evaluator;
	double value = evaluator_run(&cutter->evaluator, t);

	FOR_EACH(const struct node *, part, evaluator->parts) {
		const struct node *node = *part;
		double operands[MOST_OPERANDS] = { 0 };

		if (!is_switch(node))
			continue;
		for (int i = 0; i < MOST_OPERANDS && node->operands[i]; i++)
			operands[i] = evaluator->values[node->operands[i]->id];
		cutter->settings[cutter->switch_of[node->id]] =
			evaluator->is_in_use[node->id] ?
				setting_of(node->operation, operands, evaluator->values[node->id]) :
				0;
	}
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

/* Begins a piece with the settings of the last time tried. It replaces a sliver before it. */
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

	return cutter->evaluator.work > MOST_WORK || pieces > 2 * (size_t)LIMIT_BREAKS ||
	       (double)(pieces * cutter->switch_count) > MOST_SETTINGS;
}

/* Begins a piece at each change within one step. */
static bool cut_step(struct cutter *cutter, struct bracket step)
{
	while (cutter->switch_count && bisect_step(has_changed, cutter, &step, PLACING)) {
		double leeway = 2 * DBL_EPSILON * step.low;
		double simplest =
			number_simplest(nextafter(step.low, 0) - leeway, step.low + leeway);

		if (is_over_a_limit(cutter))
			return error_usage(cutter->context,
					   "the formula is over the limit of jumps and corners, "
					   "which it reaches by t = %.9g",
					   step.high);
		if (step.low > 1 - SLIVER)
			break;
		evaluate(cutter, step.low);
		begin_piece(cutter,
			    number_round(simplest, DBL_DIG) == simplest ? simplest : step.low);
	}
	return true;
}

/*
 * Says whether the value and the slope go straight on through a time, as in sin(t - 0.3) / (t -
 * 0.3).
 */
static bool goes_straight_on(struct cutter *cutter, double t)
{
	double y[4];

	for (int i = 0; i < 4; i++)
		y[i] = evaluate(cutter, t + (i < 2 ? i - 2 : i - 1) * LOOK_BESIDE);

	double before = y[1] - y[0], across = (y[2] - y[1]) / 2, after = y[3] - y[2];

	return fabs(across - before) + fabs(after - across) <=
	       STRAIGHT_ON * (LOOK_BESIDE + fabs(across));
}

static bool is_pole(struct cutter *cutter, double t)
{
	double near = fmax(fabs(evaluate(cutter, t - 1e-12)), fabs(evaluate(cutter, t + 1e-12)));
	double far = fmax(fabs(evaluate(cutter, t - 1e-6)), fabs(evaluate(cutter, t + 1e-6)));

	return near > 1.5 * far && near > far + 1;
}

/* No formula has a limit at such a time, so the pieces on either side stop just short of it. */
static void cut_at_singularity(struct cutter *cutter, double t)
{
	size_t count = cutter->pieces.count;

	if (goes_straight_on(cutter, t))
		return;
	if (is_pole(cutter, t))
		warning_add(cutter->context,
			    "the formula has a pole at t = %.9g, so its values near there are "
			    "unbounded",
			    t);
	if (t - cutter->pieces.items[count - 1].from < TIME_SLACK ||
	    has_changed(cutter, t + TIME_SLACK))
		return;
	begin_piece(cutter, t);
	cutter->pieces.items[count - 1].high = t * (1 - 4 * DBL_EPSILON);
	cutter->pieces.items[count + 1].low = t * (1 + 4 * DBL_EPSILON);
}

/* Cuts the whole curve, stopping at each even step and at each suspect time. */
static bool cut(struct cutter *cutter)
{
	const struct watch *watch = &cutter->watch;
	struct bracket step = { 0, 0 };
	size_t next = 0;

	evaluate(cutter, 0);
	begin_piece(cutter, 0);
	for (int i = 1; i <= watch->steps;) {
		step.low = step.high;

		double even = (double)i / watch->steps;
		bool is_suspect =
			next < watch->suspects.count && watch->suspects.items[next].t <= even;

		step.high = is_suspect ? watch->suspects.items[next].t : even;
		i += !is_suspect;
		if (!cut_step(cutter, step))
			return false;
		if (is_suspect && watch->suspects.items[next++].is_singular)
			cut_at_singularity(cutter, step.high);
	}
	return true;
}

/*
 * The values come from a tree that keeps abs, min, max and clamp. The derivatives and the exported
 * code come from one in which those are frozen too.
 */
static const struct formula *compile(struct cutter *cutter, const struct node *root)
{
	struct arena *arena = cutter->context->arena;
	struct formula *formula = ARENA_NEW(arena, struct formula, 1);

	FOR_EACH(const struct node *, part, cutter->evaluator.parts)
		if (is_switch(*part))
			cutter->switch_of[(*part)->id] = cutter->switch_count++;
	*formula = *formula_compile(
		arena, node_rewrite(root, freeze, &(struct freezing){ cutter, { arena }, true }),
		false);
	formula->root = node_rewrite(root, freeze, &(struct freezing){ cutter, { arena } });
	return formula;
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
	else
		piece->period = cutter->watch.period;
	arena_clear(&scratch);
}

bool curve_from_expression(struct context *context, const struct node *root,
			   const struct curve **curve)
{
	struct arena scratch = { 0 };
	size_t size = root->id + 1;
	struct cutter cutter = {
		.context = context,
		.evaluator = evaluator_new(&scratch, root),
		.switch_of = ARENA_NEW(&scratch, size_t, size),
		.settings = ARENA_NEW(&scratch, double, size),
	};

	cutter.formula = compile(&cutter, root);

	bool is_cut = expression_watch(context, &scratch, &cutter.evaluator, &cutter.watch) &&
		      cut(&cutter);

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
