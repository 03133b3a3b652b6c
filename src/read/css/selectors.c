/* Splits selectors into compounds of simple selectors, and says which elements they match. */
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

/* Takes a simple selector, such as `a`, `.b`, `#c`, `[d]` or `:not(e)`, and returns its weight. */
static unsigned take_simple(struct arena *arena, struct tokens *tokens, const char **text)
{
	struct tokens whole = *tokens;
	bool is_class = tokens_accept(tokens, ". :") || token_is_group(tokens->at, '[');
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
	return selector;
}

bool css_selector_matches(const struct css_selector *selector, const struct css_selector *element)
{
	if ((selector->combinator == ':') != (element->combinator == ':'))
		return false;
	FOR_EACH(const char *const, part, selector->parts) {
		bool is_found = false;

		FOR_EACH(const char *const, own, element->parts)
			is_found |= strcmp(*part, *own) == 0;
		if (!is_found)
			return false;
	}
	return !selector->outer || (element->outer &&
				    (selector->combinator == element->combinator ||
				     (selector->combinator == ' ' && element->combinator == '>')) &&
				    css_selector_matches(selector->outer, element->outer));
}
