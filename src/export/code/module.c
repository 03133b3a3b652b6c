/* One self-contained function of the seconds, in a programming language. */
#include <string.h>

#include "base/quote.h"
#include "export/code/body.h"
#include "export/export.h"

/* A few units in the last place of a float. */
#define SINGLE_SLACK 4e-7

/* From a channel's value to one component of the result. */
static const struct node *map_value(const struct export *export, struct composer *composer,
				    struct value_source source, const struct node *value)
{
	struct bracket keys = export->track->channels[source.channel].key_range;
	const struct node *from = compose_number(composer, source.from);
	const struct node *to = compose_number(composer, source.to);

	if (export->mapping.clamp)
		value = compose(composer, "clamp(a, b, c)", value,
				compose_number(composer, keys.low),
				compose_number(composer, keys.high));
	value = compose(composer, "a + (b - a) * c", from, to, value);
	return export->mapping.round ? compose(composer, "round(a)", value) : value;
}

/* A jump where a loop starts again needs a slack, as any other does. */
static bool wraps_with_jump(const struct track *track)
{
	struct track pass = track_one_pass(track, 1);

	for (int i = 0; track->loop == LOOP_REPEAT && i < track->type.width; i++)
		if (track_at(&pass, i, 0) != track_at(&pass, i, 1))
			return true;
	return false;
}

/* From the seconds to the channels' own time. Declares the slack first, if anything needs it. */
static const char *clock_text(struct coder *coder, const struct track *track, bool needs_slack)
{
	struct composer *composer = &coder->composer;
	bool is_single = coder->notation.is_single || coder->language->clamps_in_floats;

	if (!needs_slack && !wraps_with_jump(track))
		return coder_expression(coder, compose_clock(composer, track, NULL));
	coder_line(coder, coder->language->comment,
		   "Rounding must not put a frame on the wrong side of a jump.");
	coder_line(coder, coder->language->constant, "slack",
		   coder_expression(coder, compose_slack(composer, track,
							 is_single ? SINGLE_SLACK : TIME_SLACK)));
	return coder_expression(
		coder, compose_clock(composer, track, tree_name(&composer->tree, "slack")));
}

/* The whole function, for one channel that needs no clamping or rounding. */
static bool write_alone(struct export *export, struct coder *coder)
{
	struct value_source source = export_source(export, 0);
	struct body body;

	if (!body_prepare(export, coder, 0, (struct bracket){ source.from, source.to }, &body))
		return false;
	body_open(&body, coder->name, false);

	size_t times = body_count_times(&body);

	if (times == 0 && coder->language->ignore)
		coder_line(coder, coder->language->ignore, "t");
	else if (times == 1 && export->track->loop == LOOP_ONCE && export->track->length > 0)
		coder->clock = clock_text(coder, export->track, false);
	else if (times > 0)
		coder_line(coder, coder->language->rebind, "t",
			   clock_text(coder, export->track, body.cases.slack));
	body_finish(&body);
	coder->clock = NULL;
	return true;
}

/* Writes a function for a channel, unless it is constant, and gives what stands for its value. */
static bool write_helper(struct export *export, struct coder *coder, int channel,
			 const struct node **value, bool *needs_slack)
{
	struct arena *arena = export->context->arena;
	struct value_type type = export->track->type;
	const char *name = text_format(arena, "%s_%s", coder->name,
				       type.width > 1 ? component_name(type, channel) : "shape");
	struct body body;

	if (!body_prepare(export, coder, channel, (struct bracket){ 0, 1 }, &body))
		return false;
	if (body_count_times(&body) == 0) {
		*value = tree_number(&coder->composer.tree, body.outline.last);
		return true;
	}
	body_open(&body, name, true);
	body_finish(&body);
	text_add(coder->out, coder->language->gap);
	*value = tree_name(&coder->composer.tree,
			   text_format(arena, body.cases.slack ? "%s(t, slack)" : "%s(t)", name));
	*needs_slack |= body.cases.slack != NULL;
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

/* Several results are returned in a named type, or else in a list, or else stored in `out`. */
static void open_main(struct coder *coder, struct value_type type)
{
	const struct language *language = coder->language;
	struct arena *arena = coder->out->arena;
	const char *result_type = named_type(language, type), *out = NULL;

	if (!result_type) {
		const char *count = text_format(arena, "%d", type.width);
		struct text types = text_new(arena);

		for (int i = 0; i < type.width; i++)
			text_list(&types, language->number_type);
		result_type = FILL_TEMPLATE(arena, language->list_type, count, types.bytes);
		if (!language->list)
			out = text_format(arena, "out[%s]", count);
	}
	coder_open_function(coder, coder->name, (const char *[]){ "t", out, NULL }, result_type,
			    false);
}

static void write_results(struct coder *coder, struct value_type type, const char *const *texts)
{
	const struct language *language = coder->language;
	struct arena *arena = coder->out->arena;
	const char *named = named_type(language, type);
	struct text list = text_new(arena);

	for (int i = 0; i < type.width; i++)
		text_list(&list, texts[i]);
	if (type.width == 1)
		coder_line(coder, language->result, list.bytes);
	else if (named)
		coder_line(coder, language->result,
			   text_format(arena, "%s(%s)", named, list.bytes));
	else if (language->list)
		coder_line(coder, language->result,
			   FILL_TEMPLATE(arena, language->list, list.bytes));
	else
		for (int i = 0; i < type.width; i++)
			coder_line(coder, language->assign, text_format(arena, "out[%d]", i),
				   texts[i]);
}

static bool write_with_helpers(struct export *export, struct coder *coder)
{
	const struct node *channels[MOST_COMPONENTS], *values[MOST_COMPONENTS];
	const char *texts[MOST_COMPONENTS];
	struct value_type type = export_type(export);
	bool moves = false, needs_slack = false;

	if (!named_type(coder->language, type) && !coder->language->list_type)
		return error_usage(export->context, "%s has no type for %s", coder->language->title,
				   value_type_name(export->context->arena, type));
	for (int i = 0; i < export->track->type.width; i++)
		if (!write_helper(export, coder, i, &channels[i], &needs_slack))
			return false;
	for (int i = 0; i < type.width; i++) {
		struct value_source source = export_source(export, i);

		values[i] = map_value(export, &coder->composer, source, channels[source.channel]);
		moves = moves || values[i]->operation != OP_NUMBER;
	}
	open_main(coder, type);
	if (moves)
		coder_line(coder, coder->language->rebind, "t",
			   clock_text(coder, export->track, needs_slack));
	else if (coder->language->ignore)
		coder_line(coder, coder->language->ignore, "t");
	coder_expressions(coder, values, (size_t)type.width, texts);
	write_results(coder, type, texts);
	coder_close(coder);
	return true;
}

/* Such as "is not an identifier"; or NULL. */
static const char *name_fault(const struct language *language, const char *name)
{
	if (!text_is_identifier(name))
		return "is not an identifier";
	if (text_is_among(name, strlen(name), language->reserved))
		return "is a keyword, or otherwise taken";
	return language->name_fault ? language->name_fault(name) : NULL;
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

	const char *fault = name_fault(language, coder.name);

	if (fault)
		return error_usage(export->context, "--name '%s' cannot be used in %s: it %s",
				   error_quote(export->context, coder.name), language->title,
				   fault);
	coder_begin(&coder);
	if (!(is_alone ? write_alone(export, &coder) : write_with_helpers(export, &coder)))
		return false;
	if (coder.overflows)
		return error_usage(export->context,
				   "the curve has a number, or a formula, that is too large for %s",
				   language->title);
	if (language->longest_safe_array && coder.longest_array > language->longest_safe_array)
		warning_add(export->context,
			    "a driver may refuse a shader with an array of %zu numbers, or take "
			    "minutes over it; for a texture, use ease sample",
			    coder.longest_array);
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
