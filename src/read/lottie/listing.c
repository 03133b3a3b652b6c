/* Lists each animated property that the walk meets, with its name, its role and any refusal. */
#include <string.h>

#include "read/lottie/lottie.h"

/* This table names a property by its key and by the kind of object that it is in. */
static const struct {
	const char *kinds; /* NULL for any kind that is not in OWN_NAMES_ONLY */
	const char *key, *name;
} names[] = {
	{ "tr", "a", "anchor" },      { "tr", "p", "position" },    { "tr", "s", "scale" },
	{ "tr", "r", "rotation" },    { "tr", "o", "opacity" },	    { "tr", "sk", "skew" },
	{ "tr", "rx", "rotation.x" }, { "tr", "ry", "rotation.y" }, { "tr", "rz", "rotation.z" },
	{ "layer", "tm", "time" },    { "tm", "s", "start" },	    { "tm", "e", "end" },
	{ "tm", "o", "offset" },      { "sh", "ks", "path" },	    { "el rc", "s", "size" },
	{ NULL, "p", "position" },    { NULL, "c", "color" },	    { NULL, "o", "opacity" },
	{ NULL, "w", "width" },	      { NULL, "v", "value" },
};

#define OWN_NAMES_ONLY "tr layer tm sh rp"

static const char *name_for(struct place place, const char *key)
{
	for (size_t i = 0; i < COUNT_OF(names); i++) {
		bool is_in_kind = names[i].kinds ? place_is(place, names[i].kinds) :
						   !place_is(place, OWN_NAMES_ONLY);

		if (is_in_kind && strcmp(key, names[i].key) == 0)
			return names[i].name;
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
const cJSON *lottie_resolve_slot(const struct walk *walk, const cJSON *property)
{
	const char *id = json_string(property, "x") ? NULL : json_string(property, "sid");
	const cJSON *slot = id ? string_map_find(&walk->slots, id) : NULL;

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
	if (walk->subject && !text_starts_with(walk->name.bytes, walk->subject))
		return "it belongs to another layer, and one class plays one";
	if (json_string(property, "x"))
		return "it is driven by an expression";
	if (place.refusal)
		return place.refusal;
	if (place_is(place, "gradient") && strcmp(key, "k") == 0)
		return "it is a gradient's stops";
	if (place_is(place, "tr") && strcmp(key, "or") == 0)
		return "it is an orientation, which each player interpolates differently";
	return lottie_unknown_member(walk->file->context, property, PROPERTY_MEMBERS);
}

/* CSS applies translate, rotate and scale in the order that Lottie does. */
static struct role role_of(struct place place, const char *name)
{
	static const struct {
		const char *kinds, *name;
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
		if (place_is(place, roles[i].kinds) && strcmp(name, roles[i].name) == 0)
			return roles[i].role;
	return (struct role){ 0 };
}

bool lottie_list_property(struct walk *walk, const cJSON *property, struct place place,
			  const char *name)
{
	struct arena *arena = walk->file->context->arena;
	const char *key = property->string, *subject = walk->subject;
	/* The class has listed the tracks of its subject's transform already. */
	bool is_in_class =
		subject && place_is(place, "tr") && strcmp(subject, walk->name.bytes) == 0;

	name = name ? name : name_for(place, key);
	property = lottie_resolve_slot(walk, property);
	if (is_in_class || (!json_string(property, "x") && !lottie_keys(property)))
		return true;

	bool is_colour = strcmp(name, "color") == 0, is_paint = place_is(place, "fl st");
	struct lottie_property source = {
		.keys = lottie_keys(property),
		.clock = place.clock,
		.length = walk->length,
		.is_colour = is_colour,
		.is_opaque = is_paint,
		.role = role_of(place, name),
		.unit = is_colour && is_paint && walk->has_byte_colours ? 255 : 1,
	};
	const char *segment = name_segment(place.siblings, name, "item", 0);
	struct listed_track listed = { text_format(arena, "%s%s", walk->name.bytes, segment),
				       refusal_for(walk, property, place, key),
				       ARENA_KEEP(arena, struct lottie_property, source) };

	return file_add_track(walk->file, listed);
}

bool lottie_is_property(const cJSON *object)
{
	const cJSON *k = json_member(object, "k");

	return (k && !json_member(k, "k")) || json_string(object, "sid");
}
