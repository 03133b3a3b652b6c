/* The fitted keys as Unity's AnimationCurve, in C#. */
#include <float.h>

#include "base/number.h"
#include "write/keys/fitted.h"

/* The time of a jump has more digits, so that it reads back as the very same. */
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

	keys_part_jumps(keys);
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
		struct value_type type = export_type(whole);

		for (int i = 0; i < type.width; i++) {
			struct value_source source = export_source(whole, i);
			struct track *track = ARENA_NEW(arena, struct track, 1);
			struct export part = *whole;

			*track = track_component(whole->track, source.channel);
			part.track = track;
			part.mapping.from = (struct value){ track->type, { source.from } };
			part.mapping.to = (struct value){ track->type, { source.to } };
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

static bool write_field(MAYBE_UNUSED const struct exports *exports, struct export *export,
			MAYBE_UNUSED void *state)
{
	struct keyframes keys;

	if (!export_fit_keys(export, true, &keys))
		return false;
	if (export->identifier)
		text_print(&export->text,
			   "public static readonly AnimationCurve %s = ", export->identifier);
	unity_add_curve(&export->text, &keys);
	text_add(&export->text, export->identifier ? ";" : "");
	return true;
}

static bool write_unity(struct exports *exports)
{
	split_components(exports);

	struct exports declared = *exports;

	declared.is_set |= exports->count > 1 || exports->name;
	exports_name(&declared, (struct naming_rule){ PASCAL_CASE, "C#", false, is_reserved });
	if (!exports_write_each(exports, write_field, NULL))
		return false;
	exports_join(exports, "\n");
	return true;
}

const struct target unity_target = { "unity", write_unity,
				     HOLDS_LENGTH | HOLDS_ENDS | HOLDS_COMPONENTS | HOLDS_SEVERAL |
					     HOLDS_NAME };
