/*
 * The one lexer. It turns curve text, formulas, path data, source code, stylesheets and Godot's
 * resources into tokens in brackets. Comments are dropped here, so nothing later can mistake one
 * for code.
 */
#ifndef BASE_LEXER_H
#define BASE_LEXER_H

#include <stdint.h>
#include <string.h>

#include "base/error.h"
#include "base/number.h"

enum token_kind {
	/* A word may have hyphens and begin with $, @ or #: ease-in, --gap, $slow, @media, #fff. */
	TOKEN_WORD,
	/* A number includes its sign and its unit: -0.5, 300ms, 1.5f, 50%. */
	TOKEN_NUMBER,
	TOKEN_STRING,
	/* A mark is punctuation or an operator. */
	TOKEN_MARK,
	/* A group is a pair of brackets. The tokens within it follow it in the array. */
	TOKEN_GROUP,
};

struct token {
	const char *start;
	uint32_t length; /* with any quotes or brackets */
	uint32_t inner;	 /* how many tokens lie within it, at any depth */
	uint8_t kind;
	uint8_t comments; /* the syntax whose comments its text has */
	bool follows_space, begins_line;
	bool is_open; /* a group that the text never closes */
	bool is_made; /* it was put in by ease, and does not stand in the user's text */
};

/* A run of tokens within one pair of brackets. */
struct tokens {
	const struct token *at, *end;
};

struct token_list {
	struct token *items;
	size_t count;
};

enum syntax {
	SYNTAX_CODE,
	SYNTAX_NESTING_CODE, /* the same, but its block comments nest */
	SYNTAX_CSS,
	SYNTAX_GODOT,
	SYNTAX_CURVE, /* curve text, which has only block comments */
	/* In these two a number has no unit, and a hyphen is no part of a word. */
	SYNTAX_FORMULA, /* a sign is an operator */
	SYNTAX_PATH,	/* each letter is a word */
};

/*
 * Block comments nest in Kotlin, Swift, Rust and Dart, and not in C or JavaScript. The extension
 * decides. Code that has none, or a NULL path, nests if it closes a comment that is not open.
 */
enum syntax syntax_of_code(const char *path, const char *text);

/* A closing bracket that matches no open one is a mark. Fails only past the limit of nesting. */
bool tokens_read(struct context *context, const char *text, size_t length, enum syntax syntax,
		 struct tokens *tokens);

/* Reads what a string holds, as code. The result is empty if it nests too deeply. */
struct tokens tokens_in_string(struct arena *arena, const struct token *string);

/* A lexer gives the tokens of a long text a few at a time. */
struct lexer {
	const char *at, *end; /* the text that is left, which begins with a token */
	enum syntax syntax, comments;
	bool follows_space, begins_line;
	size_t depth;	    /* how many brackets are open */
	bool follows_value; /* a minus sign that touches a value subtracts */
};

struct lexer lexer_new(const char *text, size_t length, enum syntax syntax);

/*
 * A formula or a path has tokens of its own, whatever text it stands in: `t-1` and `M0` are not
 * words there. This returns a lexer for the text that one or more tokens were read from.
 */
struct lexer lexer_over(struct tokens tokens, enum syntax syntax);

/* Appends the next token, and those within it. Fails only past the limit of nesting. */
bool lexer_take(struct context *context, struct lexer *lexer, struct token_list *list);

/* Reads all that is left. */
bool lexer_finish(struct context *context, struct lexer *lexer, struct tokens *tokens);

static inline struct tokens tokens_of(struct token_list list)
{
	return (struct tokens){ list.items, list.count ? list.items + list.count : list.items };
}

static inline const struct token *token_next(const struct token *token)
{
	return token + 1 + token->inner;
}

#define EACH_TOKEN(token, tokens) \
	for (const struct token *token = (tokens).at; token < (tokens).end; \
	     token = token_next(token))

static inline struct tokens token_inside(const struct token *group)
{
	return (struct tokens){ group + 1, token_next(group) };
}

static inline struct tokens token_alone(const struct token *token)
{
	return (struct tokens){ token, token_next(token) };
}

static inline bool tokens_are_empty(struct tokens tokens)
{
	return tokens.at == tokens.end;
}

/* Returns the first token; or NULL, which passes none of the tests below. */
static inline const struct token *tokens_first(struct tokens tokens)
{
	return tokens.at < tokens.end ? tokens.at : NULL;
}

/* Returns the only token, or NULL if there are more or none. */
static inline const struct token *tokens_only(struct tokens tokens)
{
	const struct token *first = tokens_first(tokens);

	return first && token_next(first) == tokens.end ? first : NULL;
}

/* Takes the first token, or returns NULL. */
static inline const struct token *tokens_take(struct tokens *tokens)
{
	const struct token *first = tokens_first(*tokens);

	tokens->at = first ? token_next(first) : tokens->at;
	return first;
}

static inline bool token_has_kind(const struct token *token, enum token_kind kind)
{
	return token && token->kind == kind;
}

static inline bool token_is_group(const struct token *token, char opener)
{
	return token_has_kind(token, TOKEN_GROUP) && *token->start == opener;
}

/* Returns the bracket that closes a group. */
static inline char token_closer(const struct token *group)
{
	return (char)(*group->start == '(' ? ')' : *group->start == '[' ? ']' : '}');
}

/* These compare a token with choices that are separated by spaces: exactly, or ignoring case. */
bool token_is(const struct token *token, const char *choices);
bool token_is_folded(const struct token *token, const char *choices);

/* Takes the first token if token_is says so. */
bool tokens_accept(struct tokens *tokens, const char *choices);

/* Returns the first token that is one of the choices, or NULL. It does not look into brackets. */
const struct token *tokens_find(struct tokens tokens, const char *choices);

/* Takes the tokens before the first of the choices, or else all, and drops that choice. */
struct tokens tokens_take_until(struct tokens *tokens, const char *choices);

/* Takes a word and the parentheses that touch it, or else one token. */
struct tokens tokens_take_term(struct tokens *tokens);

/* Reads a finite number. Returns the start of its unit, which runs to the token's end; or NULL. */
static inline const char *token_number(const struct token *token, double *value)
{
	return token_has_kind(token, TOKEN_NUMBER) ? number_scan(token->start, value) : NULL;
}

/* Reads a number whose unit is one of `units`, ignoring case. Give "" for a number with none. */
bool token_quantity(const struct token *token, const char *units, double *value);

/* Reads a time, which is a number with the unit s or ms. */
bool token_seconds(const struct token *token, double *seconds);

/* Returns a token's text. A string loses its quotes and the backslashes that escape. */
const char *token_text(struct arena *arena, const struct token *token);

/* Returns the tokens' text, with one space for each run of spaces and comments. */
const char *tokens_text(struct arena *arena, struct tokens tokens);

/* Returns the end of the last token. There must be one. */
const char *tokens_end(struct tokens tokens);

/* Says whether a stretch of any text lies within the text that the tokens were read from. */
bool tokens_cover(struct tokens tokens, const char *start, const char *end);

#endif
