/* Finds the keys that each property of @keyframes has, and the easing that follows each key. */
#include <stdlib.h>

#include "base/number.h"
#include "read/css/keyframes.h"

/* Collecting */

struct offsets {
	double *items;
	size_t count;
};

/* Returns no offsets if any selector is invalid, because browsers then drop the block. */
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

struct collector {
	struct stylesheet *sheet;
	struct arena *scratch;
	struct css_properties properties;
};

/* Returns the declarations that make keys, and notes the block's easing and composition. */
static struct css_declarations read_block(struct collector *collector, struct tokens block,
					  struct css_key *model)
{
	struct arena *arena = collector->scratch;
	struct css_declarations declarations = { 0 };

	while (!tokens_are_empty(block)) {
		struct css_statement statement = css_take_statement(&block);
		struct css_declaration own = { 0 };

		if (statement.block || css_needs_preprocessor(statement.head)) {
			collector->properties.unresolved = tokens_text(arena, statement.head);
			continue;
		}
		if (!css_read_declaration(arena, statement.head, &own) || own.is_important ||
		    (css_family_of(own.name) == NO_FAMILY ?
			     css_value_is_invalid(collector->sheet, arena, &own) :
			     css_timing_is_invalid(collector->sheet, &own)))
			continue;
		if (strcmp(own.name, "animation-timing-function") == 0)
			model->easing = tokens_take_until(&own.value, ",");
		else if (strcmp(own.name, "animation-composition") == 0)
			model->composition = tokens_take_until(&own.value, ",");
		else if (css_family_of(own.name) == NO_FAMILY)
			ARENA_APPEND(arena, &declarations, own);
	}
	return declarations;
}

/* Adds a key at each offset. A later declaration in the same block replaces an earlier one. */
static void add_keys(struct collector *collector, const char *name, struct css_key key,
		     struct offsets offsets)
{
	struct css_properties *properties = &collector->properties;
	struct css_keys **slot = (struct css_keys **)string_map_slot(&properties->by_name, name);

	if (!*slot) {
		*slot = ARENA_KEEP(collector->scratch, struct css_keys,
				   { arena_copy(collector->sheet->arena, name, strlen(name)) });
		ARENA_APPEND(collector->scratch, properties, *slot);
	}

	struct css_keys *keys = *slot;

	while (keys->count && keys->items[keys->count - 1].order == key.order)
		keys->count--;
	FOR_EACH(const double, offset, offsets) {
		key.offset = *offset;
		ARENA_APPEND(collector->scratch, keys, key);
	}
}

struct css_properties css_collect_properties(struct stylesheet *sheet, struct arena *scratch,
					     struct tokens blocks)
{
	struct collector collector = { sheet, scratch, { .by_name = { scratch } } };

	for (size_t order = 0; !tokens_are_empty(blocks); order++) {
		struct css_statement block = css_take_statement(&blocks);
		struct offsets offsets = read_offsets(scratch, block.head);
		struct css_key key = { .order = order };

		if (css_needs_preprocessor(block.head))
			collector.properties.unresolved = tokens_text(scratch, block.head);
		if (!block.block || !offsets.count)
			continue;

		struct css_declarations declarations =
			read_block(&collector, token_inside(block.block), &key);

		/* A key takes as much memory as 30 numbers. */
		if (!css_spend(sheet, 30.0 * (double)offsets.count * (double)declarations.count))
			break;
		FOR_EACH(const double, offset, offsets)
			if (*offset == 0)
				collector.properties.first_easing = key.easing;
		FOR_EACH(const struct css_declaration, declaration, declarations) {
			key.value = declaration->value;
			add_keys(&collector, declaration->name, key, offsets);
		}
	}
	return collector.properties;
}

/* Settling: adding the missing ends, substituting variables, and choosing each key's easing */

struct settling {
	struct context *context;
	struct stylesheet *sheet;
	const struct css_timing *timing;
	struct css_keys *keys;
};

static bool check_property(const struct settling *settling, const struct css_properties *properties)
{
	struct context *context = settling->context, quiet = { context->arena };
	const char *name = settling->keys->property;

	if (!css_find_property(name))
		return error_usage(context, "ease does not blend the property %s",
				   error_quote(context, name));
	if (!file_spend(context, settling->sheet->file, 30.0 * (double)properties->count))
		return false;

	struct css_declaration own =
		css_find_own(&quiet, settling->sheet, settling->timing->element, name);
	const char *other = css_find_overlap(*properties, name);

	if (own.is_important)
		return error_usage(context,
				   "the element's own %s is !important, so it does not move",
				   error_quote(context, own.name));
	return !other ||
	       error_usage(context, "its keys have both %s and %s, which set the same value", name,
			   error_quote(context, other));
}

static int compare_keys(const void *left, const void *right)
{
	const struct css_key *a = left, *b = right;

	return a->offset != b->offset ? number_compare(&a->offset, &b->offset) :
					(a->order > b->order) - (a->order < b->order);
}

/* A missing end is the element's own value. `add` sums numbers, and joins transform lists. */
static bool settle_value(const struct settling *settling, const struct css_rule *rule,
			 struct css_key *key)
{
	struct context *context = settling->context;
	const struct css_timing *timing = settling->timing;
	const struct token *mode =
		key->composition.at ? key->composition.at : timing->composition.at;
	const char *property = settling->keys->property;

	if (!key->value.at)
		return css_find_underlying(context, settling->sheet, timing, property,
					   &key->underlying);
	if (!css_substitute(context, settling->sheet, timing->element, rule, &key->value))
		return false;
	if (!mode || token_is_folded(mode, "replace"))
		return true;
	if (css_find_property(property)->type <= FRACTION && strcmp(property, "font-weight") != 0 ?
		    !token_is_folded(mode, "add accumulate") :
		    !token_is_folded(mode, "add") || strcmp(property, "transform") != 0)
		return error_usage(context, "ease does not apply this animation-composition to %s",
				   property);
	return css_find_underlying(context, settling->sheet, timing, property, &key->underlying);
}

static bool add_key(const struct settling *settling, struct css_key key)
{
	struct context *context = settling->context;
	const struct css_timing *timing = settling->timing;
	const struct css_rule *rule = timing->element ? timing->element->rule : NULL;
	struct css_keys *keys = settling->keys;
	bool has_var = false;

	for (const struct token *token = key.easing.at; token < key.easing.end; token++)
		has_var |= token_is_folded(token, "var");
	if (has_var && key.offset < 1)
		warning_add(context, "browsers ignore var() in a key's animation-timing-function, "
				     "so the animation's own is taken");
	if (has_var || tokens_are_empty(key.easing))
		key.easing = timing->motion.easing;
	else if (!css_substitute(context, settling->sheet, timing->element, rule, &key.easing))
		return false;
	if (!settle_value(settling, rule, &key))
		return false;
	if (keys->count && keys->items[keys->count - 1].offset == key.offset) {
		const struct css_key *same = &keys->items[--keys->count];

		if (!same->underlying.at != !key.underlying.at ||
		    (!css_have_one_text(context->arena, key.easing, same->easing) &&
		     !css_have_one_text(context->arena, key.value, same->value)))
			return error_usage(
				context,
				"two keys at %s%% differ in both value and easing, and browsers "
				"jump there",
				number_text(context->arena, 100 * key.offset, NUMBER_PLACES));
	}
	ARENA_APPEND(context->arena, keys, key);
	return true;
}

bool css_settle_keys(struct context *context, struct stylesheet *sheet,
		     const struct css_properties *properties, const struct css_timing *timing,
		     struct css_keys written, struct css_keys *keys)
{
	struct settling settling = { context, sheet, timing, keys };

	*keys = (struct css_keys){ written.property };
	qsort(written.items, written.count, sizeof *written.items, compare_keys);
	if (!check_property(&settling, properties) ||
	    (written.items->offset > 0 &&
	     !add_key(&settling, (struct css_key){ 0, .easing = properties->first_easing })))
		return false;
	FOR_EACH(const struct css_key, key, written)
		if (!add_key(&settling, *key))
			return false;
	return keys->items[keys->count - 1].offset == 1 ||
	       add_key(&settling, (struct css_key){ 1 });
}
