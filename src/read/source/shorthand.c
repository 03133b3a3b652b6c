#include "read/source/shorthand.h"

bool term_is_css_easing(struct tokens term)
{
	return token_is_folded(
		tokens_first(term),
		tokens_only(term) ? "linear ease ease-in ease-out ease-in-out step-start step-end" :
				    "linear cubic-bezier steps");
}

/* Whether it is a word of `animation` or `transition-behavior` that is no name. */
static bool read_keyword(const struct token *word, struct shorthand *shorthand)
{
	shorthand->alternates |= token_is_folded(word, "alternate alternate-reverse");
	shorthand->is_reversed |= token_is_folded(word, "reverse alternate-reverse");
	shorthand->says_none |= token_is_folded(word, "none");
	if (token_is_folded(word, "infinite"))
		shorthand->count = INFINITY;
	return token_is_folded(word, "infinite normal reverse alternate alternate-reverse none "
				     "forwards backwards both running paused allow-discrete");
}

static bool read_term(struct tokens term, struct shorthand *shorthand)
{
	const struct token *only = tokens_only(term);
	bool is_name = token_has_kind(only, TOKEN_STRING) ||
		       (token_has_kind(only, TOKEN_WORD) && !strchr("$@#", *only->start));
	double number;

	if (term_is_css_easing(term) && tokens_are_empty(shorthand->easing))
		shorthand->easing = term;
	else if (token_seconds(only, &number) && shorthand->time_count < 2)
		shorthand->times[shorthand->time_count++] = number;
	else if (token_quantity(only, "", &number) && number >= 0)
		shorthand->count = number;
	else if (read_keyword(only, shorthand))
		return true;
	else if (is_name && !shorthand->name)
		shorthand->name = only;
	else
		return false;
	return true;
}

struct shorthand shorthand_read(struct tokens layer)
{
	struct shorthand shorthand = { .count = 1 };

	while (!tokens_are_empty(layer)) {
		struct tokens term = tokens_take_term(&layer);

		shorthand.term_count++;
		if (!read_term(term, &shorthand) && tokens_are_empty(shorthand.unknown))
			shorthand.unknown = term;
	}
	return shorthand;
}
