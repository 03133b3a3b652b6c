/* Finds the values that the animated element has of its own, beneath its animation. */
#include "read/css/stylesheet.h"

static bool overlaps(const char *a, const char *b)
{
	return css_sets(a, b) || css_sets(b, a);
}

const struct css_declaration *css_find_own(struct context *context, struct stylesheet *sheet,
					   struct css_selector *element, const char *property)
{
	struct css_declarations all = { 0 }, rivals = { 0 };

	if (element)
		all = css_declarations_of(sheet, element, NULL);
	FOR_EACH(const struct css_declaration, own, all)
		if (overlaps(own->name, property) && !css_value_is_invalid(context->arena, own))
			ARENA_APPEND(context->arena, &rivals, *own);
	return css_choose(context, rivals);
}

bool css_origin_has_depth(struct stylesheet *sheet, struct css_selector *element)
{
	struct context quiet = { sheet->file->context->arena };
	const struct css_declaration *own =
		css_find_own(&quiet, sheet, element, "transform-origin");
	struct tokens value = own ? own->value : (struct tokens){ 0 };
	double z = 0;

	if (own && !css_substitute(&quiet, sheet, element, own->rule, &value))
		return true;
	for (int i = 0; i < 2 && !tokens_are_empty(value); i++)
		tokens_take_term(&value);
	return !tokens_are_empty(value) && !(token_number(tokens_only(value), &z) && z == 0);
}

const char *css_find_overlap(struct css_properties properties, const char *name)
{
	FOR_EACH(struct css_keys *const, keys, properties)
		if ((*keys)->property != name && overlaps((*keys)->property, name))
			return (*keys)->property;
	return NULL;
}

/* Returns an animation, earlier in the list, that still sets the property when this one starts. */
static const char *find_animation_below(struct stylesheet *sheet, const struct css_timing *timing,
					const char *property)
{
	struct context quiet = { sheet->file->context->arena };

	for (const struct css_timing *other = timing - timing->index; other < timing; other++) {
		const struct css_declarations *rules =
			other->name ? string_map_find(&sheet->keyframes_by_name, other->name) :
				      NULL;
		struct timing times = other->motion.timing;
		bool is_over =
			times.loop == LOOP_ONCE &&
			fmax(times.delay, 0) + times.duration <= timing->motion.timing.delay &&
			(!other->fill || text_is_one_of(other->fill, "none backwards"));

		if (rules && !is_over &&
		    (!file_spend(&quiet, sheet->file,
				 (double)(rules->items->value.end - rules->items->value.at)) ||
		     css_find_overlap(
			     css_collect_properties(sheet, css_choose(&quiet, *rules)->value),
			     property)))
			return other->name;
	}
	return NULL;
}

bool css_find_underlying(struct context *context, struct stylesheet *sheet,
			 const struct css_timing *timing, const char *property,
			 struct tokens *value)
{
	const struct css_declaration *own = css_find_own(context, sheet, timing->element, property);
	const char *initial = css_find_property(property)->initial,
		   *setter = find_animation_below(sheet, timing, property);

	if (!setter && own && strcmp(own->name, property) != 0)
		setter = own->name;
	if (setter)
		return error_usage(context, "it needs the element's own %s, which '%s' sets",
				   property, error_quote(context, setter));
	if (!own)
		return initial ? tokens_read(context, initial, strlen(initial), SYNTAX_CSS, value) :
				 error_usage(context,
					     "it needs the element's own %s, which no rule gives",
					     property);
	*value = own->value;
	return css_substitute(context, sheet, timing->element, own->rule, value);
}

/* The property's own value shows outside the run. The others say where the element is drawn, and
 * how strongly. */
struct css_original css_find_original(struct stylesheet *sheet, const struct css_timing *timing,
				      const char *property)
{
	const char *names[] = { property,	    "opacity",
				"transform",	    "translate",
				"rotate",	    "scale",
				"transform-origin", "transform-box",
				"transform-style",  "backface-visibility" };
	struct context quiet = { sheet->file->context->arena };
	struct css_original original = { .fill = timing->fill };

	for (size_t i = 0; i < COUNT_OF(names); i++) {
		if (strcmp(names[i], property) == 0 && strcmp(timing->fill, "both") == 0)
			continue;

		const struct css_declaration *own =
			css_find_own(&quiet, sheet, timing->element, names[i]);
		struct tokens value = own ? own->value : (struct tokens){ 0 };

		if (own && strcmp(own->name, "all") != 0 &&
		    css_substitute(&quiet, sheet, timing->element, own->rule, &value))
			ARENA_APPEND(quiet.arena, &original.declarations,
				     text_format(quiet.arena, "%s: %s", own->name,
						 tokens_text(quiet.arena, value)));
	}
	original.doubt = quiet.error.message;
	return original;
}
