/* Writes the fitted keys as a Curve resource, in the form that Godot 3 and 4 both load. */
#include <string.h>

#include "base/number.h"
#include "write/keys/fitted.h"

void godot_add_real(struct text *text, const char *before, double number)
{
	text_add(text, before);

	size_t start = text->length;

	text_add_exact(text, number_round(number, 9));
	text_add(text, strchr(text->bytes + start, '.') ? "" : ".0");
}

struct keyframes keys_without_holds(struct arena *arena, const struct keyframes *keys)
{
	struct keyframes points = { .length = keys->length };

	FOR_EACH(const struct keyframe, key, *keys) {
		if (key > keys->items && key[-1].interpolation->ease_kind == EASE_HOLD &&
		    key[-1].time < key->time && *key[-1].value != *key->value)
			ARENA_APPEND(arena, &points,
				     ((struct keyframe){ key->time, key[-1].value,
							 key[-1].interpolation }));
		ARENA_APPEND(arena, &points, *key);
	}
	keys_separate_jumps(&points);
	return points;
}

static bool write_tres(struct exports *exports)
{
	struct text *text = &exports->text;
	struct bracket range = { 0, 1 };
	struct keyframes keys;

	if (!export_fit_progress(exports->items, false, &keys))
		return false;

	keys = keys_without_holds(text->arena, &keys);
	FOR_EACH(const struct keyframe, key, keys)
		bracket_include(&range, *key->value);
	godot_add_real(text, "[gd_resource type=\"Curve\" format=2]\n\n[resource]\nmin_value = ",
		       range.low);
	godot_add_real(text, "\nmax_value = ", range.high);
	for (size_t i = 0; i < keys.count; i++) {
		const struct keyframe *key = &keys.items[i];
		double in = i ? key_handles(key - 1, 0).arrive : 0,
		       out = i + 1 < keys.count ? key_handles(key, 0).leave : 0;

		godot_add_real(text, i ? ", Vector2( " : "\n_data = [ Vector2( ", key->time);
		godot_add_real(text, ", ", *key->value);
		godot_add_real(text, " ), ", isinf(in) ? 0 : in);
		godot_add_real(text, ", ", isinf(out) ? 0 : out);
		text_add(text, ", 0, 0");
	}
	text_add(text, " ]");
	return true;
}

const struct target tres_target = { "tres", write_tres, HOLDS_ENDS };
