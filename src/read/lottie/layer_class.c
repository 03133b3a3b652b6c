/*
 * Gathers what a CSS class needs to move an element as a player moves a layer or a group of shapes:
 * its own transform, those of its parents and of all that contains it, and its in and out points.
 * What is animated becomes a track with a role, and the rest becomes declarations.
 */
#include <string.h>

#include "base/limits.h"
#include "base/number.h"
#include "base/template.h"
#include "read/lottie/lottie.h"

enum { TRANSFORM_EFFECT = 35 /* an effect's "ty" */, LIST_RANK = 4 };

/*
 * These are the factors of a transform, outermost first. CSS applies the properties translate,
 * rotate and scale, in the order of their ranks, and then a list of functions. A factor takes its
 * property while that keeps the order, and otherwise goes into the list.
 */
static const struct factor {
	const char *key, *word;
	double identity, sign;
	const char *function;
	int rank;
	const char *property, *value;
} factors[] = {
	{ "p", "position", 0, 1, "translate({1}px, {2}px)", 1, "translate", "{1}px {2}px" },
	{ "x", "position.x", 0, 1, "translateX({1}px)", 1, "translate", "{1}px" },
	{ "y", "position.y", 0, 1, "translateY({1}px)", 1, "translate", "0px {1}px" },
	{ "r", "rotation", 0, 1, "rotate({1}deg)", 2, "rotate", "{1}deg" },
	{ "sa", "skew axis", 0, -1, "rotate({1}deg)" },
	{ "sk", "skew", 0, -1, "skewX({1}deg)" },
	{ "sa", "skew axis", 0, 1, "rotate({1}deg)" },
	{ "s", "scale", 100, 1, "scale({1}%, {2}%)", 3, "scale", "{1}% {2}%" },
	{ "a", "anchor", 0, -1, "translate({1}px, {2}px)" },
	{ "o", "opacity", 100, 1, "opacity({1}%)", 1, "opacity", "{1}%" },
};

struct layer_class {
	struct walk *walk;
	struct context *context;
	const cJSON *node;  /* the layer or group that is being added */
	struct place place; /* the surroundings of that node */
	struct css_original original;
	/*
	 * These are the lists of functions of `transform` and of `filter`. Each animated one is an
	 * animation of its own, which keeps its easings exact, and CSS appends it to those before
	 * it.
	 */
	struct function_list {
		const char *property, *start; /* the unanimated functions that come first */
		const char **end;	      /* the text that takes the next unanimated one */
		int rank;		      /* of the last factor */
	} lists[2];
	double anchor[2]; /* the subject's, unless it is animated */
	struct window shown;
	int transforms, tracks;
};

static const char *name_of(const struct layer_class *class, const cJSON *owner)
{
	const char *name = json_string(owner, "nm");

	return name ? segment_tidied(class->context->arena, name) : "an unnamed layer";
}

/* Keeps the first reason why there can be no class. */
static void refuse(struct layer_class *class, const cJSON *owner, const char *reason)
{
	if (reason && !class->original.doubt)
		class->original.doubt =
			text_format(class->context->arena, "a class cannot move as '%s' does: %s",
				    error_quote(class->context, name_of(class, owner)), reason);
}

static struct role *add_track(struct layer_class *class, const char *word,
			      struct lottie_property property)
{
	struct arena *arena = class->context->arena;
	struct lottie_property *source = ARENA_KEEP(arena, struct lottie_property, property);
	const char *name = text_format(arena, "%s%s", class->walk->subject, word);

	source->clock = class->place.clock;
	source->length = class->walk->length;
	source->role.position = class->tracks++;
	source->role.original = &class->original;
	ARENA_APPEND(arena, &class->walk->file->tracks,
		     ((struct listed_track){ name, NULL, source }));
	return &source->role;
}

/* Returns a text with a template after it, in which {1} is x and {2} is y. */
static const char *fill(struct arena *arena, const char *start, const char *template, double x,
			double y)
{
	struct text text = text_new(arena);
	const char *words[] = { "", number_text(arena, x, NUMBER_PLACES),
				number_text(arena, y, NUMBER_PLACES) };

	text_print(&text, "%s ", start);
	template_fill(&text, template, words);
	return text.bytes;
}

static void declare(struct layer_class *class, const char *property, const char *template, double x,
		    double y)
{
	struct arena *arena = class->context->arena;
	const char *declaration = fill(arena, text_format(arena, "%s:", property), template, x, y);

	ARENA_APPEND(arena, &class->original.declarations, declaration);
}

/*
 * Adds one factor of the node's transform, or of a parent's. The subject's own anchor, unless it is
 * animated, becomes the element's origin and margin, so that a plain layer needs no list.
 */
static void add_factor(struct layer_class *class, const cJSON *owner, const struct factor *factor,
		       const cJSON *property)
{
	struct arena *arena = class->context->arena;
	bool is_opacity = *factor->key == 'o';
	bool is_own = class->walk->has_met_subject && owner == class->node;
	struct function_list *list = &class->lists[is_opacity];
	bool is_listed = factor->rank <= list->rank;
	const cJSON *value = json_member(property, "k");
	double x = cJSON_GetNumberValue(cJSON_IsArray(value) ? value->child : value);
	double y = strstr(factor->function, "{2}") ?
			   cJSON_GetNumberValue(cJSON_GetArrayItem(value, 1)) :
			   x;

	refuse(class, owner, lottie_unknown_member(class->context, property, PROPERTY_MEMBERS));
	if (json_string(property, "x") || (!lottie_keys(property) && !isfinite(x + y))) {
		refuse(class, owner,
		       text_format(arena, "its %s is %s", factor->word,
				   json_string(property, "x") ? "driven by an expression" :
								"not valid"));
	} else if (lottie_keys(property)) {
		const char *word = is_own ? factor->word :
					    text_format(arena, "%s of %s", factor->word,
							name_of(class, owner));
		struct role *role = add_track(
			class, word, (struct lottie_property){ value, .unit = factor->sign });

		role->property = is_listed ? list->property : factor->property;
		role->value = is_listed ? factor->function : factor->value;
		role->is_added = is_listed;
		list->end = is_listed ? &role->value : list->end;
	} else if (x == factor->identity && y == factor->identity) {
		return;
	} else if (is_own && *factor->key == 'a') {
		class->anchor[0] = x;
		class->anchor[1] = y;
	} else if (is_listed) {
		*list->end = fill(arena, *list->end, factor->function, factor->sign * x,
				  factor->sign * y);
	} else {
		declare(class, factor->property, is_opacity ? "{1}" : factor->value,
			is_opacity ? x / 100 : x, y);
	}
	list->rank = is_listed ? LIST_RANK : factor->rank;
}

static bool is_set(const cJSON *object, const char *flag)
{
	return cJSON_IsTrue(json_member(object, flag)) || json_number(object, flag, 0) != 0;
}

/* Adds the transform of the node or of a parent, after those of the parents above it. */
static void add_transform(struct layer_class *class, const cJSON *owner)
{
	/* A group's transform is its last item. */
	const cJSON *items = json_array(owner, "it"), *item;
	const cJSON *transform = items ? cJSON_GetArrayItem(items, cJSON_GetArraySize(items) - 1) :
					 json_member(owner, "ks");
	const cJSON *position = json_member(transform, "p"), *parent = json_member(owner, "parent");
	const char *kind = json_string(transform, "ty");

	if (++class->transforms > LIMIT_NESTING)
		refuse(class, owner, "it has too many parents, or is its own parent");
	if (items && !(kind && strcmp(kind, "tr") == 0))
		refuse(class, owner, "its last item is not its transform");
	refuse(class, owner, is_set(owner, "ddd") ? "it is a 3D layer" : NULL);
	refuse(class, owner, is_set(owner, "ao") ? "it is auto-oriented along its path" : NULL);
	refuse(class, owner, lottie_unknown_member(class->context, transform, TRANSFORM_MEMBERS));
	if (parent && !cJSON_IsNull(parent) && !class->original.doubt) {
		cJSON_ArrayForEach(item, class->place.layers)
			if (json_number(item, "ind", NAN) == cJSON_GetNumberValue(parent))
				break;
		refuse(class, owner,
		       item ? lottie_unknown_member(class->context, item, LAYER_MEMBERS) :
			      "its parent is not in the file");
		add_transform(class, item);
	}
	for (size_t i = 0; i < COUNT_OF(factors) && !class->original.doubt; i++) {
		bool is_axis = strchr(factors[i].word, '.') && is_set(position, "s");
		const cJSON *property = json_member(is_axis ? position : transform, factors[i].key);

		/* A split position has only its axes, and a parent does not pass on its opacity. */
		if (property && !is_set(property, "s") &&
		    (*factors[i].key != 'o' || owner == class->node))
			add_factor(class, owner, &factors[i],
				   lottie_resolve_slot(class->walk, property));
	}
}

static void finish(struct layer_class *class)
{
	double length = class->walk->length, *anchor = class->anchor;

	for (size_t i = 0; i < COUNT_OF(class->lists); i++)
		if (*class->lists[i].start)
			declare(class, class->lists[i].property, class->lists[i].start + 1, 0, 0);
	declare(class, "transform-origin", "{1}px {2}px", anchor[0], anchor[1]);
	if (anchor[0] != 0 || anchor[1] != 0)
		declare(class, "margin", "{2}px 0 0 {1}px", -anchor[0], -anchor[1]);
	/* A player stops at the last frame, so a layer that lasts until the end stays in sight. */
	if (class->shown.end >= length * (1 - TIME_SLACK))
		class->shown.end = 2 * length;
	/* The declarations, or the refusal, need a track to bring them to the writer. */
	if (class->shown.start > 0 || class->shown.end < length || !class->tracks)
		add_track(class, "visibility",
			  (struct lottie_property){ .shown = class->shown,
						    .role = { "visibility", "{}" } });
}

void lottie_add_to_class(struct walk *walk, const cJSON *node, struct place place)
{
	struct context *context = walk->file->context;
	struct layer_class *class = walk->class;
	double in = frame_seconds(place.clock, json_number(node, "ip", -INFINITY));
	double out = frame_seconds(place.clock, json_number(node, "op", INFINITY));
	bool is_reversed = place.clock.scale < 0;
	const cJSON *effect;

	if (!class) {
		class = walk->class = ARENA_NEW(context->arena, struct layer_class, 1);
		*class = (struct layer_class){ walk, context, .shown = { -walk->length, INFINITY },
					       .lists = {
						       { "transform", "", &class->lists[0].start },
						       { "filter", "", &class->lists[1].start } } };
	}
	class->node = node;
	class->place = place;
	refuse(class, node, place.refusal);
	cJSON_ArrayForEach(effect, json_array(node, "ef"))
		if (json_number(effect, "ty", 0) == TRANSFORM_EFFECT)
			refuse(class, node, "it has a Transform effect");
	add_transform(class, node);
	class->shown.start = fmax(class->shown.start, is_reversed ? out : in);
	class->shown.end =
		is_set(node, "hd") ? -INFINITY : fmin(class->shown.end, is_reversed ? in : out);
	if (walk->has_met_subject)
		finish(class);
}
