/* Finds the declarations that apply to an element, and the one that wins. */
#include "read/css/stylesheet.h"

/* Media queries that are known to hold, or not to, on a screen with no preferences set. */
static const char true_queries[] = "all screen only and (prefers-reduced-motion:no-preference) "
				   "(prefers-color-scheme:light) (forced-colors:none)";
static const char false_queries[] =
	"print (prefers-reduced-motion) (prefers-reduced-motion:reduce) "
	"(prefers-color-scheme:dark) (forced-colors:active)";

static enum css_truth truth_of_term(struct arena *arena, const struct token *term)
{
	struct text text = text_new(arena);

	for (const char *c = tokens_text(arena, token_alone(term)); *c; c++)
		text_append(&text, &(char){ (char)text_lower(*c) }, *c != ' ');
	return text_is_one_of(text.bytes, true_queries)	 ? ALWAYS :
	       text_is_one_of(text.bytes, false_queries) ? NEVER :
							   SOMETIMES;
}

enum css_truth css_media_truth(struct arena *arena, struct tokens queries)
{
	enum css_truth any = NEVER;

	while (!tokens_are_empty(queries)) {
		struct tokens query = tokens_take_until(&queries, ", or");
		bool is_negated = tokens_accept(&query, "not");
		enum css_truth all = ALWAYS;

		EACH_TOKEN(token, query)
			all = truth_of_term(arena, token) < all ? truth_of_term(arena, token) : all;
		all = is_negated ? ALWAYS - all : all;
		any = all > any ? all : any;
	}
	return any;
}

/* A selector is filed under its simple selector that has the fewest so far, or else under "". */
void css_file_selector(struct stylesheet *sheet, struct css_selector *selector)
{
	struct arena *arena = sheet->file->context->arena;
	struct css_selectors *shortest = NULL;

	for (size_t i = 0; i < selector->parts.count || !i; i++) {
		struct css_selectors **filed = (struct css_selectors **)string_map_slot(
			&sheet->selectors_by_part,
			selector->parts.count ? selector->parts.items[i] : "");

		*filed = *filed ? *filed : ARENA_NEW(arena, struct css_selectors, 1);
		shortest = !shortest || (*filed)->count < shortest->count ? *filed : shortest;
	}
	ARENA_APPEND(arena, shortest, selector);
}

static void add_declarations(struct stylesheet *sheet, const struct css_declarations *own,
			     const struct css_selector *match, struct css_declarations *found)
{
	if (!own || !file_spend(sheet->file->context, sheet->file, 8.0 * (double)own->count))
		return;
	FOR_EACH(const struct css_declaration, declaration, *own) {
		ARENA_APPEND(sheet->file->context->arena, found, *declaration);
		found->items[found->count - 1].specificity = match->specificity;
		if (match->is_doubtful)
			found->items[found->count - 1].condition = match->rule->name;
	}
}

static void find_matches(struct stylesheet *sheet, struct css_selector *element)
{
	struct context *context = sheet->file->context;

	element->has_matches = true;
	for (size_t i = 0; i <= element->own_parts.count; i++) {
		const struct css_selectors *filed = string_map_find(
			&sheet->selectors_by_part, i ? element->own_parts.items[i - 1] : "");

		for (size_t j = 0; filed && j < filed->count; j++) {
			struct css_selector *match = filed->items[j];
			size_t pairs = (element->own_parts.count + element->attributes.count) *
				       (match->parts.count + match->attributes.count);

			if (!file_spend(context, sheet->file, (double)(pairs + 2)))
				return;

			enum css_truth truth = css_selector_matches(match, element);

			if (truth == NEVER)
				continue;
			if (truth == SOMETIMES) {
				match = memcpy(ARENA_NEW(context->arena, struct css_selector, 1),
					       match, sizeof *match);
				match->is_doubtful = true;
			}
			ARENA_APPEND(context->arena, &element->matches, match);
			add_declarations(sheet, &match->rule->declarations, match,
					 &element->declarations);
		}
	}
}

struct css_declarations css_declarations_of(struct stylesheet *sheet, struct css_selector *element,
					    const char *variable)
{
	struct css_declarations found = { 0 };

	if (!element->has_matches)
		find_matches(sheet, element);
	if (!file_spend(
		    sheet->file->context, sheet->file,
		    (double)(variable ? element->matches.count : 8 * element->declarations.count)))
		return found;
	if (!variable)
		return element->declarations;
	FOR_EACH(struct css_selector *const, match, element->matches)
		add_declarations(sheet, string_map_find(&(*match)->rule->variables, variable),
				 *match, &found);
	return found;
}

/* From CSS Cascading and Inheritance Level 5: importance, layer, specificity, and then order. */
static bool outranks(const struct css_declaration *a, const struct css_declaration *b)
{
	if (a->is_important != b->is_important)
		return a->is_important;
	if (a->layer != b->layer)
		return (a->layer > b->layer) != a->is_important;
	return a->specificity != b->specificity ? a->specificity > b->specificity :
						  a->value.at > b->value.at;
}

bool css_turns_motion_off(const struct css_declaration *declaration)
{
	return text_is_one_of(declaration->name, "transition animation animation-name") &&
	       token_is_folded(tokens_only(declaration->value), "none");
}

const struct css_declaration *css_choose(struct context *context, struct css_declarations rivals)
{
	const struct css_declaration *best = rivals.count ? rivals.items : NULL;

	FOR_EACH(const struct css_declaration, rival, rivals)
		best = outranks(rival, best) ? rival : best;
	if (!best || !best->condition)
		return best;

	const char *name = error_quote(context, best->name),
		   *condition = error_quote(context, best->condition);

	FOR_EACH(const struct css_declaration, rival, rivals) {
		if ((!rival->condition || strcmp(rival->condition, best->condition) != 0) &&
		    !css_turns_motion_off(rival) &&
		    !css_have_one_text(context->arena, rival->value, best->value)) {
			error_record(context, STATUS_USAGE,
				     "%s depends on whether '%s' holds, which only a page can tell",
				     name, condition);
			return best;
		}
	}
	warning_add(context, "%s is set only under '%s', so this is the motion where that holds",
		    name, condition);
	return best;
}

bool css_have_one_text(struct arena *arena, struct tokens a, struct tokens b)
{
	return strcmp(tokens_text(arena, a), tokens_text(arena, b)) == 0;
}
