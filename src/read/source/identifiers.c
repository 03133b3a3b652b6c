/* Tells which names in source code are the names of curves. */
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

/* Says whether a call is that of an engine's class of curves, such as Flutter's Interval(...). */
static bool is_constructor(struct arena *arena, const char *name)
{
	struct entries namesakes = catalogue_find_namesakes(arena, name);

	return text_lower(*name) != *name && namesakes.count &&
	       entry_needs_arguments(namesakes.items);
}

/* Says whether a name, if it is a curve's, is unlikely to mean anything else. */
static bool is_distinct(struct arena *arena, const char *name, bool is_called)
{
	return name_words(arena, name).count > 1 ||
	       (is_called && (*name == '.' || text_is_one_of(name, "spring steps") ||
			      is_constructor(arena, name)));
}

/* Says whether a word is an engine's namespace of easings, as in Curves.easeIn. */
static bool is_namespace(struct arena *arena, const struct token *word)
{
	const char *qualifier = text_format(arena, "%s.", token_text(arena, word));

	for (size_t i = 0; engines[i]; i++)
		if (text_is_one_of(qualifier, engines[i]->qualifiers ? engines[i]->qualifiers : ""))
			return name_has_word(qualifier, "ease easing curves");
	return false;
}

/* Says whether a name is nearly that of flip() or the like, or has a word such as "reversed". */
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

/* Says whether a call's arguments have the name of a curve, at any depth. */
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
	if (!tokens_only(name) && token_is(name.at + 1, ".") && is_namespace(arena, name.at))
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
