/*
 * Walks the layers of a Lottie file, through its precompositions, and names each animated property.
 */
#include "read/lottie/lottie.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"

enum { PRECOMPOSITION = 0 }; /* a layer's "ty" */

/* In the units of file_spend. */
enum { WORK_PER_LAYER = 4, NAME_BYTES_PER_WORK = 8 };

struct precomposition {
	const cJSON *json;
	bool is_open;	/* it is being walked */
	bool is_barren; /* a walk of it has found no track */
};

struct walk {
	struct file *file;
	struct lottie_animation animation;
	struct string_map precompositions; /* by their IDs */
	struct text name;		   /* so far, with a '/' at its end */
	bool has_byte_colours, has_met_subject;
	int depth; /* of precompositions */
};

/* Where in the file something is. */
struct place {
	struct string_map *siblings;
	struct frame_clock clock;
	const char *refusal; /* why nothing here can be read; or NULL */
	const cJSON *layers; /* of the composition */
	const char *kind;    /* the object's "ty", or one of "layer", "tr", "animator" and "" */
};

/* What a property is called, by its key and the kind of object that it is in. */
static const struct {
	const char *kinds; /* NULL for any, but those below */
	const char *key, *word;
} words[] = {
	{ "tr", "a", "anchor" },      { "tr", "p", "position" },    { "tr", "s", "scale" },
	{ "tr", "r", "rotation" },    { "tr", "o", "opacity" },	    { "tr", "sk", "skew" },
	{ "tr", "rx", "rotation.x" }, { "tr", "ry", "rotation.y" }, { "tr", "rz", "rotation.z" },
	{ "layer", "tm", "time" },    { "tm", "s", "start" },	    { "tm", "e", "end" },
	{ "tm", "o", "offset" },      { "sh", "ks", "path" },	    { "el rc", "s", "size" },
	{ NULL, "p", "position" },    { NULL, "c", "color" },	    { NULL, "o", "opacity" },
	{ NULL, "w", "width" },	      { NULL, "v", "value" },
};

#define OWN_WORDS_ONLY "tr layer tm sh rp"

static bool walk_members(struct walk *walk, const cJSON *object, struct place place);
static bool walk_layers(struct walk *walk, const cJSON *layers, struct place place);

static bool is_kind(struct place place, const char *kinds)
{
	return text_is_one_of(place.kind, kinds);
}

/* Says whether the walk is at the subject of a class, or at something that contains it. */
static bool leads_to_subject(const struct walk *walk)
{
	return walk->animation.subject &&
	       text_starts_with(walk->animation.subject, walk->name.bytes);
}

static const char *word_for(struct place place, const char *key)
{
	for (size_t i = 0; i < COUNT_OF(words); i++) {
		bool is_in_kind = words[i].kinds ? is_kind(place, words[i].kinds) :
						   !is_kind(place, OWN_WORDS_ONLY);

		if (is_in_kind && strcmp(key, words[i].key) == 0)
			return words[i].word;
	}
	return key;
}

const char *lottie_unknown_member(struct context *context, const cJSON *object, const char *known)
{
	const cJSON *member = json_unknown_member(object, known);

	return member ? text_format(context->arena, "it depends on '%s', which ease does not apply",
				    error_quote(context, member->string)) :
			NULL;
}

/* As in lottie-web, a slot does not take away the property's own expression. */
const cJSON *lottie_resolve_slot(const struct lottie_animation *animation, const cJSON *property)
{
	const char *id = json_string(property, "x") ? NULL : json_string(property, "sid");
	const cJSON *slot = id ? string_map_find(&animation->slots, id) : NULL;

	return slot ? slot : property;
}

const cJSON *lottie_keys(const cJSON *property)
{
	const cJSON *keys = json_array(property, "k");

	return keys && json_member(keys->child, "t") ? keys : NULL;
}

static const char *refusal_for(const struct walk *walk, const cJSON *property, struct place place,
			       const char *key)
{
	if (walk->animation.subject && !text_starts_with(walk->name.bytes, walk->animation.subject))
		return "it belongs to another layer, and one class plays one";
	if (json_string(property, "x"))
		return "it is driven by an expression";
	if (place.refusal)
		return place.refusal;
	if (is_kind(place, "gradient") && strcmp(key, "k") == 0)
		return "it is a gradient's stops";
	if (is_kind(place, "tr") && strcmp(key, "or") == 0)
		return "it is an orientation, which players turn in their own ways";
	return lottie_unknown_member(walk->file->context, property, PROPERTY_MEMBERS);
}

/* CSS applies translate, rotate and scale in the order that Lottie does. */
static struct role role_of(struct place place, const char *word)
{
	static const struct {
		const char *kinds, *word;
		struct role role;
	} roles[] = {
		{ "tr", "position", { "translate", "{1}px {2}px" } },
		{ "tr", "position.x", { "translate", "{1}px" } },
		{ "tr", "position.y", { "translate", "{1}px", 1, "0px " } },
		{ "tr", "rotation", { "rotate", "{1}deg" } },
		{ "tr", "rotation.z", { "rotate", "{1}deg" } },
		{ "tr", "scale", { "scale", "{1}% {2}%" } },
		{ "tr", "opacity", { "opacity", "{1}%" } },
		{ "fl", "color", { "background-color", "{}" } },
		{ "st", "color", { "border-color", "{}" } },
	};

	for (size_t i = 0; i < COUNT_OF(roles); i++)
		if (is_kind(place, roles[i].kinds) && strcmp(word, roles[i].word) == 0)
			return roles[i].role;
	return (struct role){ 0 };
}

static bool add_property(struct walk *walk, const cJSON *property, struct place place,
			 const char *word)
{
	struct arena *arena = walk->file->context->arena;
	const char *key = property->string, *subject = walk->animation.subject;
	bool is_colour = strcmp(word, "color") == 0;
	/* The class has listed the tracks of its subject's transform already. */
	bool is_in_class =
		subject && is_kind(place, "tr") && strcmp(subject, walk->name.bytes) == 0;

	property = lottie_resolve_slot(&walk->animation, property);
	if (is_in_class || (!json_string(property, "x") && !lottie_keys(property)))
		return true;

	struct lottie_property *source = ARENA_NEW(arena, struct lottie_property, 1);
	const char *segment = name_segment(place.siblings, word, "item", 0);
	struct listed_track listed = { text_format(arena, "%s%s", walk->name.bytes, segment),
				       refusal_for(walk, property, place, key), source };
	bool is_in_bytes = is_colour && walk->has_byte_colours && is_kind(place, "fl st");

	*source = (struct lottie_property){
		.keys = lottie_keys(property),
		.clock = place.clock,
		.length = walk->animation.length,
		.is_colour = is_colour,
		.is_opaque = is_kind(place, "fl st"),
		.role = role_of(place, word),
		.unit = is_in_bytes ? 255 : 1,
	};
	return file_add_track(walk->file, listed);
}

static bool is_property(const cJSON *object)
{
	const cJSON *k = json_member(object, "k");

	return (k && !json_member(k, "k")) || json_string(object, "sid");
}

static bool add_split_position(struct walk *walk, const cJSON *position, struct place place)
{
	static const char *const names[] = { "position.x", "position.y", "position.z" };

	for (size_t i = 0; i < COUNT_OF(names); i++) {
		const cJSON *axis = json_member(position, strchr(names[i], '.') + 1);

		if (is_property(axis) && !add_property(walk, axis, place, names[i]))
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
	if (!asset || (asset->is_barren && !leads_to_subject(walk)))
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

	bool walked = walk_layers(walk, json_array(asset->json, "layers"), place);

	walk->depth--;
	asset->is_open = false;
	asset->is_barren = walk->file->tracks.count == tracks_before;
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
	if (leads_to_subject(walk) && is_kind(place, "layer gr")) {
		walk->has_met_subject = !walk->animation.subject[walk->name.length];
		lottie_add_to_class(&walk->animation,
				    (struct lottie_node){ object, place.layers, place.clock,
							  place.refusal, walk->has_met_subject });
	}

	bool walked = file_spend(walk->file->context, walk->file,
				 (double)strlen(segment) / NAME_BYTES_PER_WORK) &&
		      walk_members(walk, object, place) &&
		      (strcmp(kind, "layer") != 0 || enter_precomposition(walk, object, place));

	text_cut(&walk->name, length);
	arena_clear(&scratch);
	return walked;
}

static struct place as_transform(struct place place)
{
	place.kind = "tr";
	return place;
}

static bool walk_item(struct walk *walk, const cJSON *item, size_t index, struct place place)
{
	const char *kind = json_string(item, "ty");

	if (!kind || strcmp(kind, "layer") == 0) /* which is our own word */
		kind = is_kind(place, "text") ? "animator" : "";
	if (strcmp(kind, "tr") == 0)
		return walk_members(walk, item, as_transform(place));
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

/* The kind of an object that is known only by the key that it is under. */
static const char *kind_under(struct place place, const char *key)
{
	if (is_kind(place, "layer") && strcmp(key, "t") == 0)
		return "text";
	if (is_kind(place, "animator") && strcmp(key, "a") == 0)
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
	if (is_property(member))
		return add_property(walk, member, place, word_for(place, key));
	if (strcmp(key, "p") == 0 && cJSON_IsTrue(json_member(member, "s")))
		return add_split_position(walk, member, place);
	if (strcmp(key, "ks") == 0 || strcmp(key, "tr") == 0)
		return walk_members(walk, member, as_transform(place));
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

static bool walk_layers(struct walk *walk, const cJSON *layers, struct place place)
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

/* Before version 4.1.9, fills and strokes had channels of 0..255. */
static bool has_byte_colours(const char *version)
{
	static const long changed[] = { 4, 1, 9 };

	for (size_t i = 0; version && text_is_digit(*version) && i < COUNT_OF(changed); i++) {
		char *end;
		long number = strtol(version, &end, 10);

		if (number != changed[i])
			return number < changed[i];
		version = *end == '.' ? end + 1 : "0";
	}
	return false;
}

static bool knows_lottie(struct file *file)
{
	const cJSON *json = file_json(file, "layers");

	return json_member(json, "layers") && json_member(json, "fr") && json_member(json, "ip") &&
	       json_member(json, "op");
}

/* Of several precompositions or slots with one ID, the first counts. */
static void index_assets(struct walk *walk, const cJSON *json)
{
	const cJSON *item;

	cJSON_ArrayForEach(item, json_array(json, "assets")) {
		const char *id = json_string(item, "id");
		struct precomposition *asset;

		if (!id || !json_array(item, "layers") ||
		    string_map_find(&walk->precompositions, id))
			continue;
		asset = ARENA_NEW(walk->precompositions.arena, struct precomposition, 1);
		asset->json = item;
		*string_map_slot(&walk->precompositions, id) = asset;
	}
	cJSON_ArrayForEach(item, json_member(json, "slots"))
		if (item->string && !string_map_find(&walk->animation.slots, item->string))
			*string_map_slot(&walk->animation.slots, item->string) =
				(void *)json_member(item, "p");
}

/* Lists the tracks, with the class of any subject. Fails if that is no layer or group. */
static bool walk_file(struct file *file, const char *subject)
{
	struct arena *arena = file->context->arena;
	const cJSON *json = file->json;
	double rate = json_number(json, "fr", 0), first = json_number(json, "ip", NAN);
	double length = (json_number(json, "op", NAN) - first) / rate;
	struct walk walk = {
		.file = file,
		.precompositions = { arena },
		.animation = { file, { arena }, length, subject },
		.name = text_new(arena),
		.has_byte_colours = has_byte_colours(json_string(json, "v")),
	};
	struct string_map names = { arena };
	struct place top = { &names, .clock = { 1, -first, rate }, .kind = "" };

	if (!(rate > 0 && length > 0 && isnormal(length)))
		return error_usage(
			file->context,
			"its frame rate and length (fr, and op less ip) must be numbers above 0");
	index_assets(&walk, json);
	return walk_layers(&walk, json_array(json, "layers"), top) &&
	       (!subject || walk.has_met_subject);
}

static bool list_lottie(struct file *file)
{
	return walk_file(file, NULL);
}

/*
 * Returns the first part of a track's name, up to a '/', that the pattern takes in whole. A layer
 * with no track of its own may still move with a parent, and is found by its exact name.
 */
static const char *find_subject(const struct file *file, const char *pattern)
{
	struct text prefix = text_new(file->context->arena);

	FOR_EACH(const struct listed_track, listed, file->tracks) {
		for (const char *rest = listed->name; strchr(rest, '/');
		     rest = listed->name + prefix.length) {
			text_append(&prefix, rest, strcspn(rest, "/") + 1);
			if (text_matches(pattern, prefix.bytes))
				return prefix.bytes;
		}
		text_cut(&prefix, 0);
	}
	return text_ends_with(pattern, "/*") ?
		       arena_copy(prefix.arena, pattern, strlen(pattern) - 1) :
		       NULL;
}

/* If a class is wanted of a whole layer or group, this lists the file again, with that class. */
static const struct listed_track *list_class(struct file *file, const char *wanted)
{
	const char *subject =
		file->parser->wants_class ? find_subject(file, wanted ? wanted : "*") : NULL;
	struct file again = *file;

	memset(&again.tracks, 0, sizeof again.tracks);
	again.work = again.name_bytes = 0;
	if (subject && walk_file(&again, subject))
		file->tracks = again.tracks;
	return NULL;
}

const struct file_format lottie_format = { "Lottie", knows_lottie, list_lottie, lottie_read,
					   list_class };
