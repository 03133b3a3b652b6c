/*
 * A parser's place among tokens. It moves along the tokens of one pair of brackets, enters and
 * leaves the groups among them, and knows where to put the caret of an error.
 */
#ifndef BASE_CURSOR_H
#define BASE_CURSOR_H

#include "base/lexer.h"

/* A copy of a cursor can look ahead, or be put back to try again. */
struct cursor {
	struct context *context;
	const char *source; /* the text in which errors are shown, or NULL */
	struct tokens rest;
	const char *after; /* the closing bracket or unread text after `rest`; NULL if text ends */
	const char *last_end; /* where the last token taken from the user's text ends */
};

struct cursor cursor_new(struct context *context, const char *source, struct tokens tokens);

/* Returns the next token, or NULL at the end of the brackets. */
static inline const struct token *cursor_peek(const struct cursor *cursor)
{
	return tokens_first(cursor->rest);
}

/* Returns the place in the text of whatever comes next. */
static inline const char *cursor_spot(const struct cursor *cursor)
{
	return cursor_peek(cursor) ? cursor->rest.at->start :
	       cursor->after	   ? cursor->after :
				     cursor->last_end;
}

static inline const struct token *cursor_take(struct cursor *cursor)
{
	const struct token *token = tokens_take(&cursor->rest);

	if (token && !token->is_made)
		cursor->last_end = token->start + token->length;
	return token;
}

/* Says whether the next token is this mark, or a group that opens with it. */
static inline bool cursor_sees(const struct cursor *cursor, char mark)
{
	const struct token *token = cursor_peek(cursor);

	return token && *token->start == mark && (token->length == 1 || token->kind == TOKEN_GROUP);
}

static inline bool cursor_accept(struct cursor *cursor, char mark)
{
	return cursor_sees(cursor, mark) && cursor_take(cursor);
}

/*
 * Moves into the next token if it is a group with this opening bracket. `outer` receives the place
 * after the group.
 */
static inline bool cursor_enter(struct cursor *cursor, char opener, struct cursor *outer)
{
	if (!cursor_sees(cursor, opener))
		return false;

	const struct token *group = cursor_take(cursor);

	*outer = *cursor;
	cursor->rest = token_inside(group);
	cursor->after = group->is_open ? NULL : group->start + group->length - 1;
	cursor->last_end = group->is_made ? cursor->last_end : group->start + 1;
	return true;
}

/* Takes the tokens that begin before `end`, because another lexer has read that text. */
void cursor_skip_to(struct cursor *cursor, const char *end);

/* A name may be several tokens: Curves.easeIn, QEasingCurve::OutBack, Quartic Ease Out, 5. */
struct name {
	char text[128];
};

/* Takes the name that comes next. Its text is empty if there is none. */
struct name cursor_take_name(struct cursor *cursor);

/* These fail with "expected WHAT", and a caret at what comes next. */
bool cursor_expected(const struct cursor *cursor, const char *what);
bool cursor_expected_number(const struct cursor *cursor, const char *what);

/* Each of the next four fails in that way unless it finds what it is named for. */

static inline bool cursor_expect(struct cursor *cursor, char mark, const char *what)
{
	return cursor_accept(cursor, mark) || cursor_expected(cursor, what);
}

/* Takes a number that has no unit. */
static inline bool cursor_number(struct cursor *cursor, const char *what, double *value)
{
	const struct token *token = cursor_peek(cursor);

	if (token && token_number(token, value) == token->start + token->length)
		return cursor_take(cursor);
	cursor_expected_number(cursor, what);
	return false;
}

/* Passes the closing bracket of the group that cursor_enter entered. */
static inline bool cursor_leave(struct cursor *cursor, const struct cursor *outer, const char *what)
{
	if (cursor_peek(cursor) || !cursor->after)
		return cursor_expected(cursor, what);
	*cursor = *outer;
	return true;
}

/* Requires the end of the text. */
bool cursor_finish(struct cursor *cursor, const char *what);

/* Fails, underlining from `start` to the end of the last token taken. */
#define cursor_error(cursor, start, ...) \
	(error_record((cursor)->context, STATUS_USAGE, __VA_ARGS__), \
	 cursor_underline(cursor, start), error_false())

/* These give the current error a caret, and return false. */
bool cursor_underline(const struct cursor *cursor, const char *start);
bool tokens_underline(struct context *context, const char *source, struct tokens tokens);

#endif
