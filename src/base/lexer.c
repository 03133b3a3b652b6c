#include "base/lexer.h"

#include <strings.h>

#include "base/limits.h"
#include "base/number.h"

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
	return sees(lexer, "-- ") || sees_hash_comment(lexer) ? "" : NULL;
}

/* In code, a block comment that is never closed is not skipped, so that it can be refused. */
static bool skip_comment(struct lexer *lexer, const char *closer)
{
	if (!*closer) {
		lexer->at += rest_of_line(lexer);
		return true;
	}

	const char *start = lexer->at;
	size_t depth = 1;

	for (lexer->at += strlen("/*"); depth && lexer->at < lexer->end;) {
		bool closes = sees(lexer, closer);
		bool opens = lexer->comments == SYNTAX_NESTING_CODE && sees(lexer, "/*");

		depth = depth + opens - closes;
		lexer->at += closes || opens ? strlen(closer) : 1;
	}
	if (depth && *start == '/' && lexer->syntax <= SYNTAX_NESTING_CODE)
		lexer->at = start;
	return lexer->at > start;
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
		if (closer && !skip_comment(lexer, closer))
			return;
	}
}

static inline bool is_in_word(const struct lexer *lexer, size_t ahead)
{
	char c = peek(lexer, ahead);

	return text_is_letter(c) || text_is_digit(c) || c == '_' || c == '\\' ||
	       (c & 0x80 && !text_space_length(lexer->at + ahead));
}

/* As in 1-x, where the sign belongs to neither a number nor a word. */
static bool sees_operator(const struct lexer *lexer)
{
	return (*lexer->at == '-' || *lexer->at == '+') &&
	       (lexer->syntax == SYNTAX_FORMULA || (lexer->follows_value && !lexer->follows_space &&
						    lexer->syntax <= SYNTAX_NESTING_CODE));
}

/* Each of these gives the length of such a token here, or 0. */

static size_t measure_word(const struct lexer *lexer)
{
	size_t length = 0, whole = 0;

	if (lexer->syntax == SYNTAX_PATH)
		return text_is_letter(*lexer->at);
	if (lexer->syntax == SYNTAX_FORMULA) {
		while (is_in_word(lexer, length))
			length++;
		return length;
	}
	if (*lexer->at == '-' && lexer->follows_value && !lexer->follows_space &&
	    lexer->syntax != SYNTAX_CSS)
		return 0;
	for (length = *lexer->at == '$' || *lexer->at == '@' || *lexer->at == '#';;
	     whole = length) {
		while (peek(lexer, length) == '-')
			length++;
		if (!is_in_word(lexer, length))
			return whole;
		while (is_in_word(lexer, length))
			length += peek(lexer, length) == '\\' && peek(lexer, length + 1) ? 2 : 1;
	}
}

static size_t skip_digits(const struct lexer *lexer, size_t length)
{
	const char *c = lexer->at + length, *end = lexer->end;

	while (c < end && text_is_digit(*c))
		c++;
	return (size_t)(c - lexer->at);
}

static size_t measure_number(const struct lexer *lexer)
{
	size_t length = *lexer->at == '-' || *lexer->at == '+';

	if (!text_is_digit(peek(lexer, length + (peek(lexer, length) == '.'))) ||
	    sees_operator(lexer))
		return 0;
	length = skip_digits(lexer, length);
	if (peek(lexer, length) == '.')
		length = skip_digits(lexer, length + 1);
	if (text_lower(peek(lexer, length)) == 'e') {
		size_t digits = length + 1;

		digits += peek(lexer, digits) == '-' || peek(lexer, digits) == '+';
		length = text_is_digit(peek(lexer, digits)) ? skip_digits(lexer, digits) : length;
	}
	if (lexer->syntax >= SYNTAX_FORMULA)
		return length;
	while (is_in_word(lexer, length) && peek(lexer, length) != '\\')
		length++;
	return length + (peek(lexer, length) == '%');
}

/* A quote that is never closed, such as an apostrophe, is no string. */
static size_t measure_string(const struct lexer *lexer)
{
	char quote = *lexer->at;
	bool spans_lines = quote == '`' || lexer->syntax >= SYNTAX_GODOT;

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
	if (text_is_digit(peek(lexer, 1)) || text_is_letter(peek(lexer, 1)))
		return 1;
	/* A comment that is never closed is one mark, for the parser to refuse. */
	if (sees(lexer, "/*"))
		return (size_t)(lexer->end - lexer->at);
	for (size_t length = 3; length > 1; length--)
		if (peek(lexer, length - 1) && text_is_among(lexer->at, length, marks))
			return length;
	return 1;
}

static size_t measure_token(const struct lexer *lexer, uint8_t *kind)
{
	size_t length;

	if ((length = measure_number(lexer)))
		*kind = TOKEN_NUMBER;
	else if ((length = measure_url(lexer)) || (length = measure_string(lexer)))
		*kind = TOKEN_STRING;
	else if ((length = measure_word(lexer)))
		*kind = TOKEN_WORD;
	return length ? length : measure_mark(lexer);
}

/* Moves past a token and the spaces after it. Most of a timeline's tokens have none. */
static inline void pass(struct lexer *lexer, size_t length, bool is_value)
{
	lexer->at += length;
	lexer->follows_space = lexer->begins_line = false;
	lexer->follows_value = is_value;
	if (*lexer->at < '0' || *lexer->at == ';' || *lexer->at == '<' || *lexer->at & 0x80)
		skip_spaces(lexer);
}

static inline void read_token(struct lexer *lexer, struct token *token)
{
	char c = *lexer->at;
	bool opens = c == '(' || c == '[' || c == '{', closes = c == ')' || c == ']' || c == '}';

	*token = (struct token){ lexer->at,
				 1,
				 .kind = opens ? TOKEN_GROUP : TOKEN_MARK,
				 .comments = (uint8_t)lexer->comments,
				 .follows_space = lexer->follows_space,
				 .begins_line = lexer->begins_line };
	bool is_lone_colon = c == ':' && peek(lexer, 1) != ':' && peek(lexer, 1) != '=';

	if (!opens && !closes && c != ',' && !is_lone_colon)
		token->length = (uint32_t)measure_token(lexer, &token->kind);
	lexer->depth += opens;
	pass(lexer, token->length, token->kind < TOKEN_MARK || closes);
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

static char closer_of(const struct token *group)
{
	return (char)(*group->start == '(' ? ')' : *group->start == '[' ? ']' : '}');
}

bool lexer_take(struct context *context, struct lexer *lexer, struct token_list *list)
{
	/* A key, its calls and a formula within them each count their own levels. */
	size_t open[3 * LIMIT_NESTING];
	size_t limit = lexer->syntax >= SYNTAX_CURVE ? COUNT_OF(open) : LIMIT_NESTING;
	char closer = '\0'; /* of the innermost group that is open */

	do {
		if (closer && (lexer->at >= lexer->end || *lexer->at == closer)) {
			struct token *group = &list->items[open[--lexer->depth]];

			group->is_open = lexer->at >= lexer->end;
			group->length = (uint32_t)(lexer->at - group->start) + !group->is_open;
			group->inner = (uint32_t)(list->count - open[lexer->depth] - 1);
			pass(lexer, !group->is_open, true);
			closer = (char)(lexer->depth ?
						closer_of(&list->items[open[lexer->depth - 1]]) :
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
		closer = closer_of(token);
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

bool tokens_cover(struct tokens tokens, const char *start, const char *end)
{
	return !tokens_are_empty(tokens) && (uintptr_t)start >= (uintptr_t)tokens.at->start &&
	       (uintptr_t)end <= (uintptr_t)tokens_end(tokens) &&
	       (uintptr_t)start <= (uintptr_t)end;
}
