/*
 * Finds the declarations that apply to an element, and the one that wins. A property gets an index
 * when it is first looked up, so the selectors of rules that cannot affect a motion are never
 * parsed.
 */
#include "read/css/stylesheet.h"

/* What each of these counts towards the file's limit. */
enum { DECLARATION_WORK = 8, OVERLAP_WORK = 10 };

/* An index maps a simple selector to a bucket: the declarations whose selectors require it. */
struct bucket {
	struct bucket_item {
		const struct css_selector *selector;
		const struct css_declaration *declaration;
	} * items;
	size_t count;
};

/* Returns the emptiest bucket among a selector's simple selectors; or that of "" if it has none. */
static struct bucket *choose_bucket(struct string_map *index, struct strings parts)
{
	struct bucket *emptiest = NULL;

	for (size_t i = 0; i < parts.count || !i; i++) {
		struct bucket **bucket =
			(struct bucket **)string_map_slot(index, parts.count ? parts.items[i] : "");

		*bucket = *bucket ? *bucket : ARENA_NEW(index->arena, struct bucket, 1);
		emptiest = !emptiest || (*bucket)->count < emptiest->count ? *bucket : emptiest;
	}
	return emptiest;
}

static void add_to_index(struct stylesheet *sheet, struct string_map *index, const char *name)
{
	const struct css_declarations *all = string_map_find(&sheet->declarations_by_name, name);

	for (size_t i = 0; all && i < all->count; i++) {
		struct css_selectors selectors =
			css_selectors_of(sheet, all->items[i].rule, AS_TEST);

		FOR_EACH(struct css_selector *const, selector, selectors) {
			if (!css_spend(sheet, DECLARATION_WORK + (double)(*selector)->parts.count))
				return;

			struct bucket *bucket = choose_bucket(index, (*selector)->parts);

			ARENA_APPEND(sheet->arena, bucket,
				     ((struct bucket_item){ *selector, &all->items[i] }));
		}
	}
}

static const struct string_map *index_of(struct stylesheet *sheet, const char *name)
{
	struct string_map *index = string_map_find(&sheet->indexes, name);

	if (index)
		return index;
	index = ARENA_KEEP(sheet->arena, struct string_map, { sheet->arena });
	*string_map_slot(&sheet->indexes, name) = index;
	if (*name == '-')
		add_to_index(sheet, index, name);
	else if (css_spend(sheet, OVERLAP_WORK * (double)sheet->properties.count))
		FOR_EACH(const struct css_declaration, first, sheet->properties)
			if (css_overlap(first->name, name))
				add_to_index(sheet, index, first->name);
	return index;
}

struct css_declarations css_declarations_of(struct stylesheet *sheet,
					    const struct css_selector *element, const char *name)
{
	const struct string_map *index = element ? index_of(sheet, name) : NULL;
	struct css_declarations found = { 0 };

	for (size_t i = 0; element && i <= element->own_parts.count && css_spend(sheet, 1); i++) {
		const struct bucket *bucket =
			string_map_find(index, i ? element->own_parts.items[i - 1] : "");

		for (size_t j = 0; bucket && j < bucket->count && css_spend(sheet, 0); j++) {
			const struct css_selector *selector = bucket->items[j].selector;
			struct css_declaration declaration = *bucket->items[j].declaration;
			enum css_truth truth = css_match(sheet, selector, element);

			declaration.specificity += selector->specificity;
			if (truth == SOMETIMES)
				declaration.condition = declaration.rule->name;
			if (truth != NEVER && css_spend(sheet, DECLARATION_WORK))
				ARENA_APPEND(sheet->arena, &found, declaration);
		}
	}
	return found;
}

/* CSS Cascading Level 5 ranks by importance, layer, specificity, and then order. */
static bool outranks(const struct css_declaration *a, const struct css_declaration *b)
{
	if (a->is_important != b->is_important)
		return a->is_important;
	if (a->layer != b->layer)
		return (a->layer > b->layer) != a->is_important;
	if (a->specificity != b->specificity)
		return a->specificity > b->specificity;
	return a->position > b->position;
}

bool css_turns_motion_off(const struct css_declaration *declaration)
{
	return text_is_one_of(declaration->name, "transition animation animation-name") &&
	       token_is_folded(tokens_only(declaration->value), "none");
}

const struct css_declaration *css_choose(struct context *context, struct css_declarations rivals)
{
	const struct css_declaration *best = NULL;

	/* What an unknown mixin may set has no value. */
	FOR_EACH(const struct css_declaration, rival, rivals)
		best = rival->value.at && (!best || outranks(rival, best)) ? rival : best;
	FOR_EACH(const struct css_declaration, rival, rivals) {
		if (rival->unresolved && !(best && outranks(best, rival))) {
			css_refuse_unresolved(context, rival->unresolved);
			return best ? best : rival;
		}
	}
	if (!best || !best->condition)
		return best;

	const char *name = error_quote(context, best->name),
		   *condition = error_quote(context, best->condition);

	FOR_EACH(const struct css_declaration, rival, rivals) {
		if (rival->value.at &&
		    (!rival->condition || strcmp(rival->condition, best->condition) != 0) &&
		    !css_turns_motion_off(rival) &&
		    !css_have_one_text(context->arena, rival->value, best->value)) {
			error_record(context, STATUS_USAGE,
				     "%s depends on whether '%s' applies, which ease cannot tell "
				     "without the page",
				     name, condition);
			return best;
		}
	}
	warning_add(context, "%s is set only under '%s', so this is the motion when that applies",
		    name, condition);
	return best;
}

struct css_declaration css_choose_variable(struct context *context,
					   const struct css_declaration *first)
{
	const struct css_declarations *all = string_map_find(&first->rule->variables, first->name);

	return *css_choose(context, *all);
}

bool css_have_one_text(struct arena *arena, struct tokens a, struct tokens b)
{
	return strcmp(tokens_text(arena, a), tokens_text(arena, b)) == 0;
}
