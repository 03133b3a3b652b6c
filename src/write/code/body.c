/*
 * Writes the conditions and values that make up one pass of a channel. A language writes them as a
 * chain of branches. For ffmpeg, which refuses an expression that is a hundred levels deep, they
 * are a balanced tree of ifs.
 */
#include <float.h>
#include <stdint.h>

#include "base/number.h"
#include "write/code/code.h"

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

	if (outline_needs_slack(outline, export->track))
		body->slack = tree_name(&coder->composer.tree, "slack");

	bool is_even = outline_rises_evenly(outline, &rise);
	/* A long staircase's array is indexed by the time, so equal steps must not be merged. */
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

/* Returns t plus or minus the slack, which moves it onto a jump that it only just misses. */
static const struct node *time_with_slack(const struct body *body, enum operation operation)
{
	struct tree *tree = &body->coder->composer.tree;

	return body->slack ? tree_binary(tree, operation, tree_variable(tree), body->slack) :
			     tree_variable(tree);
}

/* Returns the condition that t is no later than a jump. */
static const struct node *is_up_to(const struct body *body, double time)
{
	struct tree *tree = &body->coder->composer.tree;

	return tree_binary(tree, OP_LESS_OR_EQUAL, time_with_slack(body, OP_SUBTRACT),
			   tree_number(tree, time));
}

/*
 * Returns the condition that t is before a part, or before the end if the part is one past the
 * last.
 */
static const struct node *is_before(const struct body *body, const struct part *part)
{
	const struct outline *outline = &body->outline;
	bool is_end = part == outline->items + outline->count;
	struct tree *tree = &body->coder->composer.tree;

	if (!is_end && outline_jumps_after(outline, part))
		return is_up_to(body, part->piece.from);
	return tree_binary(tree, OP_LESS,
			   is_end || outline_jumps_at(outline, part) ?
				   time_with_slack(body, OP_ADD) :
				   tree_variable(tree),
			   tree_number(tree, is_end ? outline->span : part->piece.from));
}

static const struct node *part_value(const struct body *body, const struct part *part)
{
	struct composer *composer = &body->coder->composer;
	/* With a slack, t may lie a little outside the part. */
	double margin = body->slack ? 1e-3 * (part->piece.to - part->piece.from) : 0;

	composer->times = (struct bracket){ part->piece.from - margin, part->piece.to + margin };
	return compose_piece(composer, &part->piece,
			     part->is_stepped ? time_with_slack(body, OP_ADD) :
						tree_variable(&composer->tree),
			     (struct constants){ 0 });
}

size_t body_count_times(const struct body *body)
{
	struct composer *composer = &body->coder->composer;
	const struct outline *outline = &body->outline;

	if (outline->count > 1 || outline_starts_apart(outline, outline->items) ||
	    outline_needs_end_guard(outline) || body->slack)
		return SIZE_MAX;

	const struct node *time = tree_variable(&composer->tree);
	const struct node *root = part_value(body, outline->items);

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
		(const char *[]){ "t", is_helper && body->slack ? "slack" : NULL, NULL },
		coder->language->number_type, is_helper);
	if (body->lookup && coder->language->has_inner_arrays)
		lookup_write_arrays(body->lookup, name);
}

/* A chain is one if, with its else-ifs and its else. */
struct chain {
	struct coder *coder;
	int branches;
};

/* Opens the branch for a condition, or with NULL the one for every other case. */
static void chain_open(struct chain *chain, const struct node *condition)
{
	struct coder *coder = chain->coder;
	const char *text = condition ? coder_expression(coder, condition) : "";

	if (chain->branches)
		coder_reopen(coder,
			     condition ? coder->language->or_when : coder->language->otherwise,
			     text);
	else if (condition)
		coder_open(coder, coder->language->when, text);
	chain->branches += condition != NULL;
}

/* In an expression, each else-if is a call that must be closed. */
static void chain_close(struct chain *chain)
{
	for (int i = 1; chain->coder->language->is_one_line && i < chain->branches; i++)
		text_add(chain->coder->out, chain->coder->language->end);
	if (chain->branches)
		coder_close(chain->coder);
}

static void write_result(struct coder *coder, const struct node *value)
{
	coder_line(coder, coder->language->result, coder_expression(coder, value));
}

static void chain_add(struct chain *chain, const struct node *condition, const struct node *value)
{
	chain_open(chain, condition);
	write_result(chain->coder, value);
}

/* Adds the branch for the very start of a part, where its formula would not give its value. */
static void add_instant(struct body *body, struct chain *chain, const struct part *part)
{
	chain_add(chain, is_up_to(body, part->piece.from),
		  compose_number(&body->coder->composer, part->instant));
}

/* An expression may have a million parts, so the nodes of each are freed before the next. */
static void write_part(struct body *body, const struct part *part)
{
	struct tree *tree = &body->coder->composer.tree;

	if (body->coder->language->is_one_line) {
		arena_clear(tree->arena);
		*tree = (struct tree){ tree->arena };
		body->slack = body->slack ? tree_name(tree, FFMPEG_SLACK) : NULL;
	}
	write_result(body->coder, part_value(body, part));
}

static void add_parts(struct body *body, struct chain *chain, const struct part *part, size_t count)
{
	while (count > 1) {
		size_t half = body->coder->language->is_one_line ? count / 2 : 1;
		struct chain inner = { body->coder };

		chain_open(chain, is_before(body, part + half));
		add_parts(body, &inner, part, half);
		chain_close(&inner);
		part += half;
		count -= half;
		if (outline_starts_apart(&body->outline, part) &&
		    outline_differs(&body->outline, part->instant, part_last(part - 1)))
			add_instant(body, chain, part);
	}
	chain_open(chain, NULL);
	write_part(body, part);
}

static void add_pass(struct body *body, struct chain *chain)
{
	struct composer *composer = &body->coder->composer;
	const struct outline *outline = &body->outline;
	double rise;

	if (outline_rises_evenly(outline, &rise)) {
		chain_add(
			chain, NULL,
			compose(composer, "a + b * floor(c * d)",
				compose_number(composer, outline->items->piece.base),
				compose_number(composer, rise), time_with_slack(body, OP_ADD),
				compose_number(composer, (double)outline->count / outline->span)));
	} else if (body->lookup) {
		for (size_t kind = 0, count = lookup_count_kinds(body->lookup); kind < count;
		     kind++)
			chain_add(chain,
				  kind + 1 < count ? lookup_condition(body->lookup, kind) : NULL,
				  lookup_value(body->lookup, kind));
	} else {
		add_parts(body, chain, outline->items, outline->count);
	}
}

/* Whether the very end needs a branch, because the last part would not give its value. */
static bool needs_end_guard(const struct body *body)
{
	const struct outline *outline = &body->outline;
	double rise;

	if (!outline_rises_evenly(outline, &rise))
		return outline_needs_end_guard(outline);
	return body->coder->language->is_one_line ||
	       outline_differs(outline, outline->last,
			       outline->items->piece.base + (double)outline->count * rise);
}

void body_write(struct body *body)
{
	const struct language *language = body->coder->language;
	struct composer *composer = &body->coder->composer;
	const struct outline *outline = &body->outline;
	struct chain chain = { body->coder }, inner = chain;
	double end = outline->span;

	if (language->clamps_in_floats && (float)end < end)
		end = number_round(end * (1 - FLT_EPSILON), FLT_DECIMAL_DIG);
	if (body->lookup)
		lookup_write_search(body->lookup, body->slack);
	if (outline_starts_apart(outline, outline->items))
		add_instant(body, &chain, outline->items);
	if (!needs_end_guard(body)) {
		add_pass(body, &chain);
	} else if (language->is_one_line) {
		chain_open(&chain, is_before(body, outline->items + outline->count));
		add_pass(body, &inner);
		chain_close(&inner);
		chain_add(&chain, NULL, compose_number(composer, outline->last));
	} else {
		chain_add(&chain,
			  tree_binary(&composer->tree, OP_LESS_OR_EQUAL,
				      compose_number(composer, end), time_with_slack(body, OP_ADD)),
			  compose_number(composer, outline->last));
		add_pass(body, &chain);
	}
	chain_close(&chain);
}
