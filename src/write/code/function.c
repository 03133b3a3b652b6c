/* Writes one track as a function of the seconds, with its helpers. */
#include "base/number.h"
#include "write/code/code.h"

/* The slack for floats is a few units in the last place of a float. */
#define SINGLE_SLACK 4e-7

double function_rounding_factor(const struct export *export, struct value_source source,
				bool is_single)
{
	struct bracket range = export->track->channels[source.channel].range;
	double largest = fmax(fabs(value_between(source.from, source.to, range.low)),
			      fabs(value_between(source.from, source.to, range.high)));

	return 1 + fmin(is_single ? SINGLE_SLACK : HALF_SLACK, MOST_HALF_SLACK / largest);
}

/* Turns a channel's value into one component of the result. */
static const struct node *map_value(const struct export *export, struct coder *coder,
				    struct value_source source, const struct node *value)
{
	struct composer *composer = &coder->composer;
	double factor = function_rounding_factor(export, source, coder->notation.is_single);
	struct bracket keys = export->track->channels[source.channel].key_range;
	const struct node *from = compose_number(composer, source.from);
	const struct node *to = compose_number(composer, source.to);

	if (export->mapping.clamp)
		value = compose(composer, "clamp(a, b, c)", value,
				compose_number(composer, keys.low),
				compose_number(composer, keys.high));
	value = compose(composer, "a + (b - a) * c", from, to, value);
	return export->mapping.round ?
		       compose(composer, "round(a * b)", value, compose_number(composer, factor)) :
		       value;
}

/* Returns the time within the pass. It declares the slack first, if anything needs it. */
static const char *clock_text(struct coder *coder, const struct track *track, bool needs_slack)
{
	struct composer *composer = &coder->composer;
	bool is_single = coder->notation.is_single || coder->language->clamps_in_floats;

	if (!needs_slack && !track_jumps_between_passes(track))
		return coder_expression(coder, clock_time(composer, track, NULL));
	coder_line(coder, coder->language->comment,
		   "Rounding must not put a frame on the wrong side of a jump.");
	coder_line(coder, coder->language->constant, "slack",
		   coder_expression(coder, clock_slack(composer, track,
						       is_single ? SINGLE_SLACK : TIME_SLACK)));
	return coder_expression(coder,
				clock_time(composer, track, tree_name(&composer->tree, "slack")));
}

/* Returns the name of the time within the pass, which is t again if the language allows that. */
static const char *time_name(const struct coder *coder)
{
	return coder->language->rebind ? "t" : "time";
}

static void rebind_time(struct coder *coder, const char *value)
{
	const struct language *language = coder->language;

	coder_line(coder, language->rebind ? language->rebind : language->constant,
		   time_name(coder), value);
	coder->clock = time_name(coder);
}

/* Writes the whole function, for one channel that needs no clamping or rounding. */
static bool write_alone(struct export *export, struct coder *coder, const char *name)
{
	struct value_source source = export_source(export, 0);
	struct body body;

	if (!body_prepare(export, coder, 0, (struct bracket){ source.from, source.to }, &body))
		return false;
	body_open(&body, name, false);

	size_t times = body_count_times(&body);

	if (times == 0 && coder->language->ignore)
		coder_line(coder, coder->language->ignore, "t");
	else if (times == 1 && clock_is_simple(export->track))
		coder->clock = clock_text(coder, export->track, false);
	else if (times > 0)
		rebind_time(coder, clock_text(coder, export->track, body.slack));
	body_write(&body);
	coder_close(coder);
	return true;
}

/* Writes a function for a channel, unless it is constant, and gives what stands for its value. */
static bool write_helper(struct export *export, struct coder *coder, const char *owner, int channel,
			 const struct node **value, bool *needs_slack)
{
	struct arena *arena = export->context->arena;
	struct value_type type = export->track->type;
	struct body body;

	if (!body_prepare(export, coder, channel, (struct bracket){ 0, 1 }, &body))
		return false;
	if (body_count_times(&body) == 0) {
		*value = tree_number(&coder->composer.tree, body.outline.last);
		return true;
	}

	const char *name = coder_private_name(
		coder, owner, type.width > 1 ? component_name(type, channel) : "shape");

	body_open(&body, name, true);
	body_write(&body);
	coder_close(coder);
	text_add(coder->out, coder->language->gap);
	*value = tree_name(&coder->composer.tree,
			   text_format(arena, "%s(%s%s)", name, time_name(coder),
				       body.slack ? ", slack" : ""));
	*needs_slack |= body.slack != NULL;
	return true;
}

/* Returns the name of the language's own type for these values, or NULL. */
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
static void open_main(struct coder *coder, const char *name, struct value_type type)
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
	coder_open_function(coder, name, (const char *[]){ "t", out, NULL }, result_type, false);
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

static bool write_with_helpers(struct export *export, struct coder *coder, const char *name)
{
	const struct node *channels[MOST_COMPONENTS], *values[MOST_COMPONENTS];
	const char *texts[MOST_COMPONENTS];
	struct value_type type = export_type(export);
	bool moves = false, needs_slack = false;

	if (!named_type(coder->language, type) && !coder->language->list_type)
		return error_usage(export->context, "%s has no type for %s", coder->language->title,
				   value_type_name(export->context->arena, type));
	for (int i = 0; i < export->track->type.width; i++)
		if (!write_helper(export, coder, name, i, &channels[i], &needs_slack))
			return false;
	for (int i = 0; i < type.width; i++) {
		struct value_source source = export_source(export, i);

		values[i] = map_value(export, coder, source, channels[source.channel]);
		moves = moves || values[i]->operation != OP_NUMBER;
	}
	open_main(coder, name, type);
	if (moves)
		rebind_time(coder, clock_text(coder, export->track, needs_slack));
	else if (coder->language->ignore)
		coder_line(coder, coder->language->ignore, "t");
	if (moves && export->mapping.round)
		coder_line(coder, coder->language->comment,
			   "The scale is a little large, so that a half rounds away from zero.");
	coder->names_are_calls = true;
	coder_expressions(coder, values, (size_t)type.width, texts);
	coder->names_are_calls = false;
	write_results(coder, type, texts);
	coder_close(coder);
	return true;
}

bool function_write(struct export *export, struct coder *coder)
{
	const char *name = export->identifier;
	bool is_alone =
		export_type(export).width == 1 && !export->mapping.clamp && !export->mapping.round;

	coder->clock = NULL;
	return is_alone ? write_alone(export, coder, name) :
			  write_with_helpers(export, coder, name);
}
