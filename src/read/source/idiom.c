/* Matches the engines' idioms against tokens. dialect/dialect.h has the syntax of a pattern. */
#include <stdlib.h>

#include "dialect/catalogue.h"
#include "read/source/search.h"

/* Without this limit, a pattern with stars could take quadratic time. */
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

/* Matches a pattern. With `is_whole`, no token may be left over except a trailing comma. */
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
	/* A hyphen by itself is punctuation, not a word. */
	return c == pattern.at + 1 && *pattern.at == '-' ? 0 : (size_t)(c - pattern.at);
}

/* Matches one word. A hole within it takes as few characters as it can. */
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

/* Takes the tokens of a #, @ or $ hole. Returns false if they do not suit that kind of hole. */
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

/* Matches a ~ hole, which takes as many members and calls as it can, and then the rest. */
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

/* Takes one element of the pattern, other than * or ~, and the tokens that it matches. */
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
	/* The comma before a $ hole may be missing if no arguments are left. */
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

/* Says whether the tokens begin with a pattern, and fills its holes if so. */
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

const char *hole_text(struct arena *arena, struct hole hole)
{
	return hole.part ? arena_copy(arena, hole.part, hole.length) :
			   tokens_text(arena, hole.tokens);
}

/* Adds the holes of one part of a scattered idiom to its match. */
static void add_part(struct arena *arena, const struct hole *holes, struct match *match)
{
	ARENA_APPEND(arena, &match->parts, holes[HOLE_WHOLE].tokens);
	for (int i = 0; i < HOLE_COUNT; i++) {
		if (hole_is_empty(match->holes[i])) {
			match->holes[i] = holes[i];
		} else if (i != HOLE_WHOLE && !hole_is_empty(holes[i]) &&
			   strcmp(hole_text(arena, match->holes[i]), hole_text(arena, holes[i])) !=
				   0) {
			if (!match->other_holes)
				match->other_holes = ARENA_NEW(arena, struct hole, HOLE_COUNT);
			match->other_holes[i] = holes[i];
		}
	}
}

/* Says whether one part of a scattered idiom stands anywhere in the tokens, at any depth. */
static bool find_part(struct arena *arena, struct pattern part, struct tokens tokens,
		      struct match *match)
{
	size_t count = match->parts.count;

	EACH_TOKEN(token, tokens) {
		struct hole holes[HOLE_COUNT];

		if (begins_with(arena, part, (struct tokens){ token, tokens.end }, holes))
			add_part(arena, holes, match);
		else if (token->inner)
			find_part(arena, part, token_inside(token), match);
	}
	return match->parts.count > count;
}

/* A scattered idiom needs its first part and, if it has more, at least one of those. */
static bool match_idiom(struct arena *arena, const struct idiom *idiom, struct tokens tokens,
			struct match *match)
{
	struct pattern part = { idiom->pattern, idiom->pattern + strcspn(idiom->pattern, "&") };
	bool has_enough = !*part.end;

	if (idiom->kind != IDIOM_SCATTERED)
		return begins_with(arena, (struct pattern){ part.at, strchr(part.end, '\0') },
				   tokens, match->holes);
	*match = (struct match){ 0 };
	if (!find_part(arena, part, tokens, match))
		return false;
	while (*part.end) {
		part.at = part.end + strlen("& ");
		part.end = part.at + strcspn(part.at, "&");
		has_enough |= find_part(arena, part, tokens, match);
	}
	return has_enough;
}

static bool find_in_dialect(struct arena *arena, const struct dialect *dialect, bool is_named,
			    enum idiom_kind kind, struct tokens tokens, struct match *match)
{
	for (const struct idiom *idiom = dialect->idioms; idiom && idiom->pattern; idiom++) {
		if (idiom->kind == kind && (is_named || !idiom->needs_engine) &&
		    match_idiom(arena, idiom, tokens, match)) {
			match->idiom = idiom;
			match->dialect = dialect;
			return true;
		}
	}
	return false;
}

bool idiom_find(const struct search *search, const struct dialect *named, enum idiom_kind kind,
		struct tokens tokens, struct match *match)
{
	const struct dialect *first = search_engine(search, named);

	*match = (struct match){ 0 };
	if (tokens_are_empty(tokens))
		return false;
	if (first && find_in_dialect(search->arena, first, true, kind, tokens, match))
		return true;
	for (size_t i = 0; !named && engines[i]; i++)
		if (find_in_dialect(search->arena, engines[i], false, kind, tokens, match))
			return true;
	return find_in_dialect(search->arena, &builtin_dialect, false, kind, tokens, match);
}
