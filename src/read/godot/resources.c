/*
 * Lists the Curves of a Godot file and the tracks of its Animations. Every property of either is
 * applied or known to be harmless, and any other refuses the track.
 */
#include <stdlib.h>
#include <string.h>

#include "read/godot/godot.h"

/* None of these changes a value. A script cannot override how the engine samples a resource. */
#define HARMLESS_IN_RESOURCE "resource_name resource_local_to_scene resource_path script __meta__"
#define HARMLESS_IN_CURVE "min_value max_value bake_resolution"
#define HARMLESS_IN_ANIMATION "step markers capture_included _compression"
#define HARMLESS_IN_TRACK "imported"
#define HARMLESS_IN_KEYS "handle_modes"

#define APPLIED_IN_CURVE "_data _limits point_count"
#define APPLIED_IN_ANIMATION "length loop loop_mode"
#define APPLIED_IN_TRACK "type path enabled interp loop_wrap keys"
#define APPLIED_IN_KEYS "times transitions update values points"

/* These types set no property, so ease does not list them as tracks. */
#define EVENT_TRACKS "method audio animation"

/* Godot 3's transform track holds three tracks. */
static const struct track_type track_types[] = {
	{ "value", NULL, "value" },
	{ "bezier", NULL, "bezier" },
	{ "position_3d", "position", "position_3d", "Vector3", 5, 2 },
	{ "rotation_3d", "rotation", "rotation_3d", "Quaternion", 6, 2 },
	{ "scale_3d", "scale", "scale_3d", "Vector3", 5, 2 },
	{ "blend_shape", NULL, "blend_shape", "float", 3, 2 },
	{ "transform", "position", "position_3d", "Vector3", 12, 2 },
	{ "transform", "rotation", "rotation_3d", "Quaternion", 12, 5 },
	{ "transform", "scale", "scale_3d", "Vector3", 12, 9 },
};

/* A Curve's axis is taken as seconds, so one whose domain starts below 0 has a negative delay. */
static bool read_curve(struct context *context, const struct godot_section *section,
		       struct named_track *named)
{
	enum { TIME, VALUE, SLOPE_IN, SLOPE_OUT, STRIDE = 6 };
	enum { DOMAIN_START = 2, DOMAIN_END };
	struct arena *arena = context->arena;
	struct numbers data = value_numbers(arena, section_value(section, "_data"));
	struct numbers limits = value_numbers(arena, section_value(section, "_limits"));
	size_t count = data.count / STRIDE;
	double start = limits.count == 4 ? fmin(limits.items[DOMAIN_START], 0) : 0;
	struct keyframes keyframes =
		keyframes_in_seconds(arena, count, (struct value_type){ VALUE_NUMBER, 1 },
				     limits.count == 4 ? limits.items[DOMAIN_END] - start : 1);

	if (!count || data.count % STRIDE ||
	    value_number(section_value(section, "point_count"), (double)count) != (double)count)
		return error_usage(context, "its _data is not five items for each point");
	for (size_t i = 0; i < count; i++) {
		const double *point = data.items + i * STRIDE;
		struct handles handles = { point[SLOPE_OUT],
					   i + 1 < count ? point[STRIDE + SLOPE_IN] : 0,
					   EVEN_WEIGHT, EVEN_WEIGHT };

		if (isnan(handles.leave + handles.arrive))
			return error_usage(context,
					   "a slope after point %zu is not a finite number", i + 1);
		keyframes.items[i] =
			(struct keyframe){ point[TIME] - start, point + VALUE,
					   interpolation_from_handles(arena, &handles, 1) };
	}
	keyframes.delay = start;
	if (!keyframes_settle_alone(context, &keyframes))
		return false;
	*named = named_track_from_keyframes(arena, &keyframes);
	named->is_shown_from_delay = start < 0;
	return true;
}

static bool read_godot(struct parser *parser, struct file *file, const struct listed_track *listed,
		       struct named_track *named)
{
	const struct godot_track *track = listed->source;

	return track->type ? godot_read_track(parser->context, file, track, named) :
			     read_curve(parser->context, track->section, named);
}

/* Listing */

/* `unknown` is the name of a property that ease cannot account for, or NULL. */
static bool add_track(struct file *file, const char *name, struct godot_track track,
		      const char *unknown)
{
	struct arena *arena = file->context->arena;
	const char *refusal = unknown ? text_format(arena, "it has '%s', which ease cannot apply",
						    error_quote(file->context, unknown)) :
					NULL;

	return file_add_unique_track(file, name, refusal,
				     ARENA_KEEP(arena, struct godot_track, track));
}

/*
 * Returns a resource's first property that is not `known`, or NULL. Those of its tracks go into
 * `in_tracks`, which has a place for each index below the number of properties.
 */
static const char *find_unknown(const struct godot_section *section, const char *known,
				const char **in_tracks)
{
	FOR_EACH(const char *, key, section->keys) {
		char *rest = NULL;
		size_t index = in_tracks && text_starts_with(*key, "tracks/") ?
				       strtoul(*key + strlen("tracks/"), &rest, 10) :
				       SIZE_MAX;

		if (rest && *rest == '/' && index < section->keys.count) {
			if (!text_is_one_of(rest + 1, APPLIED_IN_TRACK " " HARMLESS_IN_TRACK))
				in_tracks[index] = rest + 1;
		} else if (!text_is_one_of(*key, known) &&
			   !text_is_one_of(*key, HARMLESS_IN_RESOURCE) &&
			   !text_starts_with(*key, "metadata/")) {
			return *key;
		}
	}
	return NULL;
}

static const char *find_unknown_entry(struct arena *arena, struct tokens dictionary)
{
	struct tokens items = value_items(dictionary);
	struct dictionary_entry entry;

	while (token_is_group(tokens_only(dictionary), '{') &&
	       dictionary_take(arena, &items, &entry))
		if (entry.key && !text_is_one_of(entry.key, APPLIED_IN_KEYS " " HARMLESS_IN_KEYS))
			return entry.key;
	return NULL;
}

/* Adds a node path to a track's name, so that "Sprite:position:x" becomes "/Sprite/position.x". */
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

static bool list_track(struct file *file, struct godot_track track, const char *type,
		       const char *unknown)
{
	struct arena *arena = file->context->arena;
	const char *path = value_string(arena, track_value(arena, &track, "path"));
	struct tokens keys = track_value(arena, &track, "keys");
	struct text name = text_new(arena);

	unknown = unknown ? unknown : find_unknown_entry(arena, keys);
	if (text_is_one_of(type, "value bezier"))
		keys = dictionary_value(arena, keys, "times");
	if (tokens_are_empty(value_items(keys)) && !unknown)
		return true;
	text_add(&name, segment_tidied(arena, track.shared->animation));
	add_path(&name, path ? path : "");
	for (size_t i = 0; i < COUNT_OF(track_types); i++) {
		const char *suffix = track_types[i].suffix;

		if (strcmp(type, track_types[i].name) != 0)
			continue;
		track.type = &track_types[i];
		if (!add_track(file,
			       suffix ? text_format(arena, "%s/%s", name.bytes, suffix) :
					name.bytes,
			       track, unknown))
			return false;
	}
	return track.type ||
	       add_track(file, name.bytes, track, text_format(arena, "type = %s", type));
}

static bool list_animation(struct file *file, struct godot_track track)
{
	struct arena *arena = file->context->arena;
	const struct godot_section *section = track.section;
	const char **in_tracks = ARENA_NEW(arena, const char *, section->keys.count);
	const char *unknown =
		find_unknown(section, APPLIED_IN_ANIMATION " " HARMLESS_IN_ANIMATION, in_tracks);
	const char *title = section->key && *section->key ?
				    section->key :
				    value_string(arena, section_value(section, "resource_name"));
	struct godot_target *shared = ARENA_NEW(arena, struct godot_target, 1);
	size_t tracks_before = file->tracks.count;
	const char *type;

	track.shared = shared;
	/* The name is copied, because its address tells one animation from another. */
	shared->animation = text_format(arena, "%s", title && *title ? title : "animation");
	shared->has_extras = !tokens_are_empty(value_items(section_value(section, "markers")));
	for (; (type = value_string(arena, track_value(arena, &track, "type"))); track.index++) {
		if (text_is_one_of(type, EVENT_TRACKS) ||
		    !value_number(track_value(arena, &track, "enabled"), 1))
			shared->has_extras = true;
		else if (!list_track(file, track, type, unknown ? unknown : in_tracks[track.index]))
			return false;
	}
	shared->track_count = file->tracks.count - tracks_before;
	return true;
}

static bool knows_godot(struct file *file)
{
	const char *start = text_skip_blanks(file->text);

	return text_starts_with(start, "[gd_scene") || text_starts_with(start, "[gd_resource");
}

static bool list_godot(struct file *file)
{
	struct godot_sections sections = { 0 };

	if (!resource_parse(file, &sections))
		return false;
	FOR_EACH(struct godot_section *const, each, sections) {
		const struct godot_section *section = *each;
		const char *type = section->type ? section->type : "";
		struct godot_track track = { section, .is_godot_3 = sections.is_godot_3 };

		if (strcmp(type, "Animation") == 0 && !list_animation(file, track))
			return false;
		if (strcmp(type, "Curve") == 0 &&
		    !tokens_are_empty(value_items(section_value(section, "_data"))) &&
		    !add_track(file, *section->name ? section->name : "curve", track,
			       find_unknown(section, APPLIED_IN_CURVE " " HARMLESS_IN_CURVE, NULL)))
			return false;
	}
	return true;
}

const struct file_format godot_format = { "Godot", knows_godot, list_godot, read_godot };
