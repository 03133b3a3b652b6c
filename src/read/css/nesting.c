/* Gives a rule's list of selectors as Sass or Less would compile it, with each `&` replaced. */
#include <stdlib.h>

#include "base/limits.h"
#include "read/css/stylesheet.h"

/* This marks where each of the parent's selectors goes in turn. */
#define PLACE "\1"

struct expansion {
	struct stylesheet *sheet;
	struct strings parents;
	size_t rank; /* counts the results of the selector that is being expanded */
	struct result {
		const char *text;
		size_t rank, order;
	} * items;
	size_t count;
};

/*
 * Prints a selector with regular spaces, so that a minified selector is the same as a clean one.
 * `&` becomes `parent`, or `inner` within parentheses.
 */
static void add_selector(struct text *text, struct tokens tokens, const char *parent,
			 const char *inner)
{
	bool needs_space = false;

	EACH_TOKEN(token, tokens) {
		bool is_combinator = token_is(token, "> + ~");

		if (token > tokens.at && !token_is(token, ",") &&
		    (needs_space || is_combinator || token->follows_space))
			text_add(text, " ");
		needs_space = is_combinator || token_is(token, ",");
		if (token_is_group(token, '(')) {
			text_add(text, "(");
			add_selector(text, token_inside(token), inner, inner);
			text_add(text, ")");
		} else if (parent && token_is(token, "&") && text->length <= LIMIT_PASTED_BYTES) {
			text_add(text, parent);
		} else {
			text_append(text, token->start, token->length);
		}
	}
}

/* Adds a result for each way of filling the places in `rest`. */
static void fill_places(struct expansion *expansion, const char *start, const char *rest)
{
	struct stylesheet *sheet = expansion->sheet;
	size_t length = strcspn(rest, PLACE);

	if (!css_spend(sheet, 20 + 2.0 * (double)(strlen(start) + strlen(rest))))
		return;
	if (!rest[length]) {
		/*
		 * Less finishes one nested selector before the next, while Sass takes them in turn.
		 */
		struct result result = { text_format(sheet->arena, "%s%s", start, rest),
					 sheet->is_less ? 0 : expansion->rank++, expansion->count };

		ARENA_APPEND(sheet->arena, expansion, result);
		return;
	}
	FOR_EACH(const char *const, parent, expansion->parents) {
		/* In CSS's own nesting, `.a&` adds a class to the parent's last compound. */
		bool needs_is = !sheet->is_less && length && rest[length - 1] != ' ' &&
				(text_is_letter(**parent) || strchr(*parent, ' '));

		if (css_spend(sheet, 0))
			fill_places(expansion,
				    text_format(sheet->arena,
						needs_is ? "%s%.*s:is(%s)" : "%s%.*s%s", start,
						(int)length, rest, *parent),
				    rest + length + 1);
	}
}

static int compare_results(const void *left, const void *right)
{
	const struct result *a = left, *b = right;

	return (a->rank != b->rank ? a->rank > b->rank : a->order > b->order) ? 1 : -1;
}

const char *css_selector_text(struct stylesheet *sheet, struct tokens head,
			      const struct css_rule *parent)
{
	struct arena *arena = sheet->arena;
	struct expansion expansion = { sheet };
	struct text list = text_new(arena);

	if (parent && css_spend(sheet, (double)strlen(parent->name)))
		for (struct tokens rest = parent->head; !tokens_are_empty(rest);) {
			struct text one = text_new(arena);

			add_selector(&one, tokens_take_until(&rest, ","), NULL, NULL);
			ARENA_APPEND(arena, &expansion.parents, one.bytes);
		}
	for (struct tokens rest = head; parent && !tokens_are_empty(rest) && css_spend(sheet, 0);) {
		struct tokens own = tokens_take_until(&rest, ",");
		struct text pattern = text_new(arena);
		bool has_parent = false;

		for (const struct token *token = own.at; token < own.end; token++)
			has_parent |= token_is(token, "&");
		text_add(&pattern, has_parent ? "" : PLACE " ");
		add_selector(&pattern, own, PLACE, sheet->is_less ? PLACE : parent->name);
		expansion.rank = 0;
		fill_places(&expansion, "", pattern.bytes);
	}
	if (expansion.count)
		qsort(expansion.items, expansion.count, sizeof *expansion.items, compare_results);
	else
		add_selector(&list, head, NULL, NULL);
	FOR_EACH(const struct result, result, expansion)
		text_list(&list, result->text);
	return list.bytes;
}
