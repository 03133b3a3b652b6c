#include "write/code/cases.h"

bool outline_needs_slack(const struct outline *outline, const struct track *track)
{
	bool is_exact_clock =
		track->length == outline->span && track->delay == 0 && track->loop == LOOP_ONCE;

	FOR_EACH(const struct part, part, *outline) {
		bool is_exact_time =
			is_exact_clock && outline->span == 1 && fmod(part->piece.from, 0.5) == 0;

		if (part->is_stepped || (!is_exact_time && outline_jumps_at(outline, part)))
			return true;
	}
	return outline_ends_apart(outline) && !(is_exact_clock && outline->span == 1);
}

const struct node *compose_slack(struct composer *composer, const struct track *track, double share)
{
	return compose_numbers(composer, track->length > 0 ? "a * b / c * abs(t)" : "0", share,
			       track->span, track->length);
}

const struct node *cases_time(struct cases cases)
{
	struct tree *tree = &cases.composer->tree;

	return cases.slack ? tree_binary(tree, OP_ADD, tree_variable(tree), cases.slack) :
			     tree_variable(tree);
}

const struct node *cases_up_to(struct cases cases, double time)
{
	struct tree *tree = &cases.composer->tree;
	const struct node *t = tree_variable(tree);

	return tree_binary(tree, OP_LESS_OR_EQUAL,
			   cases.slack ? tree_binary(tree, OP_SUBTRACT, t, cases.slack) : t,
			   tree_number(tree, time));
}

const struct node *cases_before(struct cases cases, const struct part *part)
{
	const struct outline *outline = cases.outline;
	bool is_end = part == outline->items + outline->count;
	struct tree *tree = &cases.composer->tree;

	if (!is_end && outline_starts_apart(outline, part) &&
	    !outline_differs(outline, part->instant, part_last(part - 1)))
		return cases_up_to(cases, part->piece.from);
	return tree_binary(tree, OP_LESS,
			   is_end || outline_jumps_at(outline, part) ? cases_time(cases) :
								       tree_variable(tree),
			   tree_number(tree, is_end ? outline->span : part->piece.from));
}

const struct node *cases_value(struct cases cases, const struct part *part)
{
	struct composer *composer = cases.composer;
	/* With a slack, t may lie a little outside the part. */
	double margin = cases.slack ? 1e-3 * (part->piece.to - part->piece.from) : 0;

	composer->times = (struct bracket){ part->piece.from - margin, part->piece.to + margin };
	return compose_piece(composer, &part->piece,
			     part->is_stepped ? cases_time(cases) : tree_variable(&composer->tree),
			     (struct constants){ 0 });
}

const struct node *cases_stairs(struct cases cases, double rise)
{
	struct composer *composer = cases.composer;
	const struct outline *outline = cases.outline;

	return compose(composer, "a + b * floor(c * d)",
		       compose_number(composer, outline->items->piece.base),
		       compose_number(composer, rise), cases_time(cases),
		       compose_number(composer, (double)outline->count / outline->span));
}
