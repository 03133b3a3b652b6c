#include "write/page/preview.h"

#include <string.h>

#include "base/display.h"
#include "base/json.h"
#include "base/limits.h"
#include "base/number.h"
#include "formula/print.h"
#include "write/code/language.h"
#include "write/export.h"

/* The build turns each file into a list of its bytes. */
static const unsigned char markup[] = {
#include "page.html.bytes"
};
static const unsigned char style[] = {
#include "page.css.bytes"
};
static const unsigned char script[] = {
#include "page.js.bytes"
};

/* A track with no formula may be off by this fraction of its spread, which is too little to see. */
#define UNSEEN_ERROR 1e-5

enum { MOST_KEYS_DRAWN = 2000 };

/* Replaces each of `bytes` by its code in hex, between `before` and `after`. */
static const char *escaped(struct arena *arena, const char *text, const char *bytes,
			   const char *before, const char *after)
{
	struct text out = text_new(arena);

	for (; *text; text++)
		if (strchr(bytes, *text))
			text_print(&out, "%s%02x%s", before, *text, after);
		else
			text_append(&out, text, 1);
	return out.bytes;
}

/* The literal has no <, so it cannot end the script. */
static const char *string_literal(struct arena *arena, const char *text)
{
	return escaped(arena, json_quote(arena, display_text(arena, text)), "<", "\\x", "");
}

static void add_number(struct text *data, const char *before, double number)
{
	text_print(data, "%s%s", before, number_shortest((char[NUMBER_SIZE]){ 0 }, number));
}

static bool add_function(struct context *context, const struct preview_curve *curve,
			 struct text *data)
{
	struct target target = target_of_language(&js_language);
	struct export export = { context,
				 curve->signal->track,
				 .mapping = curve->signal->mapping,
				 .bound = UNSEEN_ERROR,
				 .name = "",
				 .place = text_format(context->arena, "'%s'",
						      error_quote(context, curve->name)) };
	struct exports exports = { context,
				   &target,
				   &export,
				   1,
				   .precision = PRECISION_USUAL,
				   .command = "As ease export -f js writes it.",
				   .text = text_new(context->arena) };

	size_t warnings = context->warning_count;

	if (!target.write(&exports))
		return error_prefix(context, export.place);
	context->warning_count = warnings;
	text_print(data, "at: (() => {\n%s\nreturn " DEFAULT_EXPORT_NAME ";\n})()",
		   exports.text.bytes);
	return data->length <= LIMIT_EXPORT_BYTES ||
	       error_usage(context, "the page would be over the limit of 64 MiB");
}

/* The values between which its box goes. */
static struct bracket ends_of(const struct signal *signal)
{
	struct bracket keys = signal->track->channels->key_range;
	double from = *signal->mapping.from.components, to = *signal->mapping.to.components;

	if (signal->type.kind == VALUE_COLOUR)
		return (struct bracket){ 0, 1 };
	return (struct bracket){ value_between(from, to, keys.low),
				 value_between(from, to, keys.high) };
}

static bool add_curve(struct context *context, const struct preview_curve *curve, struct text *data)
{
	static const char *const kinds[] = {
		[VALUE_NUMBER] = "number", [VALUE_VECTOR] = "vector", [VALUE_COLOUR] = "colour"
	};
	static const char *const endings[] = {
		[LOOP_ONCE] = "", [LOOP_REPEAT] = ", looping", [LOOP_PINGPONG] = ", to and fro"
	};
	const struct track *track = curve->signal->track;
	const struct channel *channel = track->channels;
	struct value_type type = curve->signal->type;

	text_print(data, "{\nname: %s, kind: \"%s\", ending: \"%s\", components: [",
		   string_literal(data->arena, curve->name), kinds[type.kind],
		   endings[track->loop]);
	for (int i = 0; i < type.width; i++)
		text_print(data, "%s%s", i ? ", " : "",
			   string_literal(data->arena, component_label(type, i)));
	add_number(data, "],\nlength: ", track->length);
	add_number(data, ", delay: ", track->delay);
	add_number(data, ", ends: [", ends_of(curve->signal).low);
	add_number(data, ", ", ends_of(curve->signal).high);
	text_add(data, "], keys: [");
	for (size_t i = 0; i < channel->count && channel->count <= MOST_KEYS_DRAWN; i++)
		add_number(data, i ? ", " : "",
			   track->delay +
				   channel_key(channel, i).time / track->span * track->length);
	text_add(data, "],\n");
	if (!add_function(context, curve, data))
		return false;
	text_add(data, "\n}, ");
	return true;
}

bool preview_write(struct context *context, const struct preview *preview, struct text *page)
{
	struct arena *arena = context->arena;
	struct text data = text_new(arena);

	add_number(&data, "const start = ", preview->window.start);
	add_number(&data, ", end = ", preview->window.end);
	text_add(&data, ";\nconst curves = [");
	FOR_EACH(const struct preview_curve, curve, *preview)
		if (!add_curve(context, curve, &data))
			return false;
	text_add(&data, "];\n");
	text_add_template(page, (const char *)markup,
			  (const char *[]){ escaped(arena, display_text(arena, preview->title),
						    "<>&", "&#x", ";"),
					    (const char *)style, data.bytes,
					    (const char *)script });
	return true;
}
