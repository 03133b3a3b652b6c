/* Compares, searches and prints the tokens that the lexer has made. */
#include <strings.h>

#include "base/lexer.h"
#include "base/number.h"

bool token_is(const struct token *token, const char *choices)
{
	return token && token->kind != TOKEN_GROUP &&
	       text_is_among(token->start, token->length, choices);
}

static bool is_among_folded(const char *bytes, size_t length, const char *choices)
{
	int first = text_lower(*bytes);

	for (const char *c = choices; length && *c; c++)
		if (text_lower(*c) == first && (c == choices || c[-1] == ' ') &&
		    strncasecmp(bytes, c, length) == 0 && (!c[length] || c[length] == ' '))
			return true;
	return false;
}

bool token_is_folded(const struct token *token, const char *choices)
{
	return token_has_kind(token, TOKEN_WORD) &&
	       is_among_folded(token->start, token->length, choices);
}

bool tokens_accept(struct tokens *tokens, const char *choices)
{
	return token_is(tokens_first(*tokens), choices) && tokens_take(tokens);
}

const struct token *tokens_find(struct tokens tokens, const char *choices)
{
	EACH_TOKEN(token, tokens)
		if (strchr(choices, *token->start) && token_is(token, choices))
			return token;
	return NULL;
}

struct tokens tokens_take_until(struct tokens *tokens, const char *choices)
{
	const struct token *stop = tokens_find(*tokens, choices);
	struct tokens taken = { tokens->at, stop ? stop : tokens->end };

	tokens->at = stop ? stop + 1 : tokens->end;
	return taken;
}

struct tokens tokens_take_term(struct tokens *tokens)
{
	struct tokens term = *tokens;

	if (token_has_kind(tokens_take(tokens), TOKEN_WORD) &&
	    token_is_group(tokens_first(*tokens), '(') && !tokens->at->follows_space)
		tokens_take(tokens);
	term.end = tokens->at;
	return term;
}

bool token_quantity(const struct token *token, const char *units, double *value)
{
	const char *unit = token_number(token, value);
	size_t length = unit ? (size_t)(token->start + token->length - unit) : 0;

	return unit && (*units ? is_among_folded(unit, length, units) : !length);
}

bool token_seconds(const struct token *token, double *seconds)
{
	if (!token || text_lower(token->start[token->length - 1]) != 's' ||
	    !token_quantity(token, "s ms", seconds))
		return false;
	*seconds /= text_lower(token->start[token->length - 2]) == 'm' ? 1000 : 1;
	return true;
}

const char *token_text(struct arena *arena, const struct token *token)
{
	if (token->kind != TOKEN_STRING)
		return arena_copy(arena, token->start, token->length);

	char *text = arena_allocate(arena, token->length, 1), *out = text;

	for (const char *c = token->start + 1; c < token->start + token->length - 1; c++)
		*out++ = *(c += *c == '\\');
	return text;
}

static void add_tokens(struct text *text, struct tokens tokens)
{
	EACH_TOKEN(token, tokens) {
		if (token > tokens.at && token->follows_space)
			text_add(text, " ");
		text_append(text, token->start, token->kind == TOKEN_GROUP ? 1 : token->length);
		if (token->kind == TOKEN_GROUP) {
			add_tokens(text, token_inside(token));
			text_append(text, (char[]){ token_closer(token) }, 1);
		}
	}
}

const char *tokens_text(struct arena *arena, struct tokens tokens)
{
	struct text text = text_new(arena);

	add_tokens(&text, tokens);
	return text.bytes;
}

const char *tokens_end(struct tokens tokens)
{
	const struct token *last = tokens.at;

	EACH_TOKEN(token, tokens)
		last = token;
	return last->start + last->length;
}

bool tokens_cover(struct tokens tokens, const char *start, const char *end)
{
	return !tokens_are_empty(tokens) && (uintptr_t)start >= (uintptr_t)tokens.at->start &&
	       (uintptr_t)end <= (uintptr_t)tokens_end(tokens) &&
	       (uintptr_t)start <= (uintptr_t)end;
}
