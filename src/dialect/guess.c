#include "dialect/guess.h"

#include <string.h>

#include "base/nearest.h"
#include "dialect/catalogue.h"

static bool begins_word(const char *name, const char *c)
{
	return c == name || !text_is_letter(c[-1]) ||
	       (text_lower(*c) != *c && text_lower(c[-1]) == c[-1]) ||
	       (c - name == 4 && text_starts_with(name, "ease"));
}

/* 1 for each "in" and 2 for each "out" among its words, as the digits of a number. */
static int direction_words(const char *name)
{
	int words = 0;

	for (const char *c = name, *next = NULL; *c && words < 100; c++) {
		int word = text_lower(c[0]) == 'i' && text_lower(c[1]) == 'n' ? 1 :
			   text_lower(c[0]) == 'o' && text_lower(c[1]) == 'u' &&
					   text_lower(c[2]) == 't' ?
										2 :
										0;

		if (!word || text_starts_with(c + 1, "nter") || text_starts_with(c + 1, "nstant"))
			continue;
		if (c == next || begins_word(name, c) || word == 2 || !c[2] ||
		    text_starts_with(c + 2, "out")) {
			words = 10 * words + word;
			next = c + word + 1;
		}
	}
	return words;
}

static void offer_names(struct nearest *nearest, const struct dialect *dialect, int direction)
{
	struct text name = text_new(nearest->arena);

	for (struct entry entry = { dialect }; entry_next(&entry);)
		for (size_t i = 0; entry_name(&entry, i, &name); i++)
			if (!direction || direction_words(name.bytes) == direction)
				nearest_offer(nearest, name.bytes,
					      entry_label(nearest->arena, &entry));
}

static const char *guess_within(struct arena *arena, const struct dialect *dialect,
				const char *name)
{
	struct nearest nearest = { arena, dialect_unqualified(dialect, name) };
	struct entry elsewhere, counterpart;

	if (catalogue_find_anywhere(nearest.wanted, &elsewhere) &&
	    catalogue_find_counterpart(&elsewhere, dialect, &counterpart))
		return entry_label(arena, &counterpart);
	offer_names(&nearest, dialect, direction_words(nearest.wanted));
	return nearest_list(&nearest);
}

const char *guess_name(struct arena *arena, const struct dialect *dialect, const char *name)
{
	struct nearest nearest = { arena, name };
	struct text guesses = text_new(arena);
	bool is_qualified = false;

	if (dialect)
		return guess_within(arena, dialect, name);
	for (size_t i = 0; engines[i]; i++) {
		const char *guess = NULL;

		if (dialect_unqualified(engines[i], name) > name + 1) {
			is_qualified = true;
			guess = guess_within(arena, engines[i], name);
		}
		if (guess)
			text_print(&guesses, "%s%s", guesses.length ? " or " : "", guess);
	}
	if (is_qualified)
		return guesses.length ? guesses.bytes : NULL;
	for (size_t i = 0; dialects[i]; i++)
		offer_names(&nearest, dialects[i], direction_words(name));
	return nearest_list(&nearest);
}
