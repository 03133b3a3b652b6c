#include "dialect/guess.h"

#include <string.h>
#include <strings.h>

#include "base/nearest.h"
#include "dialect/catalogue.h"

static bool is_at(const char *c, const char *word)
{
	return strncasecmp(c, word, strlen(word)) == 0;
}

static bool begins_word(const char *name, const char *c)
{
	if (c == name || !text_is_letter(c[-1]))
		return true;

	bool is_first_capital = text_lower(*c) != *c && text_lower(c[-1]) == c[-1];

	return is_first_capital || (c - name == 4 && text_starts_with(name, "ease"));
}

/* Says whether "in" stands here as a word, and not as in "Sine", "Interval" or "Instant". */
static bool is_word_in(const char *name, const char *c, bool follows_direction)
{
	if (!is_at(c, "in") || is_at(c, "inter") || is_at(c, "instant"))
		return false;
	return follows_direction || begins_word(name, c) || !c[2] || is_at(c, "inout");
}

/* Returns the words "in" and "out" of a name, in order: "inout" for "easeInOutQuod". */
static const char *direction_words(struct arena *arena, const char *name)
{
	struct text words = text_new(arena);
	bool follows_direction = false;

	for (const char *c = name; *c;) {
		const char *word = is_at(c, "out")			  ? "out" :
				   is_word_in(name, c, follows_direction) ? "in" :
									    NULL;

		follows_direction = word != NULL;
		if (word)
			text_add(&words, word);
		c += word ? strlen(word) : 1;
	}
	return words.bytes;
}

/* A name that has a direction gets only guesses of that direction. */
static void offer_names(struct nearest *nearest, const struct dialect *dialect)
{
	struct arena *arena = nearest->arena;
	const char *direction = direction_words(arena, nearest->wanted);
	struct text name = text_new(arena);

	for (struct entry entry = { dialect }; entry_next(&entry);)
		for (size_t i = 0; entry_name(&entry, i, &name); i++)
			if (!*direction ||
			    strcmp(direction_words(arena, name.bytes), direction) == 0)
				nearest_offer(nearest, name.bytes, entry_label(arena, &entry));
}

static const char *guess_within(struct arena *arena, const struct dialect *dialect,
				const char *name)
{
	struct nearest nearest = { arena, dialect_unqualified(dialect, name) };
	struct entry elsewhere, counterpart;

	if (catalogue_find_anywhere(nearest.wanted, &elsewhere) &&
	    catalogue_find_counterpart(&elsewhere, dialect, &counterpart))
		return entry_label(arena, &counterpart);
	offer_names(&nearest, dialect);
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
		offer_names(&nearest, dialects[i]);
	return nearest_list(&nearest);
}
