/* Finds the values that the animated element has of its own, beneath its animation. */
#include "read/css/keyframes.h"

struct css_declaration css_find_own(struct context *context, struct stylesheet *sheet,
				    const struct css_selector *element, const char *property)
{
	struct css_declarations all = css_declarations_of(sheet, element, property),
				rivals = { all.items };

	FOR_EACH(const struct css_declaration, declaration, all)
		if (!css_value_is_invalid(sheet, sheet->arena, declaration))
			rivals.items[rivals.count++] = *declaration;
	if (!rivals.count)
		return (struct css_declaration){ 0 };

	struct css_declaration own = *css_choose(context, rivals);

	if (strcmp(own.name, property) == 0)
		css_substitute(context, sheet, element, own.rule, &own.value);
	return own;
}

bool css_origin_has_depth(struct stylesheet *sheet, const struct css_selector *element)
{
	struct context quiet = { sheet->arena };
	struct tokens value = css_find_own(&quiet, sheet, element, "transform-origin").value;
	double z = 0;

	for (int i = 0; i < 2; i++)
		tokens_take_term(&value);
	return quiet.error.message ||
	       (!tokens_are_empty(value) && !(token_number(tokens_only(value), &z) && z == 0));
}

const char *css_find_overlap(struct css_properties properties, const char *name)
{
	FOR_EACH(struct css_keys *const, keys, properties)
		if ((*keys)->property != name && css_overlap((*keys)->property, name))
			return (*keys)->property;
	return NULL;
}

/* Returns an animation, earlier in the list, that still sets the property when this one starts. */
static const char *find_animation_below(struct stylesheet *sheet, const struct css_timing *timing,
					const char *property)
{
	struct context quiet = { sheet->arena };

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
		     css_find_overlap(css_collect_properties(sheet, sheet->arena,
							     css_choose(&quiet, *rules)->value),
				      property)))
			return other->name;
	}
	return NULL;
}

bool css_find_underlying(struct context *context, struct stylesheet *sheet,
			 const struct css_timing *timing, const char *property,
			 struct tokens *value)
{
	struct css_declaration own = css_find_own(context, sheet, timing->element, property);
	const char *initial = css_find_property(property)->initial,
		   *setter = find_animation_below(sheet, timing, property);

	if (context->error.message)
		return false;
	if (!setter && own.name && strcmp(own.name, property) != 0)
		setter = own.name;
	if (setter)
		return error_usage(context, "it needs the element's own %s, which '%s' sets",
				   property, error_quote(context, setter));
	*value = own.value;
	if (own.name)
		return true;
	return initial ? tokens_read(context, initial, strlen(initial), SYNTAX_CSS, value) :
			 error_usage(context, "it needs the element's own %s, which no rule gives",
				     property);
}

/*
 * The property's own value shows before and after the animation, unless the fill mode is `both`.
 * The other properties decide where the element is drawn, and how opaque it is. A shorthand that
 * sets one of them is left out, because in a class it would reset its other longhands too.
 */
struct css_original css_find_original(struct stylesheet *sheet, const struct css_timing *timing,
				      const char *property)
{
	const char *names[] = { property,	    "opacity",
				"transform",	    "translate",
				"rotate",	    "scale",
				"transform-origin", "transform-box",
				"transform-style",  "backface-visibility" };
	struct context quiet = { sheet->arena };
	struct css_original original = { .fill = timing->fill };

	for (size_t i = 0; i < COUNT_OF(names); i++) {
		if (strcmp(names[i], property) == 0 && strcmp(timing->fill, "both") == 0)
			continue;

		struct css_declaration own = css_find_own(&quiet, sheet, timing->element, names[i]);

		if (own.name && strcmp(own.name, names[i]) == 0 && !quiet.error.message)
			ARENA_APPEND(quiet.arena, &original.declarations,
				     text_format(quiet.arena, "%s: %s", own.name,
						 tokens_text(quiet.arena, own.value)));
	}
	original.doubt = quiet.error.message;
	return original;
}
