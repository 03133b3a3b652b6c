/* Reads glTF 2.0. Each channel of an animation is a track, or a track for each morph target. */
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "read/gltf/gltf.h"
#include "track/interpolation.h"

/* This is the cost of making a rotation's interpolation, in the units of file_spend. */
enum { WORK_PER_ROTATION = 20 };

struct animation {
	const cJSON *json;
	struct json_list samplers;
	double length; /* NAN until it is needed */
};

struct source {
	struct animation *animation;
	const cJSON *channel, *sampler;
	const char *path;
	size_t target; /* the index of the morph target, in a channel of weights */
};

struct sampler {
	enum { STEP, LINEAR, CUBIC_SPLINE } interpolation;
	struct accessor input, output;
	size_t width; /* numbers in a key's value */
};

static bool knows_gltf(struct file *file)
{
	return json_member(
		json_member(file_json(file, file->input.may_be_binary ? NULL : "asset"), "asset"),
		"version");
}

/*
 * A key of a cubic spline is three values: the tangent in, the value itself, and the tangent out.
 */
static size_t values_per_key(const struct sampler *sampler)
{
	return sampler->interpolation == CUBIC_SPLINE ? 3 : 1;
}

static bool find_sampler(struct context *context, const struct storage *storage,
			 const struct source *source, struct sampler *sampler)
{
	const char *name = json_member(source->sampler, "interpolation") ?
				   json_string(source->sampler, "interpolation") :
				   "LINEAR";

	if (!source->sampler)
		return error_usage(context, "the index of its sampler is out of range");
	if (!name || !text_is_one_of(name, "STEP LINEAR CUBICSPLINE"))
		return error_usage(context, "its interpolation is not STEP, LINEAR or CUBICSPLINE");
	sampler->interpolation = strcmp(name, "STEP") == 0   ? STEP :
				 strcmp(name, "LINEAR") == 0 ? LINEAR :
							       CUBIC_SPLINE;
	if (!accessor_find(context, storage, source->sampler, "input", &sampler->input) ||
	    !accessor_find(context, storage, source->sampler, "output", &sampler->output))
		return false;
	if (sampler->input.count > LIMIT_KEYS)
		return error_usage(context, "it is over the limit of %d keys", LIMIT_KEYS);

	size_t numbers = sampler->output.count * (size_t)sampler->output.width;
	size_t values = sampler->input.count * values_per_key(sampler);
	size_t usual_width = strcmp(source->path, "rotation") == 0 ? QUATERNION_WIDTH : 3;

	sampler->width = numbers / values;

	bool has_its_width = sampler->width == usual_width || strcmp(source->path, "weights") == 0;

	if (sampler->input.width != 1 || numbers % values != 0 || !has_its_width)
		return error_usage(context, "the counts of its times and its values do not match");
	return true;
}

struct listing {
	struct file *file;
	struct json_list nodes;
	const char **node_names;
	const char *name; /* of the animation */
	struct animation *animation;
};

/* Adds a track, whose whole name is the animation's followed by `name`. */
static bool add_track(struct listing *listing, const char *name, const char *refusal,
		      struct source source)
{
	struct arena *arena = listing->file->context->arena;

	return file_add_unique_track(listing->file,
				     text_format(arena, "%s/%s", listing->name, name), refusal,
				     ARENA_KEEP(arena, struct source, source));
}

/* Sets the node and the path, from the target or its pointer. Returns NULL, or why it cannot. */
static const char *find_target(const struct listing *listing, const cJSON *target, size_t *node,
			       const char **path)
{
	const char *pointer = json_string(
		json_member(json_member(target, "extensions"), "KHR_animation_pointer"), "pointer");
	bool names_node = json_member(target, "node"),
	     has_node = json_list_find(listing->nodes, target, "node", node);

	*path = json_string(target, "path");
	if (!names_node && pointer && text_starts_with(pointer, "/nodes/") &&
	    text_is_digit(pointer[strlen("/nodes/")])) {
		char *end;

		*node = strtoul(pointer + strlen("/nodes/"), &end, 10);
		*path = *end == '/' ? end + 1 : NULL;
		names_node = true;
		has_node = *node < listing->nodes.count;
	}
	if (names_node && !has_node)
		return "the index of its node is out of range";
	if (!has_node || !*path || !text_is_one_of(*path, "translation rotation scale weights"))
		return "it animates something other than a node's translation, rotation, scale or "
		       "weights";
	return NULL;
}

static bool list_channel(struct listing *listing, const cJSON *channel, size_t index)
{
	struct arena *arena = listing->file->context->arena;
	struct context quiet = { arena };
	const cJSON *target = json_member(channel, "target");
	size_t node, sampler_index;
	struct source source = {
		.animation = listing->animation,
		.channel = channel,
		.sampler = json_list_find(listing->animation->samplers, channel, "sampler",
					  &sampler_index),
	};
	const char *refusal = find_target(listing, target, &node, &source.path);
	struct sampler sampler;

	if (refusal)
		return add_track(listing, text_format(arena, "channel%zu", index), refusal, source);

	const char *name = text_format(arena, "%s/%s", listing->node_names[node], source.path);

	if (strcmp(source.path, "weights") != 0 ||
	    !find_sampler(&quiet, listing->file->state, &source, &sampler))
		return add_track(listing, name, NULL, source);
	for (; source.target < sampler.width; source.target++)
		if (!add_track(listing, text_format(arena, "%s.%zu", name, source.target), NULL,
			       source))
			return false;
	return true;
}

static bool list_gltf(struct file *file)
{
	struct arena *arena = file->context->arena;
	const char *version = json_string(json_member(file->json, "asset"), "version");
	struct listing listing = { file, json_list_new(arena, json_array(file->json, "nodes")) };
	struct string_map nodes = { arena }, animations = { arena };
	const cJSON *animation, *channel;
	size_t index = 0;

	if (!version || !text_starts_with(version, "2."))
		return error_usage(file->context,
				   "it is not glTF 2, which is the only version that is read");
	file->state = ARENA_NEW(arena, struct storage, 1);
	if (!storage_open(file, file->state))
		return false;
	listing.node_names = ARENA_NEW(arena, const char *, listing.nodes.count);
	for (size_t i = 0; i < listing.nodes.count; i++)
		listing.node_names[i] = name_segment(
			&nodes, json_string(listing.nodes.items[i], "name"), "node", i);
	cJSON_ArrayForEach(animation, json_array(file->json, "animations")) {
		size_t channel_index = 0;

		listing.name =
			name_segment(&animations, json_string(animation, "name"), "anim", index++);
		listing.animation = ARENA_KEEP(
			arena, struct animation,
			{ animation, json_list_new(arena, json_array(animation, "samplers")),
			  NAN });
		cJSON_ArrayForEach(channel, json_array(animation, "channels"))
			if (!list_channel(&listing, channel, channel_index++))
				return false;
	}
	return true;
}

/*
 * Sets the length to the latest time of any sampler that can be read. A sampler usually shares its
 * times with the one before, and those are read only once.
 */
static bool find_length(struct context *context, struct storage *storage,
			struct animation *animation)
{
	const cJSON *last_read = NULL;
	double length = 0;

	for (size_t i = 0; isnan(animation->length) && i < animation->samplers.count; i++) {
		struct arena scratch = { 0 };
		struct context quiet = { &scratch };
		struct accessor input;
		double *times;

		if (accessor_find(&quiet, storage, animation->samplers.items[i], "input", &input) &&
		    input.json != last_read && input.count <= LIMIT_KEYS &&
		    accessor_read(&quiet, storage, &input, &times)) {
			length = fmax(length, times[input.count - 1]);
			last_read = input.json;
		}
		arena_clear(&scratch);
	}
	if (isnan(animation->length))
		animation->length = length;
	return file_spend(context, storage->file, 0);
}

/* A cubic key's tangents lie one value's width before and after its value. */
static void join_keys(struct arena *arena, const struct sampler *sampler, bool is_rotation,
		      struct keyframes *keyframes)
{
	struct keyframe *last = keyframes->items + keyframes->count - 1;

	last->interpolation = sampler->interpolation == STEP ? interpolation_hold(arena) :
							       interpolation_linear(arena);
	for (struct keyframe *key = keyframes->items; key < last; key++) {
		key->interpolation = last->interpolation;
		if (sampler->interpolation == LINEAR && is_rotation)
			key->interpolation = interpolation_slerp(arena, key->value, key[1].value);
		if (sampler->interpolation != CUBIC_SPLINE)
			continue;

		struct tangents tangents = { keyframes->type, key->value + sampler->width,
					     key[1].value - sampler->width, EVEN_WEIGHT,
					     EVEN_WEIGHT };

		key->interpolation =
			is_rotation ? interpolation_normalised_cubic(arena, key, tangents.leave,
								     tangents.arrive) :
				      interpolation_from_tangents(arena, tangents);
	}
}

static bool read_gltf(struct parser *parser, struct file *file, const struct listed_track *listed,
		      struct named_track *track)
{
	struct context *context = parser->context;
	const struct source *source = listed->source;
	bool is_rotation = strcmp(source->path, "rotation") == 0;
	bool is_weight = strcmp(source->path, "weights") == 0;
	struct sampler sampler;
	double *times, *values;

	if (!gltf_check_members(context, source->animation->json, "channels samplers") ||
	    !gltf_check_members(context, source->channel, "sampler target") ||
	    !gltf_check_members(context, json_member(source->channel, "target"), "node path") ||
	    !gltf_check_members(context, source->sampler, "input output interpolation") ||
	    !find_sampler(context, file->state, source, &sampler) ||
	    !accessor_read(context, file->state, &sampler.input, &times) ||
	    !accessor_read(context, file->state, &sampler.output, &values) ||
	    !find_length(context, file->state, source->animation) ||
	    !file_spend(context, file,
			is_rotation ? WORK_PER_ROTATION * (double)sampler.input.count : 0))
		return false;

	size_t count = sampler.input.count, slots = values_per_key(&sampler);
	struct value_type type = value_type_of_width(is_weight ? 1 : (int)sampler.width);
	struct keyframes keyframes =
		keyframes_in_seconds(context->arena, count, type, source->animation->length);

	values += slots / 2 * sampler.width + source->target;
	for (size_t i = 0; i < count; i++)
		keyframes.items[i] =
			(struct keyframe){ times[i], values + i * slots * sampler.width };
	if (!keyframes_check(context, &keyframes))
		return false;
	join_keys(context->arena, &sampler, is_rotation, &keyframes);
	*track = named_track_from_keyframes(context->arena, &keyframes);
	return true;
}

const struct file_format gltf_format = { "glTF 2.0", knows_gltf, list_gltf, read_gltf };
