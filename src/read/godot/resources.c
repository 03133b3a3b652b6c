/* Godot's Curve and Animation resources. */
#include <string.h>

#include "base/number.h"
#include "read/godot/sections.h"

/* Godot takes a key this little past the end to be at it. */
#define END_SLACK 1e-5

enum { POINT_ITEMS = 5 };

struct godot_track {
	const struct godot_section *section;
	long index; /* in an Animation; -1 for a Curve */
};

struct numbers {
	double *items;
	size_t count;
};

static struct tokens track_value(struct arena *arena, const struct godot_track *track,
				 const char *key)
{
	return section_value(track->section,
			     text_format(arena, "tracks/%ld/%s", track->index, key));
}

/* An item that is no number is NAN. Those of a call among them stand in its place. */
static void add_numbers(struct arena *arena, struct tokens items, struct numbers *numbers)
{
	while (!tokens_are_empty(items)) {
		struct tokens item = tokens_take_until(&items, ",");

		if (tokens_are_empty(value_items(item)))
			ARENA_APPEND(arena, numbers, value_number(item, NAN));
		else
			add_numbers(arena, value_items(item), numbers);
	}
}

static struct numbers numbers_of(struct arena *arena, struct tokens value)
{
	struct numbers numbers = { 0 };

	add_numbers(arena, value_items(value), &numbers);
	return numbers;
}

/* Curves */

static bool read_curve(struct context *context, const struct godot_section *section,
		       struct keyframes *keyframes)
{
	enum { TIME, VALUE, SLOPE_IN, SLOPE_OUT, STRIDE = POINT_ITEMS + 1 };
	struct arena *arena = context->arena;
	struct numbers data = numbers_of(arena, section_value(section, "_data"));
	struct numbers limits = numbers_of(arena, section_value(section, "_limits"));

	if (!data.count || data.count % STRIDE)
		return error_usage(context, "its _data is not five items for each point");
	*keyframes = keyframes_in_seconds(arena, data.count / STRIDE,
					  (struct value_type){ VALUE_NUMBER, 1 },
					  limits.count == 4 ? limits.items[3] : 1);
	for (size_t i = 0; i < keyframes->count; i++) {
		const double *point = data.items + i * STRIDE;
		struct handles handles = { point[SLOPE_OUT],
					   i + 1 < keyframes->count ? point[STRIDE + SLOPE_IN] : 0,
					   EVEN_WEIGHT, EVEN_WEIGHT };

		if (isnan(handles.leave + handles.arrive))
			return error_usage(context, "a slope after point %zu is no finite number",
					   i + 1);
		keyframes->items[i] =
			(struct keyframe){ point[TIME], point + VALUE,
					   interpolation_from_handles(arena, &handles, 1) };
	}
	return keyframes_settle_alone(context, keyframes);
}

/* Value tracks */

/* Of its values: how many numbers each is, or 0 if they are not all alike. */
static struct value_type type_of(struct tokens values, bool *are_integers)
{
	static const char *const names[] = { "", "", "Vector2", "Vector3", "Vector4" };
	struct value_type type = { VALUE_NUMBER };

	*are_integers = true;
	for (bool is_first = true; !tokens_are_empty(values); is_first = false) {
		struct tokens item = tokens_take_until(&values, ",");
		const struct token *first = tokens_first(item);
		struct value_type own = { VALUE_NUMBER, token_has_kind(first, TOKEN_NUMBER) };

		for (int width = 2; width < (int)COUNT_OF(names); width++)
			own = token_is(first, names[width]) ?
				      (struct value_type){ VALUE_VECTOR, width } :
				      own;
		own = token_is(first, "Color") ? (struct value_type){ VALUE_COLOUR, COLOUR_WIDTH } :
						 own;
		if (!own.width || (!is_first && !value_types_match(own, type)))
			return (struct value_type){ VALUE_NUMBER };
		type = own;
		*are_integers &=
			own.width == 1 && strspn(first->start, "-0123456789") >= first->length;
	}
	return type;
}

/* A key's transition c eases the segment after it by Godot's ease(t, c). */
static const struct interpolation *interpolation_of_transition(struct arena *arena,
							       double transition)
{
	struct interpolation *interpolation = ARENA_NEW(arena, struct interpolation, 1);
	struct call *call = ARENA_NEW(arena, struct call, 1);

	if (transition == 0 || transition == 1)
		return transition ? interpolation_linear(arena) : interpolation_hold(arena);
	catalogue_find(&godot_dialect, "ease", &call->entry);
	call->arguments[0] = transition;
	*interpolation =
		(struct interpolation){ call_text(arena, call), .ease = call_build(arena, call) };
	return interpolation;
}

/* The last key leads to the first, one length later, and so also fills the time before it. */
static void wrap_around(struct arena *arena, struct keyframes *keyframes)
{
	size_t count = keyframes->count;
	struct keyframe *keys = ARENA_NEW(arena, struct keyframe, count + 2);

	memcpy(keys + 1, keyframes->items, count * sizeof *keys);
	keys[0] = keys[count];
	keys[0].time = fmin(keys[count].time - keyframes->length, keys[1].time);
	keys[count + 1] = keys[1];
	keys[count + 1].time = fmax(keys[1].time + keyframes->length, keys[count].time);
	keyframes->items = keys + (keys[1].time <= 0);
	keyframes->count += (keys[1].time > 0) + (keys[count].time < keyframes->length);
}

static bool read_value_track(struct context *context, const struct godot_track *track,
			     struct keyframes *keyframes)
{
	struct arena *arena = context->arena;
	struct tokens keys = track_value(arena, track, "keys"),
		      list = dictionary_value(arena, keys, "values");
	struct numbers times = numbers_of(arena, dictionary_value(arena, keys, "times")),
		       values = numbers_of(arena, list);
	struct numbers transitions =
		numbers_of(arena, dictionary_value(arena, keys, "transitions"));
	double update = value_number(dictionary_value(arena, keys, "update"), 0),
	       interp = value_number(track_value(arena, track, "interp"), 1);
	bool holds = update == 1 || interp == 0, are_integers;
	struct value_type type = keyframes->type = type_of(value_items(list), &are_integers);

	if (!type.width)
		return error_usage(context,
				   "its values are not numbers, vectors or colours of one type");
	if (values.count != times.count * (size_t)type.width ||
	    (transitions.count && transitions.count != times.count))
		return error_usage(context, "its times, transitions and values are not as many");
	if (!(update <= 1))
		return error_usage(
			context,
			"its update mode triggers or captures, which depends on the scene");
	for (size_t i = 0; i < times.count && !(times.items[i] > keyframes->length + END_SLACK);
	     i++) {
		double transition = holds ? 0 : transitions.count ? transitions.items[i] : 1;

		if (isnan(transition))
			return error_usage(context, "a transition is no finite number");
		ARENA_APPEND(
			arena, keyframes,
			((struct keyframe){ times.items[i], values.items + i * (size_t)type.width,
					    interpolation_of_transition(arena, transition) }));
	}
	if (!keyframes->count)
		return error_usage(context, "all its keys lie past the animation's length");
	if (keyframes->count > 1 && !holds && !(interp <= 1))
		return error_usage(context,
				   "it is cubic, or goes by angles, where Godot 3 and 4 differ");
	if (keyframes->count > 1 && !holds && are_integers)
		return error_usage(context,
				   "it blends integers, which Godot rounds in its own way");
	for (size_t i = 0; i < keyframes->count * (size_t)type.width && type.kind == VALUE_COLOUR;
	     i++)
		keyframes->type.kind = values.items[i] < 0 || values.items[i] > 1 ?
					       VALUE_VECTOR :
					       keyframes->type.kind;
	if (!keyframes_check(context, keyframes))
		return false;
	if (keyframes->loop == LOOP_REPEAT && keyframes->count > 1 &&
	    value_number(track_value(arena, track, "loop_wrap"), 1))
		wrap_around(arena, keyframes);
	return true;
}

/* Bezier tracks */

/* From an offset that points into its segment. */
static bool read_handle(const double *offset, double width, double *slope, double *weight)
{
	*weight = width ? offset[0] / width : 0;
	*slope = offset[0] ? offset[1] / offset[0] : 0;
	return !width || (*weight >= 0 && *weight <= 1 + END_SLACK && isfinite(offset[1]) &&
			  (offset[0] || !offset[1]));
}

static bool read_bezier_track(struct context *context, const struct godot_track *track,
			      struct keyframes *keyframes)
{
	enum { VALUE, HANDLE_IN, HANDLE_OUT = 3 };
	struct arena *arena = context->arena;
	struct tokens keys = track_value(arena, track, "keys");
	struct numbers times = numbers_of(arena, dictionary_value(arena, keys, "times"));
	struct numbers points = numbers_of(arena, dictionary_value(arena, keys, "points"));

	if (points.count != POINT_ITEMS * times.count)
		return error_usage(context, "its points are not five numbers for each time");
	for (size_t i = 0; i < times.count; i++) {
		const double *point = points.items + i * POINT_ITEMS;
		double width =
			i + 1 < times.count ? fmax(times.items[i + 1] - times.items[i], 0) : 0;
		struct handles handles = { INFINITY };

		if (times.items[i] > keyframes->length + END_SLACK)
			return error_usage(context, "it has a key past the animation's length");
		if (width && !(read_handle(point + HANDLE_OUT, width, &handles.leave,
					   &handles.leave_weight) &&
			       read_handle(point + POINT_ITEMS + HANDLE_IN, -width, &handles.arrive,
					   &handles.arrive_weight)))
			return error_usage(
				context,
				"a handle after key %zu is upright, or leaves its segment's time",
				i + 1);
		handles.leave_weight = fmin(fabs(handles.leave_weight), 1);
		handles.arrive_weight = fmin(fabs(handles.arrive_weight), 1);
		ARENA_APPEND(arena, keyframes,
			     ((struct keyframe){ times.items[i], point + VALUE,
						 interpolation_from_handles(arena, &handles, 1) }));
	}
	return keyframes_check(context, keyframes);
}

static bool read_godot(struct parser *parser, struct file *file, const struct listed_track *listed,
		       struct named_track *named)
{
	struct context *context = parser->context;
	const struct godot_track *track = listed->source;
	const struct godot_section *section = track->section;
	double mode = value_number(section_value(section, "loop_mode"),
				   value_number(section_value(section, "loop"), 0));
	struct keyframes keyframes = { .type = { VALUE_NUMBER, 1 },
				       .in_seconds = true,
				       .length =
					       value_number(section_value(section, "length"), 1) };

	(void)file;
	if (keyframes.length > 0)
		keyframes.loop = mode == 1 ? LOOP_REPEAT : mode == 2 ? LOOP_PINGPONG : LOOP_ONCE;
	if (track->index < 0 ? !read_curve(context, section, &keyframes) :
	    strcmp(value_string(context->arena, track_value(context->arena, track, "type")),
		   "bezier") == 0 ?
			       !read_bezier_track(context, track, &keyframes) :
			       !read_value_track(context, track, &keyframes))
		return false;
	*named = named_track_from_keyframes(context->arena, &keyframes);
	return true;
}

/* Listing */

static bool add_track(struct file *file, struct string_map *names, const char *name,
		      struct godot_track track, const char *refusal)
{
	struct godot_track *kept = ARENA_NEW(names->arena, struct godot_track, 1);

	*kept = track;
	return file_add_track(
		file, (struct listed_track){ name_made_unique(names, name), refusal, kept });
}

/* "Sprite:position:x" becomes "/Sprite/position.x". */
static void add_path(struct text *name, const char *path)
{
	size_t node_length = strcspn(path, ":");
	char *property =
		text_format(name->arena, "%s", path + node_length + (path[node_length] == ':'));

	for (size_t at = 0, length; at < node_length; at += length + 1) {
		const char *segment =
			arena_copy(name->arena, path + at, length = strcspn(path + at, "/:"));

		if (length && strcmp(segment, ".") != 0)
			text_print(name, "/%s", segment_tidied(name->arena, segment));
	}
	for (char *c = property; (c = strchr(c, ':'));)
		*c = '.';
	if (*property)
		text_print(name, "/%s", name_tidied(name->arena, property));
}

static bool list_animation(struct file *file, struct string_map *names,
			   const struct godot_section *section)
{
	struct arena *arena = names->arena;
	const char *title = section->key && *section->key ?
				    section->key :
				    value_string(arena, section_value(section, "resource_name")),
		   *type;

	for (struct godot_track track = { section };
	     (type = value_string(arena, track_value(arena, &track, "type"))); track.index++) {
		const char *path = value_string(arena, track_value(arena, &track, "path"));
		struct tokens keys = track_value(arena, &track, "keys");
		bool is_known = text_is_one_of(type, "value bezier");
		struct text name = text_new(arena);

		if (!value_number(track_value(arena, &track, "enabled"), 1) ||
		    text_is_one_of(type, "method audio animation") ||
		    tokens_are_empty(
			    value_items(is_known ? dictionary_value(arena, keys, "times") : keys)))
			continue;
		text_add(&name, segment_tidied(arena, title && *title ? title : "animation"));
		add_path(&name, path ? path : "");
		if (!add_track(file, names, name.bytes, track,
			       is_known ? NULL : "it is a 3D track, which ease reads from glTF"))
			return false;
	}
	return true;
}

static bool knows_godot(struct file *file)
{
	const char *start = text_skip_blanks(file->text);

	return text_starts_with(start, "[gd_scene") || text_starts_with(start, "[gd_resource");
}

static bool list_godot(struct file *file)
{
	struct string_map names = { file->context->arena };
	struct godot_sections sections = { 0 };

	if (!resource_parse(file, &sections))
		return false;
	FOR_EACH(struct godot_section *const, each, sections) {
		const struct godot_section *section = *each;
		const char *type = section->type ? section->type : "";

		if (strcmp(type, "Animation") == 0 && !list_animation(file, &names, section))
			return false;
		if (strcmp(type, "Curve") == 0 &&
		    !tokens_are_empty(value_items(section_value(section, "_data"))) &&
		    !add_track(file, &names, *section->name ? section->name : "curve",
			       (struct godot_track){ section, -1 }, NULL))
			return false;
	}
	return true;
}

const struct file_format godot_format = { "Godot", knows_godot, list_godot, read_godot };
