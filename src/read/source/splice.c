/*
 * Turns a finding into the tokens of a curve. The user's tokens are spliced into the template of
 * its idiom, and keep their places in the user's text, so that errors can point there.
 */
#include <assert.h>

#include "read/source/search.h"

struct splicer {
	struct search *search;
	const struct string_map *constants; /* NULL within a string */
	struct token_list out;
	size_t last; /* the position, from 1, of the last token in the current brackets; or 0 */
	bool has_underscores;
	bool follows_space; /* for the next token that is added */
	int depth;
};

/* Adds the user's tokens or, if `holes` is given, those of a template. */
static void splice(struct splicer *splicer, struct tokens tokens, const struct hole *holes);

static bool ends_in_comma(const struct splicer *splicer)
{
	return splicer->last && token_is(&splicer->out.items[splicer->last - 1], ",");
}

/* A comma is dropped at the start of a list, and where an argument has been left out. */
static void add(struct splicer *splicer, struct token token)
{
	if (token.kind == TOKEN_MARK && token_is(&token, ",") &&
	    (!splicer->last || ends_in_comma(splicer)))
		return;
	token.follows_space = splicer->follows_space;
	token.begins_line = splicer->follows_space = false;
	ARENA_APPEND(splicer->search->arena, &splicer->out, token);
	splicer->last = splicer->out.count;
}

/* Lexes some text as curve text, and adds its tokens unchanged. */
static void add_text(struct splicer *splicer, const char *text, size_t length, bool is_made)
{
	struct tokens tokens = { 0 };
	size_t count = splicer->out.count;

	tokens_read(&(struct context){ splicer->search->arena }, text, length, SYNTAX_CURVE,
		    &tokens);
	EACH_TOKEN(token, tokens) {
		splicer->follows_space |= token > tokens.at && token->follows_space;
		add(splicer, *token);
		for (uint32_t i = 1; i <= token->inner; i++)
			ARENA_APPEND(splicer->search->arena, &splicer->out, token[i]);
	}
	for (size_t i = count; i < splicer->out.count; i++)
		splicer->out.items[i].is_made = is_made;
}

/* Adds a token, without the quotes of a string, the f of 1.5f or the trailing comma of a list. */
static void add_token(struct splicer *splicer, const struct token *token, const struct hole *holes)
{
	struct token copy = *token;
	double number;

	copy.is_made = holes;
	if (token->kind == TOKEN_STRING) {
		add_text(splicer, token->start + 1, token->length - 2, false);
		return;
	}
	if (token_quantity(token, "f d f32 f64 _f32 _f64", &number))
		copy.length = (uint32_t)(token_number(token, &number) - token->start);
	add(splicer, copy);
	if (token->kind != TOKEN_GROUP)
		return;

	size_t group = splicer->last;

	assert(splicer->out.items); /* the group has just been added */
	splicer->last = 0;
	splice(splicer, token_inside(token), holes);
	splicer->out.count -= ends_in_comma(splicer);
	splicer->out.items[group - 1].inner = (uint32_t)(splicer->out.count - group);
	splicer->last = group;
}

/* Fills a word such as $1, which may go on with more of a name or a unit, as $1Quad and $1ms do. */
static void add_hole(struct splicer *splicer, const struct token *word, struct hole hole)
{
	struct arena *arena = splicer->search->arena;

	if (word->length == 2 && !hole.part && !splicer->has_underscores) {
		splice(splicer, hole.tokens, NULL);
	} else if (word->length == 2 && !splicer->has_underscores) {
		add_text(splicer, hole.part, hole.length, false);
	} else {
		char *joined = text_format(arena, "%s%.*s", hole_text(arena, hole),
					   (int)word->length - 2, word->start + 2);

		for (char *c = joined; splicer->has_underscores && (c = strchr(c, '_'));)
			*c = ' ';
		add_text(splicer, joined, strlen(joined), true);
	}
}

static const struct hole *hole_of(const struct token *token, const struct hole *holes)
{
	return token && *token->start == '$' ? &holes[token->start[1] - '0'] : NULL;
}

/* Takes the next part of a template. An argument like period=$3 is dropped if its hole is empty. */
static void splice_from_template(struct splicer *splicer, struct tokens *template,
				 const struct hole *holes)
{
	const struct token *token = tokens_take(template);
	struct tokens ahead = *template;
	const struct hole *value =
		tokens_accept(&ahead, "=") ? hole_of(tokens_take(&ahead), holes) : NULL;

	if (value && hole_is_empty(*value))
		*template = ahead;
	else if (hole_of(token, holes))
		add_hole(splicer, token, *hole_of(token, holes));
	else
		add_token(splicer, token, holes);
}

static void add_template(struct splicer *splicer, const char *template, const struct hole *holes)
{
	struct tokens tokens = { 0 };

	tokens_read(&(struct context){ splicer->search->arena }, template, strlen(template),
		    SYNTAX_CURVE, &tokens);
	splice(splicer, tokens, holes);
}

/* Takes the name of a constant and adds its value, unless the name is a key or is called. */
static bool splice_constant(struct splicer *splicer, struct tokens *tokens)
{
	struct tokens rest = *tokens, name = tokens_take_name(&rest);
	const struct tokens *value =
		constant_find(splicer->search->arena, splicer->constants, name);

	if (!value || !(tokens_are_empty(rest) || token_is(rest.at, ",")))
		return false;
	splicer->search->work += value->end - value->at;
	splice(splicer, *value, NULL);
	*tokens = rest;
	return true;
}

static void splice(struct splicer *splicer, struct tokens tokens, const struct hole *holes)
{
	struct search *search = splicer->search;
	const struct token *first = tokens.at, *before = NULL;
	struct match match;

	search->work += !holes && ++splicer->depth > LIMIT_NESTING ? LIMIT_PASTED_WORK : 0;
	while (!tokens_are_empty(tokens) && !search_is_over_limit(search)) {
		bool is_member = token_is(before, ". ::");

		splicer->follows_space |= tokens.at > first && tokens.at->follows_space &&
					  !is_member && !token_is(tokens.at, ". ,");
		if (holes) {
			splice_from_template(splicer, &tokens, holes);
		} else if (!is_member && idiom_find(search, NULL, IDIOM_PART, tokens, &match)) {
			search_note_match(search, &match);
			add_template(splicer, match.idiom->result, match.holes);
			tokens.at = match.holes[HOLE_WHOLE].tokens.end;
			before = NULL;
		} else if (is_member || !splice_constant(splicer, &tokens)) {
			before = tokens_take(&tokens);
			add_token(splicer, before, NULL);
			if (before->kind == TOKEN_WORD)
				tokens_skip_generics(&tokens);
		}
	}
	splicer->depth -= !holes;
}

struct tokens finding_tokens(struct search *search, const struct finding *finding)
{
	const struct idiom *idiom = finding->match.idiom;
	struct splicer splicer = { search, finding->is_quoted ? NULL : search->constants,
				   .has_underscores = idiom && idiom->has_underscores };

	add_template(&splicer, finding->template, finding->match.holes);
	splicer.out.count -= ends_in_comma(&splicer);
	return tokens_of(splicer.out);
}
