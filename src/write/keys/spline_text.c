/* The fitted keys as a timeline, and as JSON. */
#include "base/json.h"
#include "base/number.h"
#include "write/keys/fitted.h"

static bool write_spline(struct export *export)
{
	struct keyframes keys;

	if (!export_fit_keys(export, true, &keys))
		return false;
	keyframes_add_text(&export->text, &keys);
	return true;
}

static bool write_splines(struct exports *exports)
{
	return exports_write_sheet(exports, write_spline);
}

const struct target spline_target = { "spline", write_splines,
				      HOLDS_CLOCK | HOLDS_ENDS | HOLDS_COMPONENTS | HOLDS_SEVERAL |
					      HOLDS_DURATIONS };

static void add_member(struct text *text, const char *name, const double *numbers, int count)
{
	char digits[NUMBER_SIZE];

	text_print(text, "\"%s\": %s", name, count > 1 ? "[" : "");
	for (int i = 0; i < count; i++)
		text_print(text, "%s%s", i ? ", " : "", number_shortest(digits, numbers[i]));
	text_add(text, count > 1 ? "]" : "");
}

/* Each key gets one line, which cJSON's layout does not offer. */
static void add_key(struct text *text, const struct keyframe *key, int width)
{
	const struct tangents *tangents = &key->interpolation->tangents;

	add_member(text, "t", &key->time, 1);
	text_add(text, ", ");
	add_member(text, "value", key->value, width);
	if (key->interpolation->kind != INTERPOLATION_TANGENTS) {
		text_print(text, ", \"how\": \"%s\"",
			   key->interpolation->ease_kind == EASE_HOLD ? "hold" : "linear");
		return;
	}
	text_add(text, ", \"how\": \"hermite\", ");
	add_member(text, "leave", tangents->leave, width);
	text_add(text, ", ");
	add_member(text, "arrive", tangents->arrive, width);
	text_add(text, ", ");
	add_member(text, "leave_weight", &tangents->leave_weight, 1);
	text_add(text, ", ");
	add_member(text, "arrive_weight", &tangents->arrive_weight, 1);
}

/* Adds only the members that differ from one pass with no delay. */
static void add_clock(struct text *text, const struct keyframes *keys)
{
	char digits[NUMBER_SIZE];

	if (keys->delay != 0)
		text_print(text, "\"delay\": %s, ", number_shortest(digits, keys->delay));
	if (keys->loop != LOOP_ONCE)
		text_print(text, "\"loop\": \"%s\", ", loop_names[keys->loop]);
	if (keys->loop != LOOP_ONCE && keys->passes > 0)
		text_print(text, "\"passes\": %s, ", number_shortest(digits, keys->passes));
}

static bool write_object(const struct exports *exports, struct export *export,
			 MAYBE_UNUSED void *state)
{
	struct text *text = &export->text;
	const char *name = exports->name ?
				   text_format(text->arena, "%s %s", exports->name, export->name) :
				   export->name;
	struct keyframes keys;

	if (!export_fit_keys(export, true, &keys))
		return false;
	text_print(text, "\n  {\"name\": %s, ", json_quote(text->arena, name));
	add_clock(text, &keys);
	text_add(text, "\"keys\": [");
	FOR_EACH(const struct keyframe, key, keys) {
		text_add(text, key == keys.items ? "\n    {" : "},\n    {");
		add_key(text, key, keys.type.width);
	}
	text_add(text, "}\n  ]}");
	return true;
}

static bool write_json(struct exports *exports)
{
	if (!exports_write_each(exports, write_object, NULL))
		return false;
	text_add(&exports->text, "[");
	exports_join(exports, ",");
	text_add(&exports->text, "\n]");
	return true;
}

const struct target json_target = { "json", write_json,
				    HOLDS_CLOCK | HOLDS_ENDS | HOLDS_COMPONENTS | HOLDS_SEVERAL };
