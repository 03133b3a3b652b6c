/* Splits text into tokens, and pairs up their brackets. */
#include "base/lexer.h"

#include "base/limits.h"
#include "base/simd.h"

/* The classes of a byte, as bits. A GAP may begin white space, or a comment in some syntax. */
enum { WORD = 1, OPENER = 2, CLOSER = 4, SEPARATOR = 8, QUOTE = 16, GAP = 32 };

#define TEN_WORD_BYTES WORD, WORD, WORD, WORD, WORD, WORD, WORD, WORD, WORD, WORD
#define ALPHABET TEN_WORD_BYTES, TEN_WORD_BYTES, WORD, WORD, WORD, WORD, WORD, WORD

/* clang-format off */
static const uint8_t classes[256] = {
	['0'] = TEN_WORD_BYTES, ['A'] = ALPHABET, ['a'] = ALPHABET, ['_'] = WORD, ['\\'] = WORD,
	['('] = OPENER, ['['] = OPENER, ['{'] = OPENER,
	[')'] = CLOSER, [']'] = CLOSER, ['}'] = CLOSER,
	[','] = SEPARATOR, [':'] = SEPARATOR, [';'] = SEPARATOR | GAP,
	['"'] = QUOTE, ['\''] = QUOTE, ['`'] = QUOTE,
	[' '] = GAP, ['\t'] = GAP, ['\n'] = GAP, ['\v'] = GAP, ['\f'] = GAP, ['\r'] = GAP,
	['/'] = GAP, ['#'] = GAP, ['<'] = GAP, ['-'] = GAP,
	[0xc2] = GAP, /* begins a no-break space */
};
/* clang-format on */

static inline unsigned class_of(char c)
{
	return classes[(unsigned char)c];
}

/* Returns the byte that is this far ahead, or NUL past the end. */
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

static bool sees_lone_hash(const struct lexer *lexer)
{
	return !lexer->at[1] || text_space_length(lexer->at + 1);
}

/* Finds Python's and the shell's comments, and C's #include; but no colour, selector or #define. */
static bool sees_hash_comment(const struct lexer *lexer)
{
	if (*lexer->at != '#' || sees(lexer, "#define"))
		return false;
	return sees_lone_hash(lexer) ||
	       (lexer->begins_line && !memchr(lexer->at, '{', rest_of_line(lexer)));
}

/* Returns what ends the comment that starts here: "" for the line's end, or NULL if none starts. */
static const char *comment_closer(const struct lexer *lexer)
{
	if (lexer->comments >= SYNTAX_CURVE && *lexer->at == '#')
		return lexer->begins_line && !lexer->depth && sees_lone_hash(lexer) ? "" : NULL;
	if (lexer->comments >= SYNTAX_CURVE)
		return sees(lexer, "/*") && strstr(lexer->at + 2, "*/") ? "*/" : NULL;
	if (lexer->comments == SYNTAX_GODOT)
		return *lexer->at == ';' ? "" : NULL;
	if (*lexer->at == '/')
		return sees(lexer, "/*") ? "*/" : sees(lexer, "//") ? "" : NULL;
	if (lexer->comments == SYNTAX_CSS)
		return NULL;
	if (sees(lexer, "<!--"))
		return "-->";
	if (lexer->comments == SYNTAX_NESTING_CODE && (sees(lexer, "#[") || sees(lexer, "#![")))
		return "]"; /* Rust's attributes are passed over like comments */
	return sees(lexer, "-- ") || sees_hash_comment(lexer) ? "" : NULL;
}

/* In code, a block comment that is never closed is not skipped, so that it can be refused. */
static bool skip_comment(struct lexer *lexer, const char *closer)
{
	if (!*closer) {
		lexer->at += rest_of_line(lexer);
		return true;
	}

	const char *start = lexer->at, *opener = *closer == ']' ? "[" : "/*";
	size_t depth = 1;

	for (lexer->at += sees(lexer, "#![") ? 3 : 2; depth && lexer->at < lexer->end;) {
		bool closes = sees(lexer, closer);
		bool opens = lexer->comments == SYNTAX_NESTING_CODE && sees(lexer, opener);

		depth = depth + opens - closes;
		lexer->at += closes || opens ? strlen(closer) : 1;
	}
	if (depth && *start != '<' && lexer->syntax <= SYNTAX_NESTING_CODE)
		lexer->at = start;
	return lexer->at > start;
}

SELDOM_CALLED static void skip_spaces(struct lexer *lexer)
{
	while (lexer->at < lexer->end && class_of(*lexer->at) & GAP) {
		size_t space = text_space_length(lexer->at);
		const char *closer = space ? NULL : comment_closer(lexer);

		if (!space && !closer)
			return;
		lexer->follows_space = true;
		lexer->begins_line |= is_line_break(*lexer->at);
		lexer->at += space;
		if (closer && !skip_comment(lexer, closer))
			return;
	}
}

static inline bool is_in_word(const char *c)
{
	return class_of(*c) & WORD || (*c & 0x80 && !text_space_length(c));
}

static inline bool is_sign(char c)
{
	return c == '-' || c == '+';
}

/* Says whether a sign here is an operator, as in 1-x, and no part of a number or a word. */
static bool sees_operator(const struct lexer *lexer)
{
	return is_sign(*lexer->at) &&
	       (lexer->syntax == SYNTAX_FORMULA || (lexer->follows_value && !lexer->follows_space &&
						    lexer->syntax <= SYNTAX_NESTING_CODE));
}

/*
 * Each measure_ function returns the length of such a token here, or 0. For speed, words and
 * numbers are measured up to the text's NUL, and read_token cuts them off at the lexer's end.
 */

SIMD_INLINE size_t measure_word(const struct lexer *lexer)
{
	const char *c = lexer->at, *end = c;

	if (lexer->syntax == SYNTAX_PATH)
		return text_is_letter(*c);
	if (lexer->syntax == SYNTAX_FORMULA) {
		while (is_in_word(c))
			c++;
		return (size_t)(c - lexer->at);
	}
	if (*c == '-' && lexer->follows_value && !lexer->follows_space &&
	    lexer->syntax != SYNTAX_CSS)
		return 0;
	/* A word may have hyphens anywhere but at its end. */
	for (c += *c == '$' || *c == '@' || *c == '#';; c++) {
		if (*c == '\\' && c[1])
			end = ++c + 1;
		else if (is_in_word(c))
			end = c + 1;
		else if (*c != '-')
			return (size_t)(end - lexer->at);
	}
}

static inline const char *skip_digits(const char *c)
{
	while (text_is_digit(*c))
		c++;
	return c;
}

SIMD_INLINE size_t measure_number(const struct lexer *lexer)
{
	const char *c = lexer->at;

	if (!text_is_digit(*c)) {
		c += is_sign(*c);
		if (!text_is_digit(c[*c == '.']) || sees_operator(lexer))
			return 0;
	}
	c = skip_digits(c);
	if (*c == '.')
		c = skip_digits(c + 1);
	if ((*c == 'e' || *c == 'E') && text_is_digit(c[1 + is_sign(c[1])]))
		c = skip_digits(c + 2);
	if (lexer->syntax < SYNTAX_FORMULA) {
		while (is_in_word(c) && *c != '\\')
			c++;
		c += *c == '%';
	}
	return (size_t)(c - lexer->at);
}

/* A quote that is never closed, such as an apostrophe, is no string. */
SELDOM_CALLED static size_t measure_string(const struct lexer *lexer)
{
	char quote = *lexer->at;
	bool spans_lines = quote == '`' || lexer->syntax >= SYNTAX_GODOT;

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
static inline size_t measure_url(const struct lexer *lexer)
{
	size_t length = strlen("url(");

	if (*lexer->at != 'u' || lexer->syntax != SYNTAX_CSS || !sees(lexer, "url("))
		return 0;
	while (peek(lexer, length) && !strchr(")\"'", peek(lexer, length)))
		length++;
	return peek(lexer, length) == ')' ? length + 1 : 0;
}

/*
 * Measures a regular expression that has a character class, such as /[("]/. It becomes one mark,
 * because the brackets and quotes in such a class have no partners.
 */
static size_t measure_regex(const struct lexer *lexer)
{
	bool has_class = false, is_in_class = false;

	if (*lexer->at != '/' || lexer->syntax != SYNTAX_CODE || lexer->follows_value)
		return 0;
	for (size_t length = 1; peek(lexer, length); length++) {
		char c = peek(lexer, length);

		/* A > before any class shows that the slash is a tag's, as in </b>. */
		if (is_line_break(c) || (c == '>' && !has_class))
			break;
		if (c == '/' && !is_in_class)
			return has_class ? length + 1 : 0;
		is_in_class = c == '[' || (is_in_class && c != ']');
		has_class |= is_in_class;
		length += c == '\\';
	}
	return 0;
}

SELDOM_CALLED static size_t measure_mark(const struct lexer *lexer)
{
	static const char *const long_marks[] = {
		[SYNTAX_CODE] = "... === !== :: => -> == != <= >= && || ?? ?. :=",
		[SYNTAX_CURVE] = "::",
		[SYNTAX_FORMULA] = "=== !== == != <= >= ** -- ++",
		[SYNTAX_PATH] = NULL,
	};
	const char *marks =
		long_marks[lexer->syntax == SYNTAX_NESTING_CODE ? SYNTAX_CODE : lexer->syntax];

	/* Before a number, -- is two signs. */
	if (lexer->syntax == SYNTAX_FORMULA && peek(lexer, 1) == *lexer->at &&
	    sees_operator(lexer) && (text_is_digit(peek(lexer, 2)) || peek(lexer, 2) == '.'))
		return 1;
	/* A comment that is never closed is one mark, for the parser to refuse. */
	if (sees(lexer, "/*"))
		return (size_t)(lexer->end - lexer->at);

	size_t regex = measure_regex(lexer);

	if (regex)
		return regex;
	for (size_t length = 3; marks && length > 1; length--)
		if (peek(lexer, length - 1) && text_is_among(lexer->at, length, marks))
			return length;
	return 1;
}

/* Says what kind of token starts here, and how long it is. */
SIMD_INLINE enum token_kind measure_token(const struct lexer *lexer, size_t *length)
{
	unsigned class = class_of(*lexer->at);

	*length = 1;
	if (class & OPENER)
		return TOKEN_GROUP;
	if (class & CLOSER || (class & SEPARATOR && lexer->at[1] != ':' && lexer->at[1] != '='))
		return TOKEN_MARK;
	if ((*length = measure_number(lexer)))
		return TOKEN_NUMBER;
	if ((*length = class & QUOTE ? measure_string(lexer) : measure_url(lexer)))
		return TOKEN_STRING;
	if ((*length = measure_word(lexer)))
		return TOKEN_WORD;
	*length = measure_mark(lexer);
	return TOKEN_MARK;
}

/* Moves past a token, and any spaces and comments after it. */
static inline void pass(struct lexer *lexer, size_t length, bool is_value)
{
	lexer->at += length;
	lexer->follows_space = lexer->begins_line = false;
	lexer->follows_value = is_value;
	if (class_of(*lexer->at) & GAP)
		skip_spaces(lexer);
}

SIMD_INLINE void read_token(struct lexer *lexer, struct token *token)
{
	size_t length;
	enum token_kind kind = measure_token(lexer, &length);

	if (kind <= TOKEN_NUMBER && length > (size_t)(lexer->end - lexer->at))
		length = (size_t)(lexer->end - lexer->at);
	*token = (struct token){ lexer->at,
				 (uint32_t)length,
				 .kind = (uint8_t)kind,
				 .comments = (uint8_t)lexer->comments,
				 .follows_space = lexer->follows_space,
				 .begins_line = lexer->begins_line };
	lexer->depth += kind == TOKEN_GROUP;
	pass(lexer, length, kind < TOKEN_MARK || class_of(*token->start) & CLOSER);
}

struct lexer lexer_new(const char *text, size_t length, enum syntax syntax)
{
	struct lexer lexer = { text, text + length, syntax, syntax, .begins_line = true };

	skip_spaces(&lexer);
	return lexer;
}

struct lexer lexer_over(struct tokens tokens, enum syntax syntax)
{
	const struct token *last = tokens.at;

	EACH_TOKEN(token, tokens) {
		if (token->is_made || token->start < last->start)
			break;
		last = token;
	}
	return (struct lexer){ tokens.at->start, last->start + last->length, syntax,
			       tokens.at->comments };
}

enum syntax syntax_of_code(const char *path, const char *text)
{
	const char *dot = path ? strrchr(path, '.') : NULL;
	struct lexer lexer = lexer_new(text, strlen(text), SYNTAX_CODE);

	if (dot && !strchr(dot, '/'))
		return text_is_one_of(dot + 1, "kt kts swift rs dart") ? SYNTAX_NESTING_CODE :
									 SYNTAX_CODE;
	for (struct token token; lexer.at < lexer.end; read_token(&lexer, &token))
		if (lexer.follows_space && sees(&lexer, "*/") && !sees(&lexer, "*/*"))
			return SYNTAX_NESTING_CODE;
	return SYNTAX_CODE;
}

bool lexer_take(struct context *context, struct lexer *restrict lexer,
		struct token_list *restrict list)
{
	/* A key, its calls and a formula within them each count their own levels. */
	size_t open[3 * LIMIT_NESTING];
	size_t limit = lexer->syntax >= SYNTAX_CURVE ? COUNT_OF(open) : LIMIT_NESTING;
	char closer = '\0'; /* the bracket that would close the innermost open group */

	do {
		if (closer && (lexer->at >= lexer->end || *lexer->at == closer)) {
			struct token *group = &list->items[open[--lexer->depth]];

			group->is_open = lexer->at >= lexer->end;
			group->length = (uint32_t)(lexer->at - group->start) + !group->is_open;
			group->inner = (uint32_t)(list->count - open[lexer->depth] - 1);
			pass(lexer, !group->is_open, true);
			closer = (char)(lexer->depth ?
						token_closer(&list->items[open[lexer->depth - 1]]) :
						0);
			continue;
		}
		list->items = arena_reserve(context->arena, list->items, list->count + 1,
					    sizeof *list->items);

		struct token *token = &list->items[list->count++];

		read_token(lexer, token);
		if (token->kind != TOKEN_GROUP)
			continue;
		if (lexer->depth > limit)
			return error_usage(context, "over the limit of %d levels of nesting",
					   LIMIT_NESTING);
		open[lexer->depth - 1] = list->count - 1;
		closer = token_closer(token);
	} while (closer);
	return true;
}

bool lexer_finish(struct context *context, struct lexer *lexer, struct tokens *tokens)
{
	struct token_list list = { ARENA_NEW(context->arena, struct token, 1) };

	while (lexer->at < lexer->end)
		if (!lexer_take(context, lexer, &list))
			return false;
	*tokens = tokens_of(list);
	return true;
}

bool tokens_read(struct context *context, const char *text, size_t length, enum syntax syntax,
		 struct tokens *tokens)
{
	struct lexer lexer = lexer_new(text, length, syntax);

	return lexer_finish(context, &lexer, tokens);
}

struct tokens tokens_in_string(struct arena *arena, const struct token *string)
{
	struct tokens tokens = { string, string };

	tokens_read(&(struct context){ arena }, string->start + 1, string->length - 2, SYNTAX_CODE,
		    &tokens);
	return tokens;
}
