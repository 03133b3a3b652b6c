/* Which names in source code are those of curves and engines. */
#include "base/name.h"
#include "base/nearest.h"
#include "dialect/catalogue.h"
#include "dialect/entry.h"
#include "read/source/search.h"

enum { LONGEST_NAME = 16 }; /* in tokens */

static bool is_known(struct arena *arena, const char *name, const struct dialect *engine,
		     bool is_expected)
{
	struct entry entry;

	return (engine && catalogue_find(engine, name, &entry)) ||
	       catalogue_find_namesakes(arena, name).count ||
	       ((is_expected || strchr(name, '.')) && catalogue_find_bare(name, &entry));
}

/* Says whether a curve's name could hardly be that of anything else, as a call of .linear is. */
static bool is_distinct(struct arena *arena, const char *name, bool is_called)
{
	return name_words(arena, name).count > 1 ||
	       (is_called &&
		(*name == '.' || text_is_one_of(name, "spring steps Cubic Interval Split")));
}

/* A near miss of flip(), out() and their like; or a call whose name says that it turns a curve. */
static bool may_change_curve(struct arena *arena, const char *name)
{
	struct nearest nearest = { arena, name };

	for (size_t i = 0; dialects[i]; i++)
		for (const struct family *family = dialects[i]->families; family->stem; family++)
			for (int j = 0; j < MOST_PARAMETERS && family->parameters[j]; j++)
				if (family->parameters[j]->is_curve && strlen(family->stem) > 2)
					nearest_offer(&nearest, family->stem, family->stem);
	return nearest.count ||
	       name_has_word(name, "flip flipped reverse reversed mirror mirrored invert inverted");
}

/* Says whether there is a curve anywhere within the call that follows a name. */
static bool encloses_curve(struct arena *arena, const struct token *group,
			   const struct dialect *engine)
{
	for (const struct token *token = group + 1; token < token_next(group); token++)
		if (token->kind == TOKEN_WORD &&
		    is_known(arena, token_text(arena, token), engine, false))
			return true;
	return false;
}

bool name_is_a_curve(struct arena *arena, struct tokens name, bool is_called,
		     const struct dialect *engine, bool is_expected)
{
	if (name.end - name.at > LONGEST_NAME)
		return false;
	if (!tokens_only(name) && token_is(name.at, "Curves Easing Ease") &&
	    token_is(name.at + 1, "."))
		return true;
	for (struct tokens start = name; start.end > start.at;
	     start.end -= start.end - start.at > 1 ? 2 : 1) {
		const char *text = tokens_text(arena, start);
		bool is_whole = start.end == name.end;

		if ((is_distinct(arena, text, is_called && is_whole) ||
		     (is_expected && is_whole)) &&
		    is_known(arena, text, engine, is_expected))
			return true;
	}
	return is_called && token_is_group(name.end, '(') &&
	       may_change_curve(arena, token_text(arena, name.end - 1)) &&
	       encloses_curve(arena, name.end, engine);
}

const struct dialect *tokens_take_prefix(struct arena *arena, struct tokens *tokens,
					 const struct dialect *otherwise)
{
	struct tokens rest = *tokens;
	const struct token *word = tokens_take(&rest);
	const struct dialect *dialect =
		token_has_kind(word, TOKEN_WORD) && tokens_accept(&rest, ":") ?
			catalogue_dialect(token_text(arena, word)) :
			NULL;

	if (!dialect)
		return otherwise;
	*tokens = rest;
	return dialect;
}

bool tokens_have_bad_prefix(struct arena *arena, struct tokens tokens)
{
	const struct token *word = tokens_take(&tokens);

	if (!token_has_kind(word, TOKEN_WORD) || !text_is_letter(*word->start) ||
	    !tokens_accept(&tokens, ":") || tokens_are_empty(tokens))
		return false;

	struct nearest nearest = { arena, token_text(arena, word) };

	if (catalogue_dialect(nearest.wanted) || name_role(nearest.wanted) != KEY_OTHER)
		return false;
	for (size_t i = 0; engines[i]; i++)
		nearest_offer(&nearest, engines[i]->prefix, engines[i]->prefix);
	return !tokens_find(tokens, ": = ;") &&
	       (nearest.count || (!tokens.at->follows_space && tokens.at->kind != TOKEN_STRING));
}
