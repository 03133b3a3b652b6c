#include "base/lexer.h"

#include <strings.h>

#include "base/limits.h"
#include "base/number.h"

struct lexer {
	const char *at, *end;
	enum syntax syntax;
	bool follows_space, begins_line;
	bool follows_value; /* so that a minus sign which touches it subtracts */
};

/* The byte so far ahead; NUL past the end. */
static char peek(const struct lexer *lexer, size_t ahead)
{
	return (char)(ahead < (size_t)(lexer->end - lexer->at) ? lexer->at[ahead] : '\0');
}

static bool sees(const struct lexer *lexer, const char *text)
{
	size_t i = 0;

	while (text[i] && text[i] == peek(lexer, i))
		i++;
	return !text[i];
}

static bool is_line_break(char c)
{
	return c == '\n' || c == '\r';
}

static size_t rest_of_line(const struct lexer *lexer)
{
	size_t length = 0;

	while (peek(lexer, length) && !is_line_break(peek(lexer, length)))
		length++;
	return length;
}

/* Python's and the shell's, and C's #include; but not a colour, a selector or #define. */
static bool sees_hash_comment(const struct lexer *lexer)
{
	if (*lexer->at != '#' || sees(lexer, "#define"))
		return false;
	return !peek(lexer, 1) || text_space_length(lexer->at + 1) ||
	       (lexer->begins_line && !memchr(lexer->at, '{', rest_of_line(lexer)));
}

/* What ends the comment that starts here: "" for the line's end. NULL if none starts. */
static const char *comment_closer(const struct lexer *lexer)
{
	if (lexer->syntax == SYNTAX_GODOT)
		return *lexer->at == ';' ? "" : NULL;
	if (*lexer->at == '/')
		return sees(lexer, "/*") ? "*/" : sees(lexer, "//") ? "" : NULL;
	if (lexer->syntax == SYNTAX_CSS)
		return NULL;
	if (sees(lexer, "<!--"))
		return "-->";
	return sees(lexer, "-- ") || sees_hash_comment(lexer) ? "" : NULL;
}

static void skip_comment(struct lexer *lexer, const char *closer)
{
	if (!*closer) {
		lexer->at += rest_of_line(lexer);
		return;
	}
	lexer->at += strlen("/*");
	for (size_t depth = 1; depth && lexer->at < lexer->end;) {
		bool closes = sees(lexer, closer);
		bool opens = lexer->syntax == SYNTAX_NESTING_CODE && sees(lexer, "/*");

		depth = depth + opens - closes;
		lexer->at += closes || opens ? strlen(closer) : 1;
	}
}

static void skip_spaces(struct lexer *lexer)
{
	while (lexer->at < lexer->end) {
		size_t space = text_space_length(lexer->at);
		const char *closer = space ? NULL : comment_closer(lexer);

		if (!space && !closer)
			return;
		lexer->follows_space = true;
		lexer->begins_line |= is_line_break(*lexer->at);
		lexer->at += space;
		if (closer)
			skip_comment(lexer, closer);
	}
}

static bool is_in_word(const struct lexer *lexer, size_t ahead)
{
	char c = peek(lexer, ahead);

	return text_is_letter(c) || text_is_digit(c) || c == '_' || c == '\\' ||
	       (c & 0x80 && !text_space_length(lexer->at + ahead));
}

/* Each of these gives the length of such a token here, or 0. */

static size_t measure_word(const struct lexer *lexer)
{
	size_t length = strchr("$@#", *lexer->at) ? 1 : 0, whole = 0;

	for (;;) {
		while (peek(lexer, length) == '-')
			length++;
		if (!is_in_word(lexer, length))
			return whole;
		while (is_in_word(lexer, length))
			length += peek(lexer, length) == '\\' && peek(lexer, length + 1) ? 2 : 1;
		whole = length;
	}
}

static size_t skip_digits(const struct lexer *lexer, size_t length)
{
	while (text_is_digit(peek(lexer, length)))
		length++;
	return length;
}

static size_t measure_number(const struct lexer *lexer)
{
	size_t length = *lexer->at == '-' || *lexer->at == '+';

	if ((length && lexer->follows_value && !lexer->follows_space &&
	     lexer->syntax != SYNTAX_CSS) ||
	    !text_is_digit(peek(lexer, length + (peek(lexer, length) == '.'))))
		return 0;
	length = skip_digits(lexer, length);
	if (peek(lexer, length) == '.')
		length = skip_digits(lexer, length + 1);
	if (text_lower(peek(lexer, length)) == 'e' && strchr("+-", peek(lexer, length + 1)) &&
	    text_is_digit(peek(lexer, length + 2)))
		length += 2;
	while (is_in_word(lexer, length) && peek(lexer, length) != '\\')
		length++;
	return length + (peek(lexer, length) == '%');
}

/* A quote that is never closed, such as an apostrophe, is no string. */
static size_t measure_string(const struct lexer *lexer)
{
	char quote = *lexer->at;
	bool spans_lines = quote == '`' || lexer->syntax == SYNTAX_GODOT;

	if (quote != '"' && quote != '\'' && quote != '`')
		return 0;
	for (size_t length = 1; peek(lexer, length); length++) {
		if (peek(lexer, length) == quote)
			return length + 1;
		if (is_line_break(peek(lexer, length)) && !spans_lines)
			break;
		length += peek(lexer, length) == '\\';
	}
	return 0;
}

/* CSS's url() needs no quotes, whatever it holds. */
static size_t measure_url(const struct lexer *lexer)
{
	size_t length = strlen("url(");

	if (lexer->syntax != SYNTAX_CSS || !sees(lexer, "url("))
		return 0;
	while (peek(lexer, length) && !strchr(")\"'", peek(lexer, length)))
		length++;
	return peek(lexer, length) == ')' ? length + 1 : 0;
}

static size_t measure_mark(const struct lexer *lexer)
{
	static const char *const long_marks[] = { "...", "===", "!==", "::", "=>", "->", "==", "!=",
						  "<=",	 ">=",	"&&",  "||", "??", "?.", ":=" };

	for (size_t i = 0; lexer->syntax <= SYNTAX_NESTING_CODE && i < COUNT_OF(long_marks); i++)
		if (sees(lexer, long_marks[i]))
			return strlen(long_marks[i]);
	return 1;
}

static struct token read_token(struct lexer *lexer)
{
	static const struct {
		size_t (*measure)(const struct lexer *lexer);
		enum token_kind kind;
	} rules[] = { { measure_url, TOKEN_STRING },
		      { measure_number, TOKEN_NUMBER },
		      { measure_word, TOKEN_WORD },
		      { measure_string, TOKEN_STRING },
		      { measure_mark, TOKEN_MARK } };
	struct token token = { lexer->at, .follows_space = lexer->follows_space,
			       .begins_line = lexer->begins_line };

	for (size_t i = 0; !token.length; i++) {
		token.length = (uint32_t)rules[i].measure(lexer);
		token.kind = (uint8_t)rules[i].kind;
	}
	if (strchr("([{", *token.start))
		token.kind = TOKEN_GROUP;
	lexer->at += token.length;
	lexer->follows_space = lexer->begins_line = false;
	lexer->follows_value = token.kind < TOKEN_MARK || strchr(")]}", *token.start);
	return token;
}

enum syntax syntax_of_code(const char *path, const char *text)
{
	const char *dot = path ? strrchr(path, '.') : NULL;
	struct lexer lexer = { text, text + strlen(text), SYNTAX_CODE, .begins_line = true };

	if (dot && !strchr(dot, '/'))
		return text_is_one_of(dot + 1, "kt kts swift rs dart") ? SYNTAX_NESTING_CODE :
									 SYNTAX_CODE;
	for (skip_spaces(&lexer); lexer.at < lexer.end; skip_spaces(&lexer)) {
		if (lexer.follows_space && sees(&lexer, "*/") && !sees(&lexer, "*/*"))
			return SYNTAX_NESTING_CODE;
		read_token(&lexer);
	}
	return SYNTAX_CODE;
}

static char closer_of(const struct token *group)
{
	return (char)(*group->start == '(' ? ')' : *group->start == '[' ? ']' : '}');
}

bool tokens_read(struct context *context, const char *text, size_t length, enum syntax syntax,
		 struct tokens *tokens)
{
	struct lexer lexer = { text, text + length, syntax, .begins_line = true };
	struct {
		struct token *items;
		size_t count;
	} all = { ARENA_NEW(context->arena, struct token, 1) };
	size_t open[LIMIT_NESTING], depth = 0;

	for (skip_spaces(&lexer); depth || lexer.at < lexer.end; skip_spaces(&lexer)) {
		struct token *group = depth ? &all.items[open[depth - 1]] : NULL;

		if (group && (lexer.at >= lexer.end || *lexer.at == closer_of(group))) {
			group->is_open = lexer.at >= lexer.end;
			if (!group->is_open)
				read_token(&lexer);
			group->length = (uint32_t)(lexer.at - group->start);
			group->inner = (uint32_t)(all.count - open[--depth] - 1);
			continue;
		}
		ARENA_APPEND(context->arena, &all, read_token(&lexer));
		if (all.items[all.count - 1].kind != TOKEN_GROUP)
			continue;
		if (depth == LIMIT_NESTING)
			return error_usage(context, "over the limit of %d levels of nesting",
					   LIMIT_NESTING);
		open[depth++] = all.count - 1;
	}
	*tokens = (struct tokens){ all.items, all.items + all.count };
	return true;
}

struct tokens tokens_in_string(struct arena *arena, const struct token *string)
{
	struct tokens tokens = { string, string };

	tokens_read(&(struct context){ arena }, string->start + 1, string->length - 2, SYNTAX_CODE,
		    &tokens);
	return tokens;
}

bool token_is(const struct token *token, const char *choices)
{
	return token && token->kind != TOKEN_GROUP &&
	       text_is_among(token->start, token->length, choices);
}

static bool is_among_folded(const char *bytes, size_t length, const char *choices)
{
	for (size_t size; *choices; choices += size + (choices[size] == ' ')) {
		size = strcspn(choices, " ");
		if (size == length && strncasecmp(bytes, choices, length) == 0)
			return true;
	}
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

const char *token_number(const struct token *token, double *value)
{
	return token_has_kind(token, TOKEN_NUMBER) ? number_scan(token->start, value) : NULL;
}

bool token_quantity(const struct token *token, const char *units, double *value)
{
	const char *unit = token_number(token, value);
	size_t length = unit ? (size_t)(token->start + token->length - unit) : 0;

	return unit && (*units ? is_among_folded(unit, length, units) : !length);
}

bool token_seconds(const struct token *token, double *seconds)
{
	if (!token_quantity(token, "ms", seconds))
		return token_quantity(token, "s", seconds);
	*seconds /= 1000;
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
			text_append(text, (char[]){ closer_of(token) }, 1);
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
