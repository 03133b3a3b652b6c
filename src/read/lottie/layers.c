/* Walks the layers of a Lottie file, through its precompositions, down to each property. */
#include <string.h>

#include "base/limits.h"
#include "read/lottie/lottie.h"

enum { PRECOMPOSITION = 0 }; /* a layer's "ty" */

/* These costs are in the units of file_spend. */
enum { WORK_PER_LAYER = 4, NAME_BYTES_PER_WORK = 8 };

static bool walk_members(struct walk *walk, const cJSON *object, struct place place);

/* Says whether the walk is at the subject of a class, or at something that contains it. */
static bool leads_to_subject(const struct walk *walk)
{
	return walk->subject && text_starts_with(walk->subject, walk->name.bytes);
}

static bool list_split_position(struct walk *walk, const cJSON *position, struct place place)
{
	static const char *const names[] = { "position.x", "position.y", "position.z" };

	for (size_t i = 0; i < COUNT_OF(names); i++) {
		const cJSON *axis = json_member(position, strchr(names[i], '.') + 1);

		if (lottie_is_property(axis) && !lottie_list_property(walk, axis, place, names[i]))
			return false;
	}
	return true;
}

/* Returns the default for a member that is missing or null, and NAN for one that is no number. */
static double time_member(const cJSON *layer, const char *key, double fallback)
{
	const cJSON *member = json_member(layer, key);

	return !member || cJSON_IsNull(member) ? fallback : cJSON_GetNumberValue(member);
}

static bool enter_precomposition(struct walk *walk, const cJSON *layer, struct place place)
{
	struct context *context = walk->file->context;
	const char *id = json_string(layer, "refId");
	struct precomposition *asset = id ? string_map_find(&walk->precompositions, id) : NULL;
	size_t tracks_before = walk->file->tracks.count;

	if (json_number(layer, "ty", -1) != PRECOMPOSITION)
		return true;
	/* A missing precomposition stands in the list for the tracks that it may have had. */
	if (!asset && id) {
		struct listed_track missing = {
			text_format(context->arena, "%s%s", walk->name.bytes,
				    name_segment(place.siblings, id, "item", 0)),
			"the file lacks this precomposition"
		};

		return file_add_track(walk->file, missing);
	}
	if (!asset || (asset->has_no_tracks && !leads_to_subject(walk)))
		return true;
	if (asset->is_open)
		return error_usage(context, "the precomposition '%s' contains itself",
				   error_quote(context, id));
	if (walk->depth == LIMIT_NESTING)
		return error_usage(context,
				   "its precompositions are over the limit of %d levels of nesting",
				   LIMIT_NESTING);
	place.clock.offset += place.clock.scale * time_member(layer, "st", 0);
	place.clock.scale *= time_member(layer, "sr", 1);
	if (cJSON_IsObject(json_member(layer, "tm")))
		place.refusal = "it is inside a layer whose time is remapped";
	else if (place.clock.scale == 0 || !isfinite(place.clock.scale + place.clock.offset))
		place.refusal = "it is inside a layer whose start or stretch is not valid";
	else if (!place.refusal)
		place.refusal = lottie_unknown_member(context, asset->json, PRECOMPOSITION_MEMBERS);
	asset->is_open = true;
	walk->depth++;

	bool walked = lottie_walk_layers(walk, json_array(asset->json, "layers"), place);

	walk->depth--;
	asset->is_open = false;
	asset->has_no_tracks = walk->file->tracks.count == tracks_before;
	return walked;
}

/* Walks an object that adds a segment to the name. */
static bool walk_named(struct walk *walk, const cJSON *object, struct place place,
		       const char *segment, const char *kind)
{
	struct arena scratch = { 0 };
	struct string_map children = { &scratch };
	size_t length = walk->name.length;

	text_add(&walk->name, segment);
	text_add(&walk->name, "/");
	place.siblings = &children;
	place.kind = kind;
	if (leads_to_subject(walk) && place_is(place, "layer gr")) {
		walk->has_met_subject = !walk->subject[walk->name.length];
		lottie_add_to_class(walk, object, place);
	}

	bool walked = file_spend(walk->file->context, walk->file,
				 (double)strlen(segment) / NAME_BYTES_PER_WORK) &&
		      walk_members(walk, object, place) &&
		      (strcmp(kind, "layer") != 0 || enter_precomposition(walk, object, place));

	text_cut(&walk->name, length);
	arena_clear(&scratch);
	return walked;
}

static bool walk_transform(struct walk *walk, const cJSON *object, struct place place)
{
	place.kind = "tr";
	return walk_members(walk, object, place);
}

static bool walk_item(struct walk *walk, const cJSON *item, size_t index, struct place place)
{
	const char *kind = json_string(item, "ty");

	if (!kind || strcmp(kind, "layer") == 0) /* that kind is ease's own, and no "ty" */
		kind = place_is(place, "text") ? "animator" : "";
	if (strcmp(kind, "tr") == 0)
		return walk_transform(walk, item, place);
	if (!cJSON_IsObject(item))
		return true;

	const char *segment = name_segment(place.siblings, json_string(item, "nm"), "item", index);

	return walk_named(walk, item, place, segment, kind);
}

static bool walk_items(struct walk *walk, const cJSON *array, struct place place)
{
	const cJSON *item;
	size_t index = 0;

	cJSON_ArrayForEach(item, array)
		if (!file_spend(walk->file->context, walk->file, 1) ||
		    !walk_item(walk, item, index++, place))
			return false;
	return true;
}

/* Returns the kind of an object that is known only by the key that it is under. */
static const char *kind_under(struct place place, const char *key)
{
	if (place_is(place, "layer") && strcmp(key, "t") == 0)
		return "text";
	if (place_is(place, "animator") && strcmp(key, "a") == 0)
		return "tr";
	return strcmp(key, "g") == 0 ? "gradient" : "";
}

static bool walk_member(struct walk *walk, const cJSON *member, struct place place)
{
	const char *key = member->string;

	if (cJSON_IsArray(member))
		return walk_items(walk, member, place);
	if (!cJSON_IsObject(member))
		return true;
	if (lottie_is_property(member))
		return lottie_list_property(walk, member, place, NULL);
	if (strcmp(key, "p") == 0 && cJSON_IsTrue(json_member(member, "s")))
		return list_split_position(walk, member, place);
	if (strcmp(key, "ks") == 0 || strcmp(key, "tr") == 0)
		return walk_transform(walk, member, place);
	return walk_named(walk, member, place, name_segment(place.siblings, key, "item", 0),
			  kind_under(place, key));
}

static bool walk_members(struct walk *walk, const cJSON *object, struct place place)
{
	const cJSON *member;

	cJSON_ArrayForEach(member, object)
		if (!file_spend(walk->file->context, walk->file, 1) ||
		    !walk_member(walk, member, place))
			return false;
	return true;
}

static bool walk_layer(struct walk *walk, const cJSON *layer, size_t index, struct place place)
{
	if (!cJSON_IsObject(layer))
		return true;

	const char *segment =
		name_segment(place.siblings, json_string(layer, "nm"), "layer", index);

	if (!place.refusal)
		place.refusal = lottie_unknown_member(walk->file->context, layer, LAYER_MEMBERS);
	return walk_named(walk, layer, place, segment, "layer");
}

bool lottie_walk_layers(struct walk *walk, const cJSON *layers, struct place place)
{
	const cJSON *layer;
	size_t index = 0;

	place.layers = layers;
	cJSON_ArrayForEach(layer, layers)
		if (!file_spend(walk->file->context, walk->file, WORK_PER_LAYER) ||
		    !walk_layer(walk, layer, index++, place))
			return false;
	return true;
}
