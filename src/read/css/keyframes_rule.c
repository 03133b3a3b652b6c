/* Finds the keys that each property of @keyframes has, and the easing that leads on from each. */
#include <stdlib.h>

#include "base/number.h"
#include "read/css/stylesheet.h"

/* Collecting */

struct offsets {
	double *items;
	size_t count;
};

/* Gives none if any selector is bad. */
static struct offsets read_offsets(struct arena *arena, struct tokens selectors)
{
	struct offsets offsets = { 0 };

	do {
		const struct token *selector = tokens_only(tokens_take_until(&selectors, ","));
		double percent = token_is_folded(selector, "to") ? 100 : 0;

		if (!token_is_folded(selector, "from to") &&
		    !(token_quantity(selector, "%", &percent) && percent >= 0 && percent <= 100))
			return (struct offsets){ 0 };
		ARENA_APPEND(arena, &offsets, percent / 100);
	} while (!tokens_are_empty(selectors));
	return offsets;
}

static struct css_declarations read_block(struct arena *arena, struct tokens block,
					  struct tokens *easing)
{
	struct css_declarations declarations = { 0 };

	while (!tokens_are_empty(block)) {
		struct css_statement statement = css_take_statement(&block);
		struct css_declaration declaration;
		bool is_important;

		if (statement.block ||
		    !css_read_declaration(arena, statement.head, &declaration, &is_important) ||
		    is_important)
			continue;
		if (strcmp(declaration.name, "animation-timing-function") == 0)
			*easing = tokens_take_until(&declaration.value, ",");
		else if (css_family_of(declaration.name) == NO_FAMILY &&
			 !strchr("$@", *declaration.name))
			ARENA_APPEND(arena, &declarations, declaration);
	}
	return declarations;
}

static struct css_keys *property_named(struct arena *arena, struct css_properties *properties,
				       const char *name)
{
	struct css_keys **property =
		(struct css_keys **)string_map_slot(&properties->by_name, name);

	if (!*property) {
		*property = ARENA_NEW(arena, struct css_keys, 1);
		(*property)->property = name;
		ARENA_APPEND(arena, properties, *property);
	}
	return *property;
}

struct css_properties css_collect_properties(struct stylesheet *sheet,
					     const struct css_keyframes *keyframes)
{
	struct arena *arena = sheet->file->context->arena;
	struct css_properties properties = { .by_name = { arena } };
	struct tokens blocks = keyframes->blocks;

	for (size_t order = 0; !tokens_are_empty(blocks); order++) {
		struct css_statement block = css_take_statement(&blocks);
		struct offsets offsets =
			block.block ? read_offsets(arena, block.head) : (struct offsets){ 0 };
		struct tokens easing = { 0 };

		if (!offsets.count)
			continue;

		struct css_declarations declarations =
			read_block(arena, token_inside(block.block), &easing);

		/* Each key is many numbers' worth of memory. */
		if (!file_spend(sheet->file->context, sheet->file,
				10.0 * (double)offsets.count * (double)declarations.count))
			break;
		FOR_EACH(const double, offset, offsets)
			properties.first_easing = *offset == 0 ? easing : properties.first_easing;
		FOR_EACH(const struct css_declaration, declaration, declarations) {
			struct css_keys *property =
				property_named(arena, &properties, declaration->name);

			while (property->count &&
			       property->items[property->count - 1].order == order)
				property->count--;
			FOR_EACH(const double, offset, offsets)
				ARENA_APPEND(arena, property,
					     ((struct css_key){ *offset, declaration->value, easing,
								order }));
		}
	}
	return properties;
}

/* Refusing */

/* Each shorthand that can be blended, and patterns for its longhands. */
static const char *const shorthands[][2] = {
	{ "margin", "margin-*" },
	{ "padding", "padding-*" },
	{ "inset", "inset-*" },
	{ "inset", "top" },
	{ "inset", "right" },
	{ "inset", "bottom" },
	{ "inset", "left" },
	{ "background", "background-*" },
	{ "background-position", "background-position-*" },
	{ "border", "border*-color" },
	{ "border", "border*-width" },
	{ "border-color", "border-*-color" },
	{ "border-width", "border-*-width" },
	{ "border-radius", "border-*-radius" },
	{ "outline", "outline-color" },
	{ "outline", "outline-width" },
	{ "gap", "*-gap" },
	{ "flex", "flex-*" },
	{ "font", "font-*" },
	{ "mask", "mask-*" },
	{ "offset", "offset-*" },
	{ "text-decoration", "text-decoration-*" },
};

static bool check_property(struct context *context, struct stylesheet *sheet,
			   const struct css_properties *properties, const char *name)
{
	if (text_starts_with(name, "--"))
		return error_usage(context, "whether a custom property blends depends on its "
					    "@property, which ease does not read");
	if (text_is_one_of(name, "z-index order column-count orphans widows grid-row grid-column"))
		return error_usage(context, "browsers round %s to whole numbers", name);
	if (strcmp(name, "aspect-ratio") == 0)
		return error_usage(context, "browsers blend the logarithm of %s", name);
	for (size_t i = 0; i < COUNT_OF(shorthands) && properties->count > 1; i++) {
		const char *shorthand = shorthands[i][0],
			   *longhand = text_matches(shorthands[i][1], name) ? name : NULL;

		if (strcmp(name, shorthand) == 0 &&
		    file_spend(context, sheet->file, (double)properties->count))
			FOR_EACH(struct css_keys *const, other, *properties)
				longhand = text_matches(shorthands[i][1], (*other)->property) ?
						   (*other)->property :
						   longhand;
		if (longhand && string_map_find(&properties->by_name, shorthand))
			return error_usage(context, "%s and its own longhand, %s, stand together",
					   shorthand, error_quote(context, longhand));
	}
	return true;
}

/* Settling */

struct settling {
	struct context *context;
	struct stylesheet *sheet;
	const struct css_timing *timing;
	struct css_keys *keys;
};

static int compare_keys(const void *left, const void *right)
{
	const struct css_key *a = left, *b = right;

	return a->offset != b->offset ? number_compare(&a->offset, &b->offset) :
					(a->order > b->order) - (a->order < b->order);
}

static bool have_one_text(struct arena *arena, struct tokens a, struct tokens b)
{
	return strcmp(tokens_text(arena, a), tokens_text(arena, b)) == 0;
}

static bool add_key(const struct settling *settling, struct css_key key)
{
	struct context *context = settling->context;
	const struct css_rule *rule = settling->timing->rule;
	struct css_keys *keys = settling->keys;
	bool has_var = false;

	for (const struct token *token = key.easing.at; token < key.easing.end; token++)
		has_var |= token_is_folded(token, "var");
	if (has_var && key.offset < 1)
		warning_add(context, "browsers ignore var() in a key's animation-timing-function, "
				     "so the animation's own is taken");
	if (has_var || tokens_are_empty(key.easing))
		key.easing = settling->timing->motion.easing;
	if (!css_substitute(context, settling->sheet, rule, &key.value) ||
	    !css_substitute(context, settling->sheet, rule, &key.easing))
		return false;
	if (keys->count && keys->items[keys->count - 1].offset == key.offset) {
		const struct css_key *same = &keys->items[--keys->count];

		if (!have_one_text(context->arena, key.easing, same->easing) &&
		    !have_one_text(context->arena, key.value, same->value))
			return error_usage(
				context,
				"two keys at %s%% differ in both value and easing, and browsers "
				"jump there",
				number_text(context->arena, 100 * key.offset, NUMBER_PLACES));
	}
	ARENA_APPEND(context->arena, keys, key);
	return true;
}

static const char *initial_value(const char *property)
{
	if (text_is_one_of(property, "transform filter translate rotate scale"))
		return "none";
	return strcmp(property, "opacity") == 0		 ? "1" :
	       strcmp(property, "transform-origin") == 0 ? "50% 50%" :
							   NULL;
}

/* A missing end is the element's own value. */
static bool add_end(const struct settling *settling, const char *property, struct css_key key)
{
	struct context *context = settling->context;
	const struct css_rule *rule = settling->timing->rule;
	const struct css_declaration *own = NULL;
	const char *initial = initial_value(property), *end = key.offset ? "100%" : "0%";

	if (rule && file_spend(context, settling->sheet->file, (double)rule->declarations.count))
		FOR_EACH(const struct css_declaration, declaration, rule->declarations)
			if (strcmp(declaration->name, property) == 0 &&
			    (!own || declaration->rank >= own->rank))
				own = declaration;
	if (own) {
		css_note_rank(context, own->rank, property);
		key.value = own->value;
	} else if (initial) {
		warning_add(context,
			    "%s has no key at %s, where the element's own is taken to be %s",
			    property, end, initial);
		tokens_read(context, initial, strlen(initial), SYNTAX_CSS, &key.value);
	} else {
		return error_usage(context,
				   "it has no key at %s, where it is the element's own value, "
				   "which the stylesheet does not give",
				   end);
	}
	return add_key(settling, key);
}

bool css_settle_keys(struct context *context, struct stylesheet *sheet,
		     const struct css_properties *properties, const struct css_timing *timing,
		     struct css_keys *keys)
{
	struct settling settling = { context, sheet, timing, keys };
	struct css_keys written = *keys;

	*keys = (struct css_keys){ written.property };
	qsort(written.items, written.count, sizeof *written.items, compare_keys);
	if (!check_property(context, sheet, properties, keys->property) ||
	    (written.items->offset > 0 &&
	     !add_end(&settling, keys->property,
		      (struct css_key){ 0, .easing = properties->first_easing })))
		return false;
	FOR_EACH(const struct css_key, key, written)
		if (!add_key(&settling, *key))
			return false;
	return keys->items[keys->count - 1].offset == 1 ||
	       add_end(&settling, keys->property, (struct css_key){ 1 });
}
