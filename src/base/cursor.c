#include "base/cursor.h"

struct cursor cursor_new(struct context *context, const char *source, struct tokens tokens)
{
	return (struct cursor){ context, source, tokens,
				.last_end = tokens_are_empty(tokens) ? source : tokens.at->start };
}

bool cursor_finish(struct cursor *cursor, const char *what)
{
	return (!cursor_peek(cursor) && !cursor->after) || cursor_expected(cursor, what);
}

void cursor_skip_to(struct cursor *cursor, const char *end)
{
	while (cursor_peek(cursor) && !cursor->rest.at->is_made && cursor->rest.at->start < end)
		cursor_take(cursor);
}

static bool is_in_name(const struct token *token)
{
	return token && (token->kind <= TOKEN_NUMBER || token_is(token, ". -")) &&
	       !strchr("+$@#", *token->start);
}

struct name cursor_take_name(struct cursor *cursor)
{
	struct name name;
	size_t length = 0;

	for (const struct token *token; (token = cursor_peek(cursor)); cursor_take(cursor)) {
		bool joins = length && (token_is(token, "::") || name.text[length - 1] == ':');
		size_t room = sizeof name.text - 1 - length;

		if (!(is_in_name(token) || (length && token_is(token, "::"))) ||
		    (length && token->begins_line && !joins))
			break;
		if (length && token->follows_space && !joins && room) {
			name.text[length++] = ' ';
			room--;
		}
		room = token->length < room ? token->length : room;
		memcpy(name.text + length, token->start, room);
		length += room;
	}
	name.text[length] = '\0';
	return name;
}

bool cursor_expected(const struct cursor *cursor, const char *what)
{
	struct cursor ahead = *cursor;
	const char *start = cursor_spot(cursor);
	const struct token *token = cursor_take(&ahead);

	if (!token && !cursor->after)
		return cursor_error(cursor, start, "expected %s, but the text ends", what);
	if (text_starts_with(start, "/*"))
		return cursor_error(cursor, start, "this comment is never closed");
	ahead.last_end = start + (token && token->kind != TOKEN_GROUP ? token->length : 1);
	while (is_in_name(token) && is_in_name(cursor_peek(&ahead)) &&
	       ahead.rest.at->start == ahead.last_end)
		cursor_take(&ahead);

	const char *found =
		arena_copy(cursor->context->arena, start, (size_t)(ahead.last_end - start));

	return cursor_error(&ahead, start, "expected %s, not '%s'", what,
			    error_quote(cursor->context, found));
}

bool cursor_expected_number(const struct cursor *cursor, const char *what)
{
	const struct token *token = cursor_peek(cursor);
	double value;
	bool overflows = token_has_kind(token, TOKEN_NUMBER) && !token_number(token, &value);

	return cursor_expected(cursor, overflows ? "a finite number" : what);
}

bool cursor_underline(const struct cursor *cursor, const char *start)
{
	struct error *error = &cursor->context->error;
	uintptr_t from = (uintptr_t)start, to = (uintptr_t)cursor->last_end;

	error->source = cursor->source;
	error->spot = start;
	error->spot_length = to > from ? to - from : 0;
	return false;
}

bool tokens_underline(struct context *context, const char *source, struct tokens tokens)
{
	return !tokens_are_empty(tokens) &&
	       cursor_underline(&(struct cursor){ context, source, .last_end = tokens_end(tokens) },
				tokens.at->start);
}
