/* Reads the keys and the named durations that `ease export -f json` writes. */
#include <string.h>

#include "read/file.h"

/* A named duration is written as {"name": "quick", "duration": 0.2}. */
static bool is_duration(const cJSON *element)
{
	return json_string(element, "name") && isfinite(json_number(element, "duration", NAN)) &&
	       !json_unknown_member(element, "name duration");
}

static bool knows_keys(struct file *file)
{
	return *text_skip_blanks(file->text) == '[' &&
	       (file_json(file, "keys") || file_json(file, "duration")) &&
	       (json_array(file->json->child, "keys") || is_duration(file->json->child));
}

static bool list_keys(struct file *file)
{
	struct arena *arena = file->context->arena;

	for (const cJSON *track = file->json->child; track; track = track->next) {
		const char *name = json_string(track, "name");

		name = name && *name ? name_tidied(arena, name) :
				       text_format(arena, "curve%zu", file->tracks.count);
		if (is_duration(track))
			file_add_duration(file, name_made_unique(&file->names, name),
					  json_number(track, "duration", NAN), NULL);
		else if (!file_add_unique_track(file, name, NULL, track))
			return false;
	}
	return true;
}

static bool check_members(struct context *context, const cJSON *object, const char *known)
{
	const cJSON *member = json_unknown_member(object, known);

	return !member || error_usage(context, "ease does not know its member \"%s\"",
				      error_quote(context, member->string));
}

static bool read_clock(struct context *context, const cJSON *track, struct keyframes *keyframes)
{
	const char *loop = json_member(track, "loop") ? json_string(track, "loop") : "once";
	bool has_passes = json_member(track, "passes");

	while (loop && loop_names[keyframes->loop] &&
	       strcmp(loop, loop_names[keyframes->loop]) != 0)
		keyframes->loop++;
	if (!loop || !loop_names[keyframes->loop])
		return error_usage(context, "its \"loop\" is not once, loop or pingpong");
	keyframes->delay = json_member(track, "delay") ? json_number(track, "delay", NAN) : 0;
	keyframes->passes = json_number(track, "passes", 0);
	if (has_passes &&
	    !(keyframes->loop != LOOP_ONCE && keyframes->passes > 0 && isfinite(keyframes->passes)))
		return error_usage(context, "its \"passes\" must be above 0, and needs a \"loop\"");
	return isfinite(keyframes->delay) ||
	       error_usage(context, "its \"delay\" is not a number of seconds");
}

/* One number serves every component. Anything but a number or an array of them gives NAN. */
static double component_of(const cJSON *key, const char *member, int width, int component,
			   double fallback)
{
	const cJSON *value = json_member(key, member);

	if (cJSON_IsArray(value))
		value = cJSON_GetArraySize(value) == width ? cJSON_GetArrayItem(value, component) :
							     key;
	return !value						     ? fallback :
	       cJSON_IsNumber(value) && isfinite(value->valuedouble) ? value->valuedouble :
								       NAN;
}

static const struct interpolation *read_interpolation(struct context *context, const cJSON *key,
						      int width)
{
	const char *how = json_member(key, "how") ? json_string(key, "how") : "linear";
	struct handles handles[MOST_COMPONENTS];

	if (!check_members(context, key, "t value how leave arrive leave_weight arrive_weight"))
		return NULL;
	if (!how || !text_is_one_of(how, "linear hold step-start hermite")) {
		error_usage(context, "its \"how\" is not linear, hold, step-start or hermite");
		return NULL;
	}
	if (strcmp(how, "step-start") == 0)
		return interpolation_step_start(context->arena);
	if (strcmp(how, "hermite") != 0)
		return (strcmp(how, "hold") == 0 ? interpolation_hold :
						   interpolation_linear)(context->arena);
	for (int i = 0; i < width; i++) {
		struct handles own = { component_of(key, "leave", width, i, NAN),
				       component_of(key, "arrive", width, i, NAN),
				       component_of(key, "leave_weight", width, i, EVEN_WEIGHT),
				       component_of(key, "arrive_weight", width, i, EVEN_WEIGHT) };

		if (isnan(own.leave + own.arrive) || !(fabs(own.leave_weight - 0.5) <= 0.5 &&
						       fabs(own.arrive_weight - 0.5) <= 0.5)) {
			error_usage(
				context,
				"it needs \"leave\" and \"arrive\", and any weights from 0 to 1");
			return NULL;
		}
		handles[i] = own;
	}
	return interpolation_from_handles(context->arena, handles, width);
}

static bool read_keys(struct parser *parser, struct file *file, const struct listed_track *listed,
		      struct named_track *track)
{
	struct context *context = parser->context;
	const cJSON *keys = json_array(listed->source, "keys"), *first = keys ? keys->child : NULL;
	int width = json_array(first, "value") ? cJSON_GetArraySize(json_array(first, "value")) : 1;
	struct keyframes keyframes = { .type = value_type_of_width(width), .in_seconds = true };

	(void)file;
	if (!first)
		return error_usage(context, "it has no \"keys\"");
	if (!check_members(context, listed->source, "name keys delay loop passes") ||
	    !read_clock(context, listed->source, &keyframes))
		return false;
	if (!width || width > MOST_COMPONENTS)
		return error_usage(context, "a value has from 1 to a limit of %d numbers",
				   MOST_COMPONENTS);
	for (const cJSON *key = first; key; key = key->next) {
		double *value = ARENA_NEW(context->arena, double, (size_t)width);
		const struct interpolation *interpolation = read_interpolation(context, key, width);

		if (!interpolation)
			return error_prefix(context, text_format(context->arena, "key %zu",
								 keyframes.count + 1));
		for (int i = 0; i < width; i++)
			value[i] = width > 1 && !json_array(key, "value") ?
					   NAN :
					   component_of(key, "value", width, i, NAN);
		ARENA_APPEND(
			context->arena, &keyframes,
			((struct keyframe){ json_number(key, "t", NAN), value, interpolation }));
	}
	if (!keyframes_settle_alone(context, &keyframes))
		return false;
	*track = named_track_from_keyframes(context->arena, &keyframes);
	return true;
}

const struct file_format json_keys_format = { "keys", knows_keys, list_keys, read_keys };
