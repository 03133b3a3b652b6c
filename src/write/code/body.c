#include "write/code/body.h"

#include <float.h>
#include <stdint.h>

#include "base/number.h"
#include "write/code/lookup.h"

enum { MOST_BRANCHES = 8 }; /* more parts than this become arrays */

/* A float cannot tell apart the times of a piece that is too narrow for its distance from 0. */
static bool check_resolution(struct export *export, const struct outline *outline,
			     const struct coder *coder)
{
	double moving = outline->span;

	if (piece_is_constant(&outline->items->piece) && outline->count > 1)
		moving -= outline->items->piece.to;
	if (!coder->notation.is_single || moving > 1000 * FLT_EPSILON * outline->span)
		return true;
	error_usage(export->context,
		    "the times are too close together, for their size, for %s's floats",
		    coder->language->title);
	return error_hint(export->context, "move the keys nearer to 0, or use doubles");
}

bool body_prepare(struct export *export, struct coder *coder, int channel, struct bracket ends,
		  struct body *body)
{
	struct outline *outline = &body->outline;
	double rise;

	*body = (struct body){ coder };
	if (!outline_find(export->context, export->track, channel, ends, outline))
		return false;

	body->cases = (struct cases){ &coder->composer, outline,
				      outline_needs_slack(outline, export->track) ?
					      tree_name(&coder->composer.tree, "slack") :
					      NULL };

	bool is_even = outline_rises_evenly(outline, &rise);
	/* Its array is indexed by the time, with no search, so each stair must stay. */
	bool is_long_staircase =
		!is_even && outline->count > MOST_BRANCHES && outline_is_staircase(outline);

	if (is_even && rise != 0)
		return true;
	if (!is_long_staircase)
		outline_merge(outline);
	if (outline->count > MOST_BRANCHES)
		body->lookup = lookup_new(coder, outline);
	return check_resolution(export, outline, coder);
}

size_t body_count_times(const struct body *body)
{
	struct composer *composer = &body->coder->composer;
	const struct outline *outline = &body->outline;

	if (outline->count > 1 || outline_starts_apart(outline, outline->items) ||
	    outline_needs_end_guard(outline) || body->cases.slack)
		return SIZE_MAX;

	const struct node *time = tree_variable(&composer->tree);
	const struct node *root = cases_value(body->cases, outline->items);

	if (root == time)
		return 1;
	return root->id < time->id ? 0 : count_uses(composer->tree.arena, root)[time->id];
}

void body_open(struct body *body, const char *name, bool is_helper)
{
	struct coder *coder = body->coder;

	if (body->lookup && !coder->language->has_inner_arrays) {
		lookup_write_arrays(body->lookup, name);
		text_add(coder->out, coder->language->gap);
	}
	coder_open_function(
		coder, name,
		(const char *[]){ "t", is_helper && body->cases.slack ? "slack" : NULL, NULL },
		coder->language->number_type, is_helper);
	if (body->lookup && coder->language->has_inner_arrays)
		lookup_write_arrays(body->lookup, name);
}

/* Returns a value if a condition holds. */
static void write_branch(struct body *body, const struct node *condition, const struct node *value)
{
	struct coder *coder = body->coder;

	if (body->has_branched)
		coder_reopen(coder, coder->language->or_when, coder_expression(coder, condition));
	else
		coder_open(coder, coder->language->when, coder_expression(coder, condition));
	body->has_branched = true;
	coder_line(coder, coder->language->result, coder_expression(coder, value));
}

/* Returns a value in any other case. */
static void write_last_branch(struct body *body, const struct node *value)
{
	struct coder *coder = body->coder;

	if (body->has_branched)
		coder_reopen(coder, coder->language->otherwise, "");
	coder_line(coder, coder->language->result, coder_expression(coder, value));
	if (body->has_branched)
		coder_close(coder);
}

/* Branches for the very start and the very end, where the parts would not give their values. */
static void write_guards(struct body *body, bool guards_end)
{
	struct composer *composer = &body->coder->composer;
	const struct outline *outline = &body->outline;
	double end = outline->span;

	if (body->coder->language->clamps_in_floats && (float)end < end)
		end = number_round(end * (1 - FLT_EPSILON), FLT_DECIMAL_DIG);
	if (outline_starts_apart(outline, outline->items))
		write_branch(body, cases_up_to(body->cases, 0),
			     compose_number(composer, outline->items->instant));
	if (guards_end) {
		const struct node *has_ended =
			tree_binary(&composer->tree, OP_LESS_OR_EQUAL,
				    compose_number(composer, end), cases_time(body->cases));

		write_branch(body, has_ended, compose_number(composer, outline->last));
	}
}

static void write_even_stairs(struct body *body, double rise)
{
	const struct outline *outline = &body->outline;
	double count = (double)outline->count, first = outline->items->piece.base;

	write_guards(body, outline_differs(outline, outline->last, first + count * rise));
	write_last_branch(body, cases_stairs(body->cases, rise));
}

static void write_lookup(struct body *body)
{
	struct lookup *lookup = body->lookup;
	size_t last = lookup_count_kinds(lookup) - 1;

	lookup_write_search(lookup, cases_time(body->cases));
	write_guards(body, outline_needs_end_guard(&body->outline));
	for (size_t kind = 0; kind < last; kind++)
		write_branch(body, lookup_condition(lookup, kind), lookup_value(lookup, kind));
	write_last_branch(body, lookup_value(lookup, last));
}

static void write_parts(struct body *body)
{
	const struct outline *outline = &body->outline;
	const struct part *last = &outline->items[outline->count - 1];

	write_guards(body, outline_needs_end_guard(outline));
	for (const struct part *part = outline->items; part < last; part++) {
		write_branch(body, cases_before(body->cases, part + 1),
			     cases_value(body->cases, part));
		if (outline_starts_apart(outline, part + 1) &&
		    outline_differs(outline, part[1].instant, part_last(part)))
			write_branch(body, cases_up_to(body->cases, part->piece.to),
				     compose_number(body->cases.composer, part[1].instant));
	}
	write_last_branch(body, cases_value(body->cases, last));
}

void body_finish(struct body *body)
{
	double rise;

	if (outline_rises_evenly(&body->outline, &rise))
		write_even_stairs(body, rise);
	else if (body->lookup)
		write_lookup(body);
	else
		write_parts(body);
	coder_close(body->coder);
}
