/* The fitted keys as Unity's AnimationCurve, in C#. */
#include <float.h>
#include <string.h>

#include "base/number.h"
#include "write/constant_names.h"
#include "write/keys/fitted.h"

/* The time of a jump has more, so that it reads back as the very same. */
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

/* A key's own handles are the end of the way before it and the start of the way after. */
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

/* One export for each component, named for it. */
static struct exports split_components(const struct exports *exports)
{
	struct arena *arena = exports->context->arena;
	struct exports parts = *exports;

	parts.items = NULL;
	parts.count = 0;
	FOR_EACH(const struct export, export, *exports) {
		struct value_type type = export_type(export);

		for (int i = 0; i < type.width; i++) {
			struct export part = *export;

			part.name =
				text_format(arena, "%s %s",
					    exports->is_set || !exports->name ? export->name : "",
					    type.width > 1 ? component_name(type, i) : "");
			ARENA_APPEND(arena, &parts, part);
		}
	}
	return parts;
}

static bool is_reserved(const void *state, const char *name)
{
	(void)state;
	return text_is_one_of(name, "AnimationCurve Keyframe");
}

static bool write_unity(struct exports *exports)
{
	struct exports parts = split_components(exports);
	bool declares = parts.count > 1 || exports->is_set || exports->name;
	const char **names =
		declares ? exports_identifiers(&parts, (struct naming_rule){ PASCAL_CASE, "C#",
									     false, is_reserved }) :
			   NULL;
	struct text *text = &exports->text;
	struct keyframes keys;

	FOR_EACH(struct export, export, *exports) {
		for (int i = 0; i < export_type(export).width; i++) {
			if (!export_fit_keys(export, i, true, &keys))
				return exports->is_set &&
				       error_prefix(exports->context, export->place);
			if (names)
				text_print(text, "%spublic static readonly AnimationCurve %s = ",
					   text->length ? "\n" : "", *names++);
			unity_add_curve(text, &keys);
			text_add(text, names ? ";" : "");
		}
	}
	return true;
}

const struct target unity_target = { "unity", write_unity,
				     HOLDS_LENGTH | HOLDS_ENDS | HOLDS_COMPONENTS | HOLDS_SEVERAL |
					     HOLDS_NAME };
