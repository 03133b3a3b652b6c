/* Walks the layers of a Lottie file, through its precompositions, and names each animated property.
 */
#include "import/lottie.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"

/* A precomposition and its layers, or a slot and its property. */
struct asset {
	const char *id;
	const cJSON *content;
	size_t index;
	bool is_open;	/* it is being walked */
	bool is_barren; /* a walk of it has found no track */
};

struct assets {
	struct asset *items;
	size_t count;
};

struct walk {
	struct file *file;
	struct assets assets, slots;
	struct text name; /* so far, with a '/' at its end */
	double length;
	bool has_byte_colours;
	int depth; /* of precompositions */
};

/* Where in the file something is. */
struct place {
	struct tally *siblings;
	struct frame_clock clock;
	bool is_remapped;
	const char *kind; /* the object's "ty", or one of "layer", "tr", "animator" and "" */
};

/* What a property is called, by the kinds of object that it may be in; the first that fits counts.
 */
static const struct {
	const char *kinds; /* NULL for any */
	const char *words; /* pairs of a key and its word */
	bool is_final;	   /* other keys stay as they are */
} vocabularies[] = {
	{ "tr",
	  "a anchor p position s scale r rotation o opacity sk skew rx rotation.x ry rotation.y rz rotation.z",
	  true },
	{ "layer", "tm time", true },
	{ "tm", "s start e end o offset", true },
	{ "sh", "ks path", true },
	{ "rp", "", true },
	{ "el rc", "s size" },
	{ NULL, "p position c color o opacity w width v value", true },
};

static bool walk_members(struct walk *walk, const cJSON *object, struct place place);
static bool walk_layers(struct walk *walk, const cJSON *layers, struct place place);

static bool is_kind(struct place place, const char *kinds)
{
	return text_is_among(place.kind, strlen(place.kind), kinds);
}

static const char *word_for(struct arena *arena, struct place place, const char *key)
{
	for (size_t i = 0; i < COUNT_OF(vocabularies); i++) {
		if (vocabularies[i].kinds && !is_kind(place, vocabularies[i].kinds))
			continue;
		for (const char *pair = vocabularies[i].words; *pair; pair += strspn(pair, " ")) {
			const char *word = strchr(pair, ' ') + 1;

			if (strlen(key) == (size_t)(word - 1 - pair) && text_starts_with(pair, key))
				return arena_copy(arena, word, strcspn(word, " "));
			pair = word + strcspn(word, " ");
		}
		if (vocabularies[i].is_final)
			break;
	}
	return key;
}

static int compare_ids(const void *left, const void *right)
{
	return strcmp(((const struct asset *)left)->id, ((const struct asset *)right)->id);
}

static int compare_assets(const void *left, const void *right)
{
	const struct asset *a = left, *b = right;

	return compare_ids(a, b) ? compare_ids(a, b) :
				   (a->index > b->index) - (a->index < b->index);
}

/* Sorted by name, with only the first of each. */
static struct assets index_assets(struct arena *arena, const cJSON *container, bool are_slots)
{
	struct assets assets = { 0 }, distinct;
	const cJSON *item;

	cJSON_ArrayForEach(item, container) {
		struct asset asset = { are_slots ? item->string : json_string(item, "id"),
				       are_slots ? json_member(item, "p") :
						   json_array(item, "layers"),
				       assets.count };

		if (asset.id && asset.content)
			ARENA_APPEND(arena, &assets, asset);
	}
	if (assets.count)
		qsort(assets.items, assets.count, sizeof *assets.items, compare_assets);
	distinct = (struct assets){ assets.items };
	FOR_EACH(const struct asset, asset, assets)
		if (!distinct.count || compare_ids(asset, &distinct.items[distinct.count - 1]) != 0)
			distinct.items[distinct.count++] = *asset;
	return distinct;
}

static struct asset *find_asset(struct assets assets, const char *id)
{
	return id && assets.count ? bsearch(&(struct asset){ id }, assets.items, assets.count,
					    sizeof *assets.items, compare_ids) :
				    NULL;
}

static const char *refusal_for(const cJSON *property, struct place place, const char *key)
{
	if (json_string(property, "x"))
		return "it is driven by an expression";
	if (place.is_remapped)
		return "it is inside a layer whose time is remapped";
	if (is_kind(place, "gradient") && strcmp(key, "k") == 0)
		return "it is a gradient's stops";
	if (is_kind(place, "tr") && strcmp(key, "or") == 0)
		return "it is an orientation, which players turn in their own ways";
	return place.clock.scale == 0 || !isfinite(place.clock.scale + place.clock.offset) ?
		       "it is inside a layer whose stretch is not valid" :
		       NULL;
}

static bool add_property(struct walk *walk, const cJSON *property, struct place place,
			 const char *word)
{
	struct arena *arena = walk->file->context->arena;
	const struct asset *slot = find_asset(walk->slots, json_string(property, "sid"));
	const char *key = property->string;

	property = slot ? slot->content : property;

	const cJSON *keys = json_array(property, "k");
	bool is_colour = strcmp(word, "color") == 0;

	if (!json_string(property, "x") && !(keys && json_member(keys->child, "t")))
		return true;

	struct lottie_property *source = ARENA_NEW(arena, struct lottie_property, 1);

	*source = (struct lottie_property){
		keys, place.clock, walk->length, is_colour,
		is_colour && walk->has_byte_colours && is_kind(place, "fl st") ? 255 : 1
	};
	return file_add_clip(
		walk->file,
		(struct clip){ text_format(arena, "%s%s", walk->name.bytes,
					   clip_segment(place.siblings, word, "item", 0)),
			       refusal_for(property, place, key), source });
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

static bool enter_precomposition(struct walk *walk, const cJSON *layer, struct place place)
{
	struct asset *asset = find_asset(walk->assets, json_string(layer, "refId"));
	size_t clips_before = walk->file->clips.count;

	if (!asset || asset->is_barren || json_number(layer, "ty", -1) != 0)
		return true;
	if (asset->is_open)
		return error_usage(walk->file->context, "the precomposition '%s' contains itself",
				   error_quote(walk->file->context, asset->id));
	if (walk->depth == LIMIT_NESTING)
		return error_usage(walk->file->context,
				   "its precompositions are over the limit of %d levels of nesting",
				   LIMIT_NESTING);
	place.clock.offset += place.clock.scale * json_number(layer, "st", 0);
	place.clock.scale *= json_number(layer, "sr", 1);
	place.is_remapped |= cJSON_IsObject(json_member(layer, "tm"));
	asset->is_open = true;
	walk->depth++;

	bool walked = walk_layers(walk, asset->content, place);

	walk->depth--;
	asset->is_open = false;
	asset->is_barren = walk->file->clips.count == clips_before;
	return walked;
}

/* Walks an object that adds a segment to the name. */
static bool walk_named(struct walk *walk, const cJSON *object, struct place place,
		       const char *segment, const char *kind)
{
	struct arena scratch = { 0 };
	struct tally children = { &scratch };
	size_t length = walk->name.length;

	text_add(&walk->name, segment);
	text_add(&walk->name, "/");
	place.siblings = &children;
	place.kind = kind;

	bool walked = file_spend(walk->file->context, walk->file, (double)strlen(segment) / 8) &&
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

static bool walk_items(struct walk *walk, const cJSON *array, struct place place)
{
	const cJSON *item;
	size_t index = 0;

	cJSON_ArrayForEach(item, array) {
		const char *type = json_string(item, "ty"),
			   *kind = type && strcmp(type, "layer") != 0 ? type :
				   is_kind(place, "text")	      ? "animator" :
									"";
		bool walked = file_spend(walk->file->context, walk->file, 1);

		if (walked && strcmp(kind, "tr") == 0)
			walked = walk_members(walk, item, as_transform(place));
		else if (walked && cJSON_IsObject(item))
			walked = walk_named(walk, item, place,
					    clip_segment(place.siblings, json_string(item, "nm"),
							 "item", index),
					    kind);
		if (!walked)
			return false;
		index++;
	}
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
		return add_property(walk, member, place,
				    word_for(place.siblings->arena, place, key));
	if (strcmp(key, "p") == 0 && cJSON_IsTrue(json_member(member, "s")))
		return add_split_position(walk, member, place);
	if (strcmp(key, "ks") == 0 || strcmp(key, "tr") == 0)
		return walk_members(walk, member, as_transform(place));
	return walk_named(walk, member, place, clip_segment(place.siblings, key, "item", 0),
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

static bool walk_layers(struct walk *walk, const cJSON *layers, struct place place)
{
	const cJSON *layer;
	size_t index = 0;

	cJSON_ArrayForEach(layer, layers) {
		if (!file_spend(walk->file->context, walk->file, 4) ||
		    (cJSON_IsObject(layer) &&
		     !walk_named(
			     walk, layer, place,
			     clip_segment(place.siblings, json_string(layer, "nm"), "layer", index),
			     "layer")))
			return false;
		index++;
	}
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

static bool knows_lottie(const cJSON *json)
{
	return json_member(json, "layers") && json_member(json, "fr") && json_member(json, "ip") &&
	       json_member(json, "op");
}

static bool list_lottie(struct file *file)
{
	struct arena *arena = file->context->arena;
	const cJSON *json = file->json;
	double rate = json_number(json, "fr", 0), first = json_number(json, "ip", NAN);
	struct walk walk = {
		file,
		index_assets(arena, json_array(json, "assets"), false),
		index_assets(arena, json_member(json, "slots"), true),
		text_new(arena),
		(json_number(json, "op", NAN) - first) / rate,
		has_byte_colours(json_string(json, "v")),
	};

	if (!(rate > 0 && walk.length > 0 && isnormal(walk.length)))
		return error_usage(
			file->context,
			"its frame rate and length (fr, and op less ip) must be numbers above 0");
	return walk_layers(
		&walk, json_array(json, "layers"),
		(struct place){ &(struct tally){ arena }, { 1, -first, rate }, false, "" });
}

const struct file_format lottie_format = { "Lottie", knows_lottie, list_lottie, lottie_read };
