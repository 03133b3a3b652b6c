/* Writes the fitted keys as a timeline, and as JSON. */
#include "base/json.h"
#include "base/number.h"
#include "track/signal.h"
#include "write/keys/fitted.h"

static double distance_between(const double *a, const double *b, int width)
{
	double distance = 0;

	for (int i = 0; i < width; i++)
		distance = hypot(distance, a[i] - b[i]);
	return distance;
}

/* Whether the track still has its earlier value at the very instant of a jump into a hold. */
static bool jumps_after_key(const struct signal *pass, const struct keyframe *key)
{
	double instant[MOST_COMPONENTS];

	if (key->interpolation->ease_kind != EASE_HOLD || key[1].time == key->time ||
	    (key[-1].interpolation->ease_kind != EASE_HOLD && key[-1].time < key->time))
		return false;
	signal_at(pass, key->time, instant);
	return distance_between(instant, key[-1].value, pass->type.width) <
	       distance_between(instant, key->value, pass->type.width);
}

/* Appends a key, in place of a last one that has the same time and value. */
static void append_key(struct arena *arena, struct keyframes *keys, struct keyframe key)
{
	if (keys->count && keys->items[keys->count - 1].time == key.time &&
	    distance_between(keys->items[keys->count - 1].value, key.value, keys->type.width) == 0)
		keys->count--;
	ARENA_APPEND(arena, keys, key);
}

/* Fits keys. A reversed hold jumps just after its key and not at it, so it becomes step-start. */
static bool fit_keys(struct export *export, struct keyframes *keys)
{
	struct arena *arena = export->context->arena;
	struct track track = track_one_pass(export->track, export->track->length);
	struct signal pass = signal_new(&track, &export->mapping);
	struct keyframes fitted;

	if (!export_fit_keys(export, true, &fitted))
		return false;
	*keys = fitted;
	keys->items = NULL;
	keys->count = 0;
	for (size_t i = 0; i < fitted.count; i++) {
		struct keyframe key = fitted.items[i];

		if (i > 0 && i + 1 < fitted.count && jumps_after_key(&pass, &fitted.items[i])) {
			append_key(arena, keys,
				   (struct keyframe){ key.time, fitted.items[i - 1].value,
						      interpolation_step_start(arena) });
			key.time = fitted.items[i + 1].time;
		}
		append_key(arena, keys, key);
	}
	return true;
}

static bool write_spline(struct export *export)
{
	struct keyframes keys;

	if (!fit_keys(export, &keys))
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

/* Adds a member whose value is a number, or an array if there are several. */
static void add_member(struct text *text, const char *before, const char *name,
		       const double *numbers, int count)
{
	char digits[NUMBER_SIZE];

	text_print(text, "%s\"%s\": %s", before, name, count > 1 ? "[" : "");
	for (int i = 0; i < count; i++)
		text_print(text, "%s%s", i ? ", " : "", number_shortest(digits, numbers[i]));
	text_add(text, count > 1 ? "]" : "");
}

/* Each key gets one line, which cJSON's layout does not offer. */
static void add_key(struct text *text, const struct keyframe *key, int width)
{
	const struct tangents *tangents = &key->interpolation->tangents;
	enum ease_kind kind = key->interpolation->ease_kind;

	add_member(text, "", "t", &key->time, 1);
	add_member(text, ", ", "value", key->value, width);
	if (key->interpolation->kind != INTERPOLATION_TANGENTS) {
		text_print(text, ", \"how\": \"%s\"",
			   kind == EASE_HOLD   ? "hold" :
			   kind == EASE_LINEAR ? "linear" :
						 "step-start");
		return;
	}
	add_member(text, ", \"how\": \"hermite\", ", "leave", tangents->leave, width);
	add_member(text, ", ", "arrive", tangents->arrive, width);
	add_member(text, ", ", "leave_weight", &tangents->leave_weight, 1);
	add_member(text, ", ", "arrive_weight", &tangents->arrive_weight, 1);
}

/* Adds only the members that differ from one pass with no delay. */
static void add_clock(struct text *text, const struct keyframes *keys)
{
	if (keys->delay != 0)
		add_member(text, ", ", "delay", &keys->delay, 1);
	if (keys->loop != LOOP_ONCE)
		text_print(text, ", \"loop\": \"%s\"", loop_names[keys->loop]);
	if (keys->loop != LOOP_ONCE && keys->passes > 0)
		add_member(text, ", ", "passes", &keys->passes, 1);
}

/* Returns a name, after any --name, as a JSON string. */
static const char *prefixed_name(const struct exports *exports, const char *name)
{
	struct arena *arena = exports->context->arena;

	return json_quote(arena,
			  exports->name ? text_format(arena, "%s %s", exports->name, name) : name);
}

static bool write_object(const struct exports *exports, struct export *export,
			 MAYBE_UNUSED void *state)
{
	struct text *text = &export->text;
	struct keyframes keys;

	if (!fit_keys(export, &keys))
		return false;
	text_print(text, "\n  {\"name\": %s", prefixed_name(exports, export->name));
	add_clock(text, &keys);
	text_add(text, ", \"keys\": [");
	FOR_EACH(const struct keyframe, key, keys) {
		text_add(text, key == keys.items ? "\n    {" : "},\n    {");
		add_key(text, key, keys.type.width);
	}
	text_add(text, "}\n  ]}");
	return true;
}

static bool write_json(struct exports *exports)
{
	struct text *text = &exports->text;

	if (!exports_write_each(exports, write_object, NULL))
		return false;
	text_add(text, "[");
	FOR_EACH(const struct named_duration, duration, exports->durations) {
		text_add(text, duration > exports->durations.items ? "," : "");
		text_print(text, "\n  {\"name\": %s", prefixed_name(exports, duration->name));
		add_member(text, ", ", "duration", &duration->seconds, 1);
		text_add(text, "}");
	}
	text_add(text, exports->durations.count && exports->count ? "," : "");
	exports_join(exports, ",");
	text_add(text, "\n]");
	return true;
}

const struct target json_target = { "json", write_json,
				    HOLDS_CLOCK | HOLDS_ENDS | HOLDS_COMPONENTS | HOLDS_SEVERAL |
					    HOLDS_DURATIONS };
