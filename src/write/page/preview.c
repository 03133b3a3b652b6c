#include "write/page/preview.h"

#include <string.h>

#include "analyze/sweep.h"
#include "base/display.h"
#include "base/json.h"
#include "base/limits.h"
#include "base/missing.h"
#include "base/number.h"
#include "formula/print.h"
#include "track/interpolation.h"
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

enum { MOST_KEYS_DRAWN = 2000, CELLS_IN_A_PASS = 1000 };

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

/* Adds a string as a literal that has no <, and so cannot end the script. NULL is empty. */
static void add_string(struct text *data, const char *before, const char *text)
{
	struct arena *arena = data->arena;
	const char *literal = json_quote(arena, display_text(arena, text ? text : ""));

	text_print(data, "%s%s", before, escaped(arena, literal, "<", "\\x", ""));
}

static void add_number(struct text *data, const char *before, double number)
{
	text_print(data, "%s%s", before, number_shortest((char[NUMBER_SIZE]){ 0 }, number));
}

static void add_key(struct arena *arena, const struct signal *signal, struct probe probe,
		    const struct interpolation *interpolation, struct keyframes *keys)
{
	double *value = ARENA_NEW(arena, double, (size_t)signal->type.width);

	signal_probe(signal, probe, value);
	ARENA_APPEND(arena, keys, ((struct keyframe){ probe.t, value, interpolation }));
}

/*
 * Exported code cannot apply --mix or --gamma, so a signal that has either is baked into closely
 * spaced linear keys. Each smooth stretch has keys at both its ends, which keeps jumps and corners
 * sharp.
 */
static bool bake(struct context *context, struct signal signal, struct track *baked)
{
	const struct track *track = signal.track, pass = track_one_pass(track, 1);
	const struct interpolation *linear = interpolation_linear(context->arena);
	struct keyframes keys = { .type = signal.type, .length = 1 };
	struct sweep sweep = sweep_new(context, length_of(&pass), (struct window){ 0, 1 });

	signal.track = &pass;
	signal.mapping.round = false;
	while (sweep_advance(&sweep)) {
		double cells = 1 + floor(CELLS_IN_A_PASS * (sweep.to - sweep.from) +
					 CELLS_PER_WAVE * sweep_count_waves(&sweep));

		if ((double)keys.count + cells > LIMIT_KEYS)
			return error_usage(context,
					   "with --mix or --gamma it is over the limit of %d keys",
					   LIMIT_KEYS);
		for (int i = 0; i <= cells; i++) {
			double t = value_between(sweep.from, sweep.to, i / cells);

			add_key(context->arena, &signal, sweep_probe(&sweep, t), linear, &keys);
		}
	}
	add_key(context->arena, &signal, probe_at(1), linear, &keys);
	*baked = track_from_keyframes(context->arena, &keys);
	track_copy_clock(baked, track);
	return sweep_finish(&sweep);
}

/* Writes the signal as `ease export -f js` would. That export's warnings do not apply to a page. */
static bool write_function(struct context *context, const struct signal *signal, struct text *code)
{
	struct target target = target_of_language(&js_language);
	struct export export = { context, signal->track, .mapping = signal->mapping,
				 .bound = UNSEEN_ERROR };
	struct exports exports = { context,
				   &target,
				   &export,
				   1,
				   .precision = PRECISION_USUAL,
				   .command = "As ease export -f js writes it.",
				   .text = text_new(context->arena) };
	size_t warnings = context->warning_count;
	struct track baked;

	export.name = export.place = "";
	if (mapping_has_gamma(&signal->mapping) ||
	    (signal->mapping.mix != MIX_PLAIN && signal->type.kind == VALUE_COLOUR)) {
		if (!bake(context, *signal, &baked))
			return false;
		export.track = &baked;
		export.mapping = plain_mapping;
		export.mapping.round = signal->mapping.round;
	}
	if (!target.write(&exports))
		return false;
	context->warning_count = warnings;
	*code = exports.text;
	return true;
}

/* Adds the values that a number's lowest and highest keys map to. Other kinds get 0 and 1. */
static void add_ends(struct text *data, const struct signal *signal)
{
	struct bracket keys = signal->track->channels->key_range;
	double ends[] = { keys.low, keys.high };
	bool is_number = signal->type.kind == VALUE_NUMBER;

	if (is_number)
		mapping_apply(&signal->mapping, signal->type, (double *[]){ ends }, 2);
	add_number(data, ", ends: [", is_number ? ends[0] : 0);
	add_number(data, ", ", is_number ? ends[1] : 1);
	text_add(data, "]");
}

/* Adds what the page needs to play the track on one box with the others of its animation. */
static void add_role(struct text *data, const struct named_track *source)
{
	const struct css_original *original = source->role.original;

	add_number(data, "operand: ", (double)source->file_operand);
	add_string(data, ", format: ", source->format);
	add_string(data, ", path: ", source->format ? source->name : NULL);
	add_string(data, ", property: ", source->role.property);
	add_string(data, ", template: ", source->role.value);
	add_string(data, ", before: ", source->role.before);
	add_number(data, ", position: ", source->role.position);
	text_add(data, ", declarations: [");
	for (size_t i = 0; original && i < original->declarations.count; i++)
		add_string(data, i ? ", " : "", original->declarations.items[i]);
	text_add(data, "]");
}

/* Adds the object for one curve. The head of page.js describes its members. */
static void add_curve(struct text *data, const struct preview_curve *curve, const char *code)
{
	static const char *const kinds[] = {
		[VALUE_NUMBER] = "number", [VALUE_VECTOR] = "vector", [VALUE_COLOUR] = "colour"
	};
	const struct track *track = curve->signal->track;
	const struct channel *channel = track->channels;
	struct value_type type = curve->signal->type;

	add_string(data, "{\nname: ", curve->heading);
	text_print(data, ", kind: \"%s\", components: [", kinds[type.kind]);
	for (int i = 0; i < type.width; i++)
		add_string(data, i ? ", " : "", component_label(type, i));
	add_string(data, "],\nloop: ", loop_names[track->loop]);
	add_number(data, ", passes: ", track_is_endless(track) ? 0 : track_passes(track));
	add_number(data, ", isTimed: ", curve->source->has_length);
	add_number(data, ", length: ", track->length);
	add_number(data, ", delay: ", track->delay);
	add_ends(data, curve->signal);
	text_add(data, ", keys: [");
	for (size_t i = 0; i < channel->count && channel->count <= MOST_KEYS_DRAWN; i++)
		add_number(data, i ? ", " : "", channel_key(channel, i).time / track->span);
	text_add(data, "],\n");
	add_role(data, curve->source);
	text_print(data, ",\nat: (() => {\n%s\nreturn " DEFAULT_EXPORT_NAME ";\n})()\n}, ", code);
}

bool preview_write(struct context *context, const struct preview *preview, struct text *page)
{
	struct arena *arena = context->arena;
	struct text data = text_new(arena), code;
	size_t played = 0;

	add_number(&data, "const start = ", preview->window.start);
	add_number(&data, ", end = ", preview->window.end);
	add_number(&data, ", hasEnd = ", preview->has_end);
	text_add(&data, ";\nconst curves = [");
	FOR_EACH(const struct preview_curve, curve, *preview) {
		if (write_function(context, curve->signal, &code)) {
			add_curve(&data, curve, code.bytes);
			played++;
		} else {
			missing_add(
				context,
				text_format(arena, "'%s'", error_quote(context, curve->heading)),
				context->error.message);
		}
		if (data.length > LIMIT_EXPORT_BYTES)
			return error_usage(context, "the page would be over the limit of 64 MiB");
	}
	if (!played)
		return missing_refuse(context);
	text_add(&data, "];\nconst missing = [");
	FOR_EACH(const struct missing_track, track, context->missing) {
		add_string(&data, "\n[", track->name);
		add_string(&data, ", ", track->reason);
		text_add(&data, "],");
	}
	text_add(&data, "];\n");
	text_add_template(page, (const char *)markup,
			  (const char *[]){ escaped(arena, display_text(arena, preview->title),
						    "<>&", "&#x", ";"),
					    (const char *)style, data.bytes,
					    (const char *)script });
	return true;
}
