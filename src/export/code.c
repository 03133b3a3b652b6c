/* One self-contained function of the seconds, in a programming language. */
#include <float.h>
#include <stdint.h>
#include <string.h>

#include "base/number.h"
#include "base/quote.h"
#include "export/export.h"
#include "export/lookup.h"

enum { MOST_BRANCHES = 8 /* more parts than this become arrays */ };

/* A function of t for one channel. */
struct body {
	struct coder *coder;
	struct outline outline;
	struct lookup *lookup; /* or NULL */
	bool has_branched;
};

static const struct node *wrap(struct composer *composer, const struct mapping *mapping,
			       struct bracket keys, struct lane lane, const struct node *value)
{
	struct tree *tree = &composer->tree;

	if (mapping->clamp)
		value = compose(composer, "clamp(a, b, c)",
				(const struct node *[]){ value, tree_number(tree, keys.low),
							 tree_number(tree, keys.high) });
	value = compose(composer, "a + (b - a) * c",
			(const struct node *[]){ tree_number(tree, lane.from),
						 tree_number(tree, lane.to), value });
	return mapping->round ? compose(composer, "round(a)", &value) : value;
}

/* Returns a value if a condition holds; or, given none, in any other case. */
static void write_branch(struct body *body, const struct node *condition, const struct node *value)
{
	struct coder *coder = body->coder;
	const struct language *language = coder->language;

	if (condition && !body->has_branched)
		coder_open(coder, language->when, coder_expression(coder, condition));
	else if (condition || body->has_branched)
		coder_reopen(coder, condition ? language->or_when : language->otherwise,
			     condition ? coder_expression(coder, condition) : "");
	body->has_branched |= condition != NULL;
	coder_line(coder, language->result, coder_expression(coder, value));
	if (!condition && body->has_branched)
		coder_close(coder);
}

static bool needs_start_guard(const struct outline *outline)
{
	return outline_differs(outline, outline->items->instant, part_first(outline->items));
}

static bool needs_end_guard(const struct outline *outline)
{
	return outline_differs(outline, outline->last,
			       part_last(&outline->items[outline->count - 1])) ||
	       outline_ends_steeply(outline);
}

static void write_guards(struct body *body, bool guards_end)
{
	struct composer *composer = &body->coder->composer;
	const struct outline *outline = &body->outline;
	double end = outline->span;

	if (body->coder->language->clamps_in_floats && (float)end < end)
		end = number_round(end * (1 - FLT_EPSILON), FLT_DECIMAL_DIG);
	if (needs_start_guard(outline))
		write_branch(body, compose(composer, "t <= 0", NULL),
			     tree_number(&composer->tree, outline->items->instant));
	if (guards_end)
		write_branch(body,
			     tree_binary(&composer->tree, OP_LESS_OR_EQUAL,
					 tree_number(&composer->tree, end),
					 tree_variable(&composer->tree)),
			     tree_number(&composer->tree, outline->last));
}

static void write_parts(struct body *body)
{
	struct composer *composer = &body->coder->composer;
	const struct outline *outline = &body->outline;

	FOR_EACH(const struct part, part, *outline) {
		bool is_last = part == outline->items + outline->count - 1;
		bool keeps_instant =
			!is_last && outline_differs(outline, part[1].instant, part_first(part + 1));
		const struct node *condition =
			is_last ? NULL :
				  compose_numbers(composer, keeps_instant ? "t <= a" : "t < a",
						  (double[4]){ part->piece.to });

		write_branch(body, condition,
			     compose_piece(composer, &part->piece, (struct constants){ 0 }));
	}
}

/* t has been brought into the channel's own time. */
static void write_body(struct body *body)
{
	const struct outline *outline = &body->outline;
	double rise, stairs = (double)outline->count, first = outline->items->piece.base;

	if (outline_rises_evenly(outline, &rise)) {
		write_guards(body, outline_differs(outline, outline->last, first + stairs * rise));
		write_branch(body, NULL,
			     compose_numbers(&body->coder->composer, "a + b * floor(t * c)",
					     (double[4]){ first, rise, stairs / outline->span }));
		return;
	}
	if (body->lookup)
		lookup_write_search(body->lookup);
	write_guards(body, needs_end_guard(outline));
	if (!body->lookup)
		write_parts(body);
	for (size_t kind = 0; body->lookup && kind < lookup_count_kinds(body->lookup); kind++)
		write_branch(body,
			     kind + 1 < lookup_count_kinds(body->lookup) ?
				     lookup_condition(body->lookup, kind) :
				     NULL,
			     lookup_value(body->lookup, kind));
}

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

static bool prepare_body(struct export *export, struct coder *coder, int channel,
			 struct bracket ends, struct body *body)
{
	struct outline *outline = &body->outline;
	double rise;

	*body = (struct body){ coder };
	if (!outline_find(export->context, export->track, channel, ends, outline))
		return false;
	if (outline_rises_evenly(outline, &rise) && rise != 0)
		return true;
	if (outline->count <= MOST_BRANCHES || !outline_is_staircase(outline) ||
	    outline_rises_evenly(outline, &rise))
		outline_merge(outline);
	if (outline->count > MOST_BRANCHES)
		body->lookup = lookup_new(coder, outline);
	return check_resolution(export, outline, coder);
}

static void open_body(struct body *body, const char *name)
{
	struct coder *coder = body->coder;

	if (body->lookup && !coder->language->has_inner_arrays) {
		lookup_write_arrays(body->lookup, name);
		text_add(coder->out, coder->language->gap);
	}
	coder_open_function(coder, name, (const char *[]){ "t", NULL },
			    coder->language->number_type);
	if (body->lookup && coder->language->has_inner_arrays)
		lookup_write_arrays(body->lookup, name);
}

/* How often the body has t, if it is a single expression; otherwise many. */
static size_t count_times(struct body *body)
{
	struct composer *composer = &body->coder->composer;
	const struct outline *outline = &body->outline;

	if (outline->count > 1 || needs_start_guard(outline) || needs_end_guard(outline))
		return SIZE_MAX;

	const struct node *time = tree_variable(&composer->tree),
			  *root = compose_piece(composer, &outline->items->piece,
						(struct constants){ 0 });

	return root == time	   ? 1 :
	       root->id < time->id ? 0 :
				     count_uses(composer->tree.arena, root)[time->id];
}

static void write_clock(struct coder *coder, const struct track *track)
{
	coder_line(
		coder, coder->language->rebind, "t",
		coder_expression(coder, compose_clock(&coder->composer, track, track->span, NULL)));
}

/* The whole function, for one channel that needs no clamping or rounding. */
static bool write_alone(struct export *export, struct coder *coder)
{
	struct lane lane = export_lane(export, 0);
	struct body body;

	if (!prepare_body(export, coder, 0, (struct bracket){ lane.from, lane.to }, &body))
		return false;
	open_body(&body, coder->name);

	size_t times = count_times(&body);

	if (times == 0 && coder->language->ignore)
		coder_line(coder, coder->language->ignore, "t");
	else if (times == 1 && export->track->loop == LOOP_ONCE && export->track->length > 0)
		coder->clock =
			coder_expression(coder, compose_clock(&coder->composer, export->track,
							      export->track->span, NULL));
	else if (times > 0)
		write_clock(coder, export->track);
	write_body(&body);
	coder->clock = NULL;
	coder_close(coder);
	return true;
}

/* Writes a function for a channel, unless it is constant, and gives what stands for its value. */
static bool write_helper(struct export *export, struct coder *coder, int channel,
			 const struct node **value)
{
	struct arena *arena = export->context->arena;
	struct value_type type = export->track->type;
	const char *name = text_format(arena, "%s_%s", coder->name,
				       type.width > 1 ? component_name(type, channel) : "shape");
	struct body body;

	if (!prepare_body(export, coder, channel, (struct bracket){ 0, 1 }, &body))
		return false;
	if (count_times(&body) == 0) {
		*value = tree_number(&coder->composer.tree, body.outline.last);
		return true;
	}
	open_body(&body, name);
	write_body(&body);
	coder_close(coder);
	text_add(coder->out, coder->language->gap);
	*value = tree_name(&coder->composer.tree, text_format(arena, "%s(t)", name));
	return true;
}

/* The name of the language's own type for these values; or NULL. */
static const char *named_type(const struct language *language, struct value_type type)
{
	if (type.kind == VALUE_COLOUR)
		return language->colour;
	if (type.width == 1)
		return language->number_type;
	return type.width < (int)COUNT_OF(language->small_vectors) ?
		       language->small_vectors[type.width] :
		       NULL;
}

static void open_main(struct coder *coder, struct value_type type)
{
	const struct language *language = coder->language;
	struct text types = text_new(coder->out->arena), list_type = text_new(coder->out->arena);
	const char *count = text_format(types.arena, "%d", type.width),
		   *named = named_type(language, type);

	for (int i = 0; i < type.width; i++)
		text_list(&types, language->number_type);
	if (!named)
		text_add_template(&list_type, language->list_type,
				  (const char *[]){ count, types.bytes });
	coder_open_function(coder, coder->name,
			    (const char *[]){ "t",
					      named || language->list ?
						      NULL :
						      text_format(types.arena, "out[%s]", count),
					      NULL },
			    named ? named : list_type.bytes);
}

static void write_results(struct coder *coder, struct value_type type, const char *const *texts)
{
	const struct language *language = coder->language;
	struct text list = text_new(coder->out->arena), result = text_new(coder->out->arena);
	const char *named = named_type(language, type);

	for (int i = 0; i < type.width; i++) {
		text_list(&list, texts[i]);
		if (!named && !language->list)
			coder_line(coder, language->assign, text_format(list.arena, "out[%d]", i),
				   texts[i]);
	}
	if (type.width == 1)
		text_add(&result, list.bytes);
	else if (named)
		text_print(&result, "%s(%s)", named, list.bytes);
	else if (language->list)
		text_add_template(&result, language->list, (const char *[]){ list.bytes });
	if (result.length)
		coder_line(coder, language->result, result.bytes);
}

static bool write_with_helpers(struct export *export, struct coder *coder)
{
	const struct node *channels[MOST_COMPONENTS], *values[MOST_COMPONENTS];
	const char *texts[MOST_COMPONENTS];
	struct value_type type = export_type(export);
	bool moves = false;

	if (!named_type(coder->language, type) && !coder->language->list_type)
		return error_usage(export->context, "%s has no type for %s", coder->language->title,
				   value_type_name(export->context->arena, type));
	for (int i = 0; i < export->track->type.width; i++)
		if (!write_helper(export, coder, i, &channels[i]))
			return false;
	for (int i = 0; i < type.width; i++) {
		struct lane lane = export_lane(export, i);

		values[i] = wrap(&coder->composer, &export->mapping,
				 export->track->channels[lane.channel].key_range, lane,
				 channels[lane.channel]);
		moves = moves || values[i]->operation != OP_NUMBER;
	}
	open_main(coder, type);
	if (moves)
		write_clock(coder, export->track);
	else if (coder->language->ignore)
		coder_line(coder, coder->language->ignore, "t");
	coder_expressions(coder, values, (size_t)type.width, texts);
	write_results(coder, type, texts);
	coder_close(coder);
	return true;
}

static bool check_name(struct context *context, const struct language *language, const char *name)
{
	const char *fault = language->name_fault && text_is_identifier(name) ?
				    language->name_fault(name) :
				    NULL;

	if (!text_is_identifier(name))
		fault = "is not an identifier";
	if (text_is_among(name, strlen(name), language->reserved))
		fault = "is a keyword, or otherwise taken";
	return !fault || error_usage(context, "--name '%s' cannot be used in %s: it %s",
				     error_quote(context, name), language->title, fault);
}

static bool write_code(struct export *export)
{
	const struct language *language = export->target->language;
	struct text functions = text_new(export->context->arena);

	if (export->precision != PRECISION_USUAL &&
	    (export->precision == PRECISION_SINGLE) != language->notation.is_single)
		language = language->other_precision;

	struct coder coder = { language, &functions,
			       export->name ? export->name : DEFAULT_EXPORT_NAME };
	bool is_alone =
		export_type(export).width == 1 && !export->mapping.clamp && !export->mapping.round;

	coder_begin(&coder);
	if (!check_name(export->context, language, coder.name) ||
	    !(is_alone ? write_alone : write_with_helpers)(export, &coder))
		return false;
	if (coder.overflows)
		return error_usage(export->context,
				   "the curve has a number, or a formula, that is too large for %s",
				   language->title);
	coder.out = &export->text;
	coder_line(&coder, language->comment, quote_for_comment(functions.arena, export->command));
	if (language->import && strstr(functions.bytes, language->imported))
		text_print(coder.out, "%s\n%s", language->import, language->gap);
	if (coder.needs_solver)
		coder_write_solver(&coder);
	text_append(coder.out, functions.bytes, functions.length - 1);
	return true;
}

#define CODE_TARGET(name, more) \
	const struct target name##_target = { #name, write_code, \
					      HOLDS_MOTION | HOLDS_NAME | IS_EXACT | (more), \
					      .language = &name##_language }

CODE_TARGET(c, HOLDS_PRECISION);
CODE_TARGET(js, 0);
CODE_TARGET(python, 0);
CODE_TARGET(lua, 0);
CODE_TARGET(rust, HOLDS_PRECISION);
CODE_TARGET(csharp, HOLDS_PRECISION);
CODE_TARGET(gdscript, 0);
CODE_TARGET(glsl, 0);
CODE_TARGET(hlsl, 0);
