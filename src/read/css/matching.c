/*
 * Says whether a selector matches an element. The element has what its own selector says and
 * nothing more, except that it lies within the body and the root.
 */
#include <strings.h>

#include "read/css/stylesheet.h"

static enum css_truth both(enum css_truth a, enum css_truth b)
{
	return a < b ? a : b;
}

static enum css_truth either(enum css_truth a, enum css_truth b)
{
	return a > b ? a : b;
}

bool css_has_part(const struct css_selector *element, const char *part)
{
	FOR_EACH(const char *const, own, element->own_parts)
		if (strcmp(part, *own) == 0)
			return true;
	return false;
}

const struct css_selector *css_outer_element(const struct stylesheet *sheet,
					     const struct css_selector *element, char *combinator)
{
	if (element->outer) {
		*combinator = element->combinator;
		return element->outer;
	}
	*combinator = css_has_part(element, "body") ? '>' : ' ';
	return css_has_part(element, "html") ? NULL :
	       *combinator == '>'	     ? sheet->html :
					       sheet->body;
}

/* This follows Selectors Level 4, "Attribute selectors". */
static bool satisfies(const struct css_attribute *own, struct css_attribute test)
{
	const char *text = test.ignores_case ? own->lowered : own->value,
		   *value = test.ignores_case ? test.lowered : test.value;

	if (!test.relation || strcmp(text, value) == 0)
		return true;
	return *value &&
	       ((test.relation == '*' && strstr(text, value)) ||
		(test.relation == '~' && text_is_one_of(value, text)) ||
		(test.relation == '$' && text_ends_with(text, value)) ||
		(text_starts_with(text, value) &&
		 (test.relation == '^' || (test.relation == '|' && text[strlen(value)] == '-'))));
}

/* Says whether each word of a test's value occurs somewhere in the element's classes. */
static bool has_words(const struct css_selector *element, struct css_attribute test)
{
	FOR_EACH(const char *const, word, test.words) {
		bool is_found = false;

		FOR_EACH(const char *const, own, element->own_parts)
			is_found |= **own == '.' &&
				    (test.ignores_case ? strcasecmp(*own + 1, *word) == 0 :
							 strstr(*own, *word) != NULL);
		if (!is_found)
			return false;
	}
	return true;
}

/* A test may depend on the order of several classes in the page, which no selector states. */
static enum css_truth match_attribute(struct css_attribute test, const struct css_selector *element)
{
	size_t count = 0;
	bool is_met = false;

	FOR_EACH(const struct css_attribute, own, element->own_attributes) {
		if (strcmp(own->name, test.name) != 0)
			continue;
		count++;
		if (!satisfies(own, test))
			continue;
		if (!test.relation || strchr("*~", test.relation) || own->relation == '=' ||
		    own->relation == test.relation)
			return ALWAYS;
		is_met = true;
	}
	if (strcmp(test.name, "class") != 0)
		return NEVER;
	if (count < 2)
		return is_met ? ALWAYS : NEVER;
	return (strchr(test.value, ' ') ? has_words(element, test) :
					  is_met && test.relation != '=') ?
		       SOMETIMES :
		       NEVER;
}

static enum css_truth match_list(struct stylesheet *sheet, const struct css_selector_list *list,
				 const struct css_selector *element)
{
	enum css_truth any = NEVER;

	if (css_has_part(element, list->text))
		return ALWAYS;
	FOR_EACH(struct css_selector *const, selector, list->selectors)
		any = either(any, css_match(sheet, *selector, element));
	return list->is_negated ? ALWAYS - any : any;
}

/* Tries the compound before a combinator on each element that the combinator can reach. */
static enum css_truth match_outer(struct stylesheet *sheet, const struct css_selector *selector,
				  const struct css_selector *element)
{
	bool wants_sibling = strchr("+~", selector->combinator);
	bool may_skip = strchr(" ~", selector->combinator);
	enum css_truth any = NEVER;
	char link;

	for (const struct css_selector *outer; any != ALWAYS && css_spend(sheet, 1) &&
					       (outer = css_outer_element(sheet, element, &link));
	     element = outer) {
		bool is_sibling = strchr("+~", link);

		any = element->has_unknown_ancestors ? SOMETIMES : any;
		/* A sibling is no ancestor, but it has the same ancestors. */
		if (is_sibling && !wants_sibling)
			continue;
		if (is_sibling == wants_sibling && (may_skip || link == selector->combinator))
			any = either(any, css_match(sheet, selector->outer, outer));
		if (is_sibling != wants_sibling || !may_skip)
			break;
	}
	return any;
}

enum css_truth css_match(struct stylesheet *sheet, const struct css_selector *selector,
			 const struct css_selector *element)
{
	size_t pairs = (element->own_parts.count + element->attributes.count) *
		       (selector->parts.count + selector->attributes.count + selector->lists.count);
	enum css_truth truth = ALWAYS;

	if (!css_spend(sheet, (double)pairs + 2) ||
	    (selector->combinator == ':') != (element->combinator == ':'))
		return NEVER;
	FOR_EACH(const char *const, part, selector->parts)
		if (!css_has_part(element, *part))
			return NEVER;
	FOR_EACH(const struct css_attribute, attribute, selector->attributes)
		truth = both(truth, match_attribute(*attribute, element));
	FOR_EACH(const struct css_selector_list, list, selector->lists)
		truth = both(truth, match_list(sheet, list, element));
	return selector->outer && truth != NEVER ?
		       both(truth, match_outer(sheet, selector, element)) :
		       truth;
}

/* Media queries */

/* These hold, or fail, on a screen with no user preferences. */
static const char true_queries[] = "all screen only and (prefers-reduced-motion:no-preference) "
				   "(prefers-color-scheme:light) (forced-colors:none)";
static const char false_queries[] =
	"print (prefers-reduced-motion) (prefers-reduced-motion:reduce) "
	"(prefers-color-scheme:dark) (forced-colors:active)";

static enum css_truth match_media_term(struct arena *arena, const struct token *term)
{
	struct text text = text_new(arena);

	for (const char *c = tokens_text(arena, token_alone(term)); *c; c++)
		text_append(&text, &(char){ (char)text_lower(*c) }, *c != ' ');
	return text_is_one_of(text.bytes, true_queries)	 ? ALWAYS :
	       text_is_one_of(text.bytes, false_queries) ? NEVER :
							   SOMETIMES;
}

enum css_truth css_match_media(struct arena *arena, struct tokens queries)
{
	enum css_truth any = NEVER;

	while (!tokens_are_empty(queries)) {
		struct tokens query = tokens_take_until(&queries, ", or");
		bool is_negated = tokens_accept(&query, "not");
		enum css_truth all = ALWAYS;

		EACH_TOKEN(token, query)
			all = both(all, match_media_term(arena, token));
		any = either(any, is_negated ? ALWAYS - all : all);
	}
	return any;
}
