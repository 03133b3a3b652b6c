/* Writes the fitted keys as Unity's AnimationCurve, in C#. */
#include <float.h>

#include "base/number.h"
#include "track/cut.h"
#include "track/signal.h"
#include "write/keys/fitted.h"

/* Numbers have this many digits. The time of a jump has more, so that it reads back exactly. */
enum { FLOAT_DIGITS = FLT_DIG + 2 };

static void add_float(struct text *text, const char *before, double number, int significant)
{
	char digits[NUMBER_SIZE];

	if (isinf(number))
		text_print(text, "%sfloat.PositiveInfinity", before);
	else
		text_print(text, "%s%sf", before,
			   number_shortest(digits, number_round(number, significant)));
}

/* A key's own handles are the end of the segment before it and the start of the next. */
void unity_add_curve(struct text *text, struct keyframes *keys)
{
	static const struct handles none = { 0, 0, EVEN_WEIGHT, EVEN_WEIGHT };

	keys_separate_jumps(keys);
	text_add(text, "new AnimationCurve(");
	for (size_t i = 0; i < keys->count; i++) {
		const struct keyframe *key = &keys->items[i];
		struct handles in = i ? key_handles(key - 1, 0) : none,
			       out = i + 1 < keys->count ? key_handles(key, 0) : none;

		add_float(text, i ? "), new Keyframe(" : "new Keyframe(", key->time,
			  isinf(in.arrive) ? DBL_DIG : FLOAT_DIGITS);
		add_float(text, ", ", *key->value, FLOAT_DIGITS);
		add_float(text, ", ",
			  isinf(in.arrive) && *key->value == *key[-1].value ? 0 : in.arrive,
			  FLOAT_DIGITS);
		add_float(text, ", ",
			  isinf(out.leave) && *key->value == *key[1].value ? 0 : out.leave,
			  FLOAT_DIGITS);
		if (in.arrive_weight != EVEN_WEIGHT || out.leave_weight != EVEN_WEIGHT) {
			add_float(text, ", ", in.arrive_weight, FLOAT_DIGITS);
			add_float(text, ", ", out.leave_weight, FLOAT_DIGITS);
		}
	}
	text_add(text, "))");
}

/* An AnimationCurve holds one number, so each component becomes a track that is named for it. */
static void split_components(struct exports *exports)
{
	struct arena *arena = exports->context->arena;
	struct exports wholes = *exports;

	exports->items = NULL;
	exports->count = 0;
	FOR_EACH(const struct export, whole, wholes) {
		struct signal signal = signal_new(whole->track, &whole->mapping);
		struct value_type type = signal.type;

		for (int i = 0; i < type.width; i++) {
			struct signal component = signal_component(arena, &signal, i);
			struct export part = *whole;

			part.track = component.track;
			part.mapping = component.mapping;
			part.name =
				text_format(arena, "%s %s",
					    exports->is_set || !exports->name ? whole->name : "",
					    type.width > 1 ? component_name(type, i) : "");
			ARENA_APPEND(arena, exports, part);
		}
	}
}

static bool is_reserved(MAYBE_UNUSED const void *state, const char *name)
{
	return text_is_one_of(name, "AnimationCurve Keyframe");
}

/* An AnimationCurve can repeat for ever, but a delay or a number of passes must become keys. */
static bool flatten_clock(struct context *context, struct track *track)
{
	bool is_endless = track_is_endless(track);

	if (track->delay == 0 && (is_endless || track->loop == LOOP_ONCE))
		return true;
	if (is_endless && track->delay > 0)
		return error_usage(context, "an AnimationCurve cannot wait and then loop for ever; "
					    "use --delay 0, or cut out some --cycles");
	if (!track_cut(context, track, (struct window){ 0, fmax(track_end(track), 0) }))
		return false;
	track->loop = is_endless ? LOOP_REPEAT : LOOP_ONCE;
	return true;
}

static bool write_field(MAYBE_UNUSED const struct exports *exports, struct export *export,
			MAYBE_UNUSED void *state)
{
	struct track track = *export->track;
	struct keyframes keys;

	export->track = &track;
	if (!flatten_clock(export->context, &track) || !export_fit_keys(export, true, &keys))
		return false;
	if (export->identifier)
		text_print(&export->text,
			   "public static readonly AnimationCurve %s = ", export->identifier);
	unity_add_curve(&export->text, &keys);
	if (track.loop != LOOP_ONCE)
		text_print(&export->text, " { postWrapMode = WrapMode.%s }",
			   track.loop == LOOP_REPEAT ? "Loop" : "PingPong");
	text_add(&export->text, export->identifier ? ";" : "");
	return true;
}

static bool write_unity(struct exports *exports)
{
	split_components(exports);

	struct exports declared = *exports;

	declared.is_set |= exports->count > 1 || exports->name;
	exports_name(&declared, (struct naming_rule){ PASCAL_CASE, "C#", false, is_reserved,
						      .duration_unit = "Seconds" });
	if (!exports_write_each(exports, write_field, NULL))
		return false;
	exports_add_durations(exports, "public static readonly float $1 = $4f;");
	text_add(&exports->text, exports->durations.count && exports->count ? "\n" : "");
	exports_join(exports, "\n");
	return true;
}

const struct target unity_target = { "unity", write_unity,
				     HOLDS_CLOCK | HOLDS_ENDS | HOLDS_COMPONENTS | HOLDS_SEVERAL |
					     HOLDS_NAME | HOLDS_DURATIONS };
