/* Splits selectors into compounds of simple selectors, and says which elements they match. */
#include <strings.h>

#include "read/css/stylesheet.h"

/* Each kind of simple selector outweighs any number of the next kind. */
enum { WEIGHT_TYPE = 1, WEIGHT_CLASS = 1 << 10, WEIGHT_ID = 1 << 20 };

static struct css_selector *selector_new(struct arena *arena, struct css_selector *outer,
					 char combinator)
{
	struct css_selector *selector = ARENA_NEW(arena, struct css_selector, 1);

	*selector =
		(struct css_selector){ .outer = outer, combinator, outer ? outer->specificity : 0 };
	return selector;
}

/* Takes a simple selector, such as `a`, `.b`, `#c` or `:not(e)`, and returns its weight. */
static unsigned take_simple(struct arena *arena, struct tokens *tokens, const char **text)
{
	struct tokens whole = *tokens;
	bool is_class = tokens_accept(tokens, ". :");
	struct tokens term = tokens_take_term(tokens);
	unsigned weight = 0;

	*text = tokens_text(arena, (struct tokens){ whole.at, tokens->at });
	if (tokens_only(term) || !token_is_folded(tokens_first(term), "where is not has"))
		return is_class ? WEIGHT_CLASS : **text == '#' ? WEIGHT_ID : WEIGHT_TYPE;
	for (struct tokens list = token_inside(term.at + 1);
	     !tokens_are_empty(list) && !token_is_folded(term.at, "where");) {
		unsigned own =
			css_read_selector(arena, tokens_take_until(&list, ","), NULL)->specificity;

		weight = own > weight ? own : weight;
	}
	return weight;
}

static struct css_attribute read_attribute(struct arena *arena, struct tokens inside)
{
	bool has_value = tokens_find(inside, "=");
	char *name = text_lowered(arena, tokens_text(arena, tokens_take_until(&inside, "=")));
	const char *mark = strpbrk(name, "~|^$*");
	struct css_attribute attribute = { name, tokens_text(arena, inside),
					   (char)(mark	    ? *mark :
						  has_value ? '=' :
							      0) };
	const struct token *value = tokens_take(&inside);

	name[strcspn(name, " ~|^$*")] = '\0';
	if (value && (tokens_are_empty(inside) || token_is_folded(tokens_only(inside), "i s")))
		attribute.value = token_text(arena, value);
	attribute.ignores_case = token_is_folded(tokens_only(inside), "i");
	attribute.lowered = text_lowered(arena, attribute.value);
	for (const char *word = attribute.value; *(word = text_skip_blanks(word));
	     word += strcspn(word, " "))
		ARENA_APPEND(arena, &attribute.words, arena_copy(arena, word, strcspn(word, " ")));
	return attribute;
}

/* Each word that an attribute selector asks of `class` is taken to be one of the classes. */
static void describe_element(struct arena *arena, struct css_selector *element)
{
	FOR_EACH(const char *const, part, element->parts) {
		struct css_attribute own = { **part == '.' ? "class" : "id", *part + 1,
					     **part == '.' ? '~' : '=',
					     .lowered = text_lowered(arena, *part + 1) };

		ARENA_APPEND(arena, &element->own_parts, *part);
		if (strchr(".#", **part))
			ARENA_APPEND(arena, &element->own_attributes, own);
	}
	FOR_EACH(const struct css_attribute, own, element->attributes) {
		ARENA_APPEND(arena, &element->own_attributes, *own);
		if (text_is_one_of(own->name, "class id"))
			FOR_EACH(const char *const, word, own->words)
				ARENA_APPEND(arena, &element->own_parts,
					     text_format(arena, "%c%s",
							 *own->name == 'c' ? '.' : '#', *word));
	}
}

/* `&` stands for the parent. Sass may continue its last name, as in `&-open`. */
static void add_parent(struct arena *arena, struct css_selector *selector,
		       const struct css_selector *parent, struct tokens *tokens)
{
	if (!selector->outer) {
		selector->outer = parent->outer;
		selector->combinator = parent->combinator;
	}
	selector->specificity += parent->specificity;
	FOR_EACH(const char *const, part, parent->parts)
		ARENA_APPEND(arena, &selector->parts, *part);
	FOR_EACH(const struct css_attribute, attribute, parent->attributes)
		ARENA_APPEND(arena, &selector->attributes, *attribute);
	if (parent->parts.count && token_has_kind(tokens_first(*tokens), TOKEN_WORD) &&
	    !tokens->at->follows_space && *tokens->at->start != '#')
		selector->parts.items[selector->parts.count - 1] =
			text_format(arena, "%s%s", parent->parts.items[parent->parts.count - 1],
				    token_text(arena, tokens_take(tokens)));
}

struct css_selector *css_read_selector(struct arena *arena, struct tokens tokens,
				       struct css_selector *parent)
{
	struct css_selector *selector =
		selector_new(arena, tokens_find(tokens, "&") ? NULL : parent, ' ');

	for (bool is_fresh = true; !tokens_are_empty(tokens);) {
		const struct token *token = tokens.at;
		bool is_combinator = token_is(token, "> + ~");
		const char *text;

		if (!is_fresh && (is_combinator || token->follows_space))
			selector = selector_new(arena, selector, ' ');
		is_fresh = is_combinator;
		if (tokens_accept(&tokens, "> + ~")) {
			selector->combinator = *token->start;
		} else if (tokens_accept(&tokens, "* &")) {
			if (parent && *token->start == '&')
				add_parent(arena, selector, parent, &tokens);
		} else if (token_is_group(token, '[')) {
			selector->specificity += WEIGHT_CLASS;
			ARENA_APPEND(arena, &selector->attributes,
				     read_attribute(arena, token_inside(tokens_take(&tokens))));
		} else {
			if (token_is(token, ":") && token + 2 < tokens.end &&
			    token_is(token + 1, ":"))
				tokens.at++;
			if (tokens.at > token || (token_is(token, ":") && token + 1 < tokens.end &&
						  token_is_folded(token + 1, "before after")))
				selector = selector_new(arena, selector, ':');
			selector->specificity += take_simple(arena, &tokens, &text);
			ARENA_APPEND(arena, &selector->parts, text);
		}
	}
	for (struct css_selector *each = selector; each; each = each->outer)
		if (!each->own_parts.count && !each->own_attributes.count)
			describe_element(arena, each);
	return selector;
}

/* From Selectors Level 4, "Attribute selectors". */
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

/* Whether each word of a test's value stands somewhere in the element's classes. */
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

/* A selector does not say in which order a page writes several classes, and a test may ask that. */
static enum css_truth passes(const struct css_selector *element, struct css_attribute test)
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

enum css_truth css_selector_matches(const struct css_selector *selector,
				    const struct css_selector *element)
{
	enum css_truth truth = ALWAYS;

	if ((selector->combinator == ':') != (element->combinator == ':'))
		return NEVER;
	FOR_EACH(const char *const, part, selector->parts) {
		bool is_found = false;

		FOR_EACH(const char *const, own, element->own_parts)
			is_found |= strcmp(*part, *own) == 0;
		if (!is_found)
			return NEVER;
	}
	if (selector->outer)
		truth = element->outer && (selector->combinator == element->combinator ||
					   (selector->combinator == ' ' &&
					    element->combinator == '>')) ?
				css_selector_matches(selector->outer, element->outer) :
				NEVER;
	for (size_t i = 0; truth != NEVER && i < selector->attributes.count; i++) {
		enum css_truth own = passes(element, selector->attributes.items[i]);

		truth = own < truth ? own : truth;
	}
	return truth;
}
