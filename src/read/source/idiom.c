/* Matches the patterns of dialect/dialect.h against tokens. */
#include <stdlib.h>

#include "dialect/catalogue.h"
#include "read/source/search.h"

/* Stars could otherwise take quadratic time. */
enum { MOST_STEPS = 100000 };

struct pattern {
	const char *at, *end;
};

struct matcher {
	struct arena *arena;
	struct hole *holes;
	const struct token *end; /* where the match ends */
	long steps;
};

/* With `is_whole`, no token may be left over but a last comma. */
static bool matches(struct matcher *matcher, struct pattern pattern, struct tokens tokens,
		    bool is_whole);

static struct pattern skip(struct pattern pattern, size_t length)
{
	return (struct pattern){ pattern.at + length, pattern.end };
}

static size_t word_length(struct pattern pattern)
{
	const char *c = pattern.at;

	while (c < pattern.end && (text_is_letter(*c) || text_is_digit(*c) || strchr("_-%", *c)))
		c++;
	/* A hyphen by itself is a mark. */
	return c == pattern.at + 1 && *pattern.at == '-' ? 0 : (size_t)(c - pattern.at);
}

/* Within a word, a hole takes as little as it can. */
static bool matches_word(struct matcher *matcher, struct pattern pattern, const char *at,
			 const char *end)
{
	for (; pattern.at < pattern.end && *pattern.at != '%'; pattern.at++, at++)
		if (at == end || *at != *pattern.at)
			return false;
	if (pattern.at == pattern.end)
		return at == end;
	for (const char *stop = at; stop <= end && ++matcher->steps < MOST_STEPS; stop++) {
		matcher->holes[pattern.at[1] - '0'] =
			(struct hole){ .part = at, .length = (size_t)(stop - at) };
		if (matches_word(matcher, skip(pattern, 2), stop, end))
			return true;
	}
	return false;
}

/* Returns the bracket or quote that closes the one with which a pattern begins. */
static const char *find_closer(struct pattern pattern)
{
	const char *c = pattern.at;

	if (*c == '\'')
		return strchr(c + 1, '\'');
	for (int depth = 0; (depth += !!strchr("([{", *c) - !!strchr(")]}", *c)) > 0;)
		c++;
	return c;
}

static bool matches_enclosed(struct matcher *matcher, struct pattern pattern,
			     const struct token *token)
{
	struct pattern inner = { pattern.at + 1, find_closer(pattern) };

	if (*pattern.at == '\'')
		return token_has_kind(token, TOKEN_STRING) &&
		       matches(matcher, inner, tokens_in_string(matcher->arena, token), true);
	return token_is_group(token, *pattern.at) &&
	       matches(matcher, inner, token_inside(token), true);
}

/* Takes what a hole of this kind holds. False if the tokens do not begin so. */
static bool take_hole(struct pattern pattern, struct tokens *tokens)
{
	struct tokens argument = { tokens->at,
				   *pattern.at == '$' ? tokens->end : item_end(*tokens) };
	const struct token *mark = *pattern.at == '@' ? tokens_find(argument, ": =") : NULL;

	tokens->at = mark ? mark : argument.end;
	if (*pattern.at == '@' &&
	    (token_is_group(tokens_first(argument), '{') || (mark && pattern.at[2] != ':')))
		return false;
	return *pattern.at == '$' || tokens->at > argument.at;
}

/* It takes as many links as it can. */
static bool matches_chain(struct matcher *matcher, struct pattern pattern,
			  const struct token *start, struct tokens rest, bool is_whole)
{
	struct tokens longer = rest;

	if (++matcher->steps < LIMIT_NESTING && tokens_take_link(&longer) &&
	    matches_chain(matcher, pattern, start, longer, is_whole))
		return true;
	matcher->holes[pattern.at[1] - '0'] = (struct hole){ { start, rest.at } };
	return matches(matcher, skip(pattern, 2), rest, is_whole);
}

/* Takes one element of the pattern that is no star and no chain, and what it matches. */
static bool match_element(struct matcher *matcher, struct pattern *pattern, struct tokens *tokens)
{
	const struct token *token = tokens_first(*tokens), *start = tokens->at;
	struct pattern element = { pattern->at, pattern->at + word_length(*pattern) };
	double number;

	if (strchr("#@$", *pattern->at)) {
		bool is_taken = take_hole(*pattern, tokens);

		matcher->holes[pattern->at[1] - '0'] = (struct hole){ { start, tokens->at } };
		pattern->at += 2;
		return is_taken;
	}
	tokens_take(tokens);
	if (strchr("([{'", *pattern->at)) {
		element.end = pattern->end;
		pattern->at = find_closer(element) + 1;
		return matches_enclosed(matcher, element, token);
	}
	if (element.end > element.at) {
		pattern->at = element.end;
		tokens_skip_generics(tokens);
		if (text_is_digit(*element.at))
			return token_quantity(token, "", &number) &&
			       number == strtod(element.at, NULL);
		return token_has_kind(token, TOKEN_WORD) &&
		       matches_word(matcher, element, token->start, token->start + token->length);
	}
	/* The comma before "the rest" is missing where there is no rest. */
	if (!token)
		return *pattern->at++ == ',' && *pattern->at == '$';
	if (token->kind != TOKEN_MARK || strncmp(pattern->at, token->start, token->length) != 0)
		return false;
	pattern->at += token->length;
	return true;
}

static bool matches(struct matcher *matcher, struct pattern pattern, struct tokens tokens,
		    bool is_whole)
{
	while (pattern.at < pattern.end) {
		const struct token *start = tokens.at;

		if (*pattern.at == ' ') {
			pattern.at++;
		} else if (*pattern.at == '*') {
			while (!matches(matcher, skip(pattern, 1), tokens, is_whole))
				if (++matcher->steps >= MOST_STEPS || !tokens_take(&tokens))
					return false;
			return true;
		} else if (*pattern.at == '~') {
			tokens_accept(&tokens, ".");
			return token_has_kind(tokens_take(&tokens), TOKEN_WORD) &&
			       matches_chain(matcher, pattern, start, tokens, is_whole);
		} else if (!match_element(matcher, &pattern, &tokens)) {
			return false;
		}
	}
	matcher->end = tokens.at;
	tokens_accept(&tokens, ",");
	return !is_whole || tokens_are_empty(tokens);
}

/* Fills the holes that the pattern has, and the whole. */
static bool begins_with(struct arena *arena, struct pattern pattern, struct tokens tokens,
			struct hole *holes)
{
	struct matcher matcher = { arena, holes };

	if (*pattern.at == '\'' ? tokens.at->kind != TOKEN_STRING :
				  !strchr("%~", *pattern.at) && *pattern.at != *tokens.at->start)
		return false;
	memset(holes, 0, HOLE_COUNT * sizeof *holes);
	if (!matches(&matcher, pattern, tokens, false))
		return false;
	holes[HOLE_WHOLE].tokens = (struct tokens){ tokens.at, matcher.end };
	return true;
}

/* Moves to the next idiom of a kind that these engines allow. `turn` counts dialects from 0. */
static bool next_idiom(struct engines chosen, enum idiom_kind kind, size_t *turn,
		       struct match *match)
{
	const struct dialect *first = chosen.named ? chosen.named : chosen.preferred;

	for (;;) {
		match->idiom = match->idiom ? match->idiom + 1 : NULL;
		while (!match->idiom || !match->idiom->pattern) {
			if (match->dialect == &builtin_dialect)
				return false;
			if (*turn == 0)
				match->dialect = first;
			else
				match->dialect = chosen.named || !engines[*turn - 1] ?
							 &builtin_dialect :
							 engines[*turn - 1];
			++*turn;
			match->idiom = match->dialect ? match->dialect->idioms : NULL;
		}
		if (match->idiom->kind == kind &&
		    (!match->idiom->needs_engine || match->dialect == first))
			return true;
	}
}

bool idiom_find(struct arena *arena, struct engines chosen, enum idiom_kind kind,
		struct tokens tokens, struct match *match)
{
	*match = (struct match){ 0 };
	for (size_t turn = 0;
	     !tokens_are_empty(tokens) && next_idiom(chosen, kind, &turn, match);) {
		const char *pattern = match->idiom->pattern;

		if (begins_with(arena, (struct pattern){ pattern, pattern + strlen(pattern) },
				tokens, match->holes))
			return true;
	}
	return false;
}

const char *hole_text(struct arena *arena, struct hole hole)
{
	return hole.part ? arena_copy(arena, hole.part, hole.length) :
			   tokens_text(arena, hole.tokens);
}

static void note_place(struct arena *arena, const struct hole *holes, struct scattering *found)
{
	ARENA_APPEND(arena, &found->places, holes[HOLE_WHOLE].tokens);
	for (int i = 0; i < HOLE_COUNT; i++) {
		struct hole *first = &found->first.holes[i];

		if (hole_is_empty(*first)) {
			*first = found->other.holes[i] = holes[i];
		} else if (i != HOLE_WHOLE && !hole_is_empty(holes[i]) &&
			   strcmp(hole_text(arena, *first), hole_text(arena, holes[i])) != 0) {
			found->other.holes[i] = holes[i];
			found->differs = true;
		}
	}
}

/* Says whether one part of a scattered idiom stands anywhere, in brackets too. */
static bool find_part(struct arena *arena, struct pattern part, struct tokens tokens,
		      struct scattering *found)
{
	size_t count = found->places.count;

	EACH_TOKEN(token, tokens) {
		struct hole holes[HOLE_COUNT];

		if (begins_with(arena, part, (struct tokens){ token, tokens.end }, holes))
			note_place(arena, holes, found);
		else if (token->inner)
			find_part(arena, part, token_inside(token), found);
	}
	return found->places.count > count;
}

bool idiom_find_scattered(struct arena *arena, struct engines chosen, struct tokens tokens,
			  struct scattering *found)
{
	struct match match = { 0 };

	for (size_t turn = 0; next_idiom(chosen, IDIOM_SCATTERED, &turn, &match);) {
		const char *pattern = match.idiom->pattern;
		struct pattern part = { pattern, pattern + strcspn(pattern, "&") };
		bool has_another = !*part.end;

		*found = (struct scattering){ match, match };
		if (!find_part(arena, part, tokens, found))
			continue;
		while (*part.end) {
			part.at = part.end + strlen("& ");
			part.end = part.at + strcspn(part.at, "&");
			has_another |= find_part(arena, part, tokens, found);
		}
		if (has_another)
			return true;
	}
	return false;
}
