/* Reads a timeline, which is HeroEngine's notation for keys with seconds and splines added. */
#include <stdlib.h>

#include "base/number.h"
#include "read/curve/rules.h"

/* Interpolations are remembered by their text, so that a million keys can share one curve. */
struct remembered {
	const char *source;
	size_t length;
	const struct interpolation *interpolation;
};

struct timeline {
	struct parser *parser;
	struct keyframes keys;
	double *values;					   /* the components of each key in turn */
	const struct interpolation *default_interpolation; /* once a key has needed it */

	struct cursor first_bare; /* just past the first time that has no unit and is not 0... */
	const char *first_bare_start; /* ...and its start; or NULL */
	struct remembered remembered[256];
};

bool cursor_sees_timeline(const struct cursor *cursor)
{
	return cursor_sees(cursor, '[') && (tokens_find(token_inside(cursor->rest.at), ":") ||
					    !tokens_find(token_inside(cursor->rest.at), ","));
}

/* Reads the rest of a key, which is an interpolation or nothing. */
static bool parse_key_interpolation(struct timeline *timeline, struct keyframe *key)
{
	struct parser *parser = timeline->parser;
	struct cursor *cursor = &parser->cursor;

	if (!cursor_peek(cursor) && cursor->after) {
		if (!timeline->default_interpolation)
			timeline->default_interpolation = parser_default_interpolation(parser);
		key->interpolation = timeline->default_interpolation;
		return true;
	}
	if (!cursor->after || cursor->rest.at->is_made)
		return parse_interpolation(parser, &key->interpolation);

	const char *end = cursor->after;
	struct remembered found = { cursor_spot(cursor), (size_t)(end - cursor_spot(cursor)) };
	size_t hash = 0;

	for (const char *c = found.source; c < end; c++)
		hash = hash * 31 + (unsigned char)*c;

	struct remembered *slot = &timeline->remembered[hash % COUNT_OF(timeline->remembered)];

	if (slot->source && slot->length == found.length &&
	    memcmp(slot->source, found.source, found.length) == 0) {
		found = *slot;
		while (cursor_take(cursor))
			continue;
	} else if (!parse_interpolation(parser, &found.interpolation)) {
		return false;
	} else if (!cursor_peek(cursor)) {
		*slot = found;
	}
	key->interpolation = found.interpolation;
	return true;
}

static bool parse_key_value(struct timeline *timeline)
{
	struct cursor *cursor = &timeline->parser->cursor;
	struct arena *arena = cursor->context->arena;
	const char *start = cursor_spot(cursor);
	struct value value;

	if (!parse_value(cursor, false, &value))
		return false;
	if (!timeline->keys.count)
		timeline->keys.type = value.type;
	if (!value_types_match(value.type, timeline->keys.type))
		return cursor_error(cursor, start, "this is %s, but the first key is %s",
				    value_type_name(arena, value.type),
				    value_type_name(arena, timeline->keys.type));

	size_t width = (size_t)value.type.width, used = timeline->keys.count * width;

	timeline->values = arena_reserve(arena, timeline->values, used + width, sizeof(double));
	memcpy(timeline->values + used, value.components, width * sizeof(double));
	return true;
}

static bool refuse_bare_time(struct timeline *timeline)
{
	cursor_error(&timeline->first_bare, timeline->first_bare_start,
		     "this time has no unit, but others have");
	return error_hint(timeline->first_bare.context,
			  "give every time a unit, as in [0s:0][0.5s:1]; or give none, and they "
			  "are fractions of the length");
}

/* time = ["+"] number ["s" | "ms"], where + counts from the key before it in the text */
static bool parse_key_time(struct timeline *timeline, double *time)
{
	struct cursor *cursor = &timeline->parser->cursor;
	const char *start = cursor_spot(cursor);
	bool has_unit = token_seconds(cursor_peek(cursor), time) && cursor_take(cursor);

	if (!has_unit && !cursor_number(cursor, "the time of a key", time))
		return error_hint(cursor->context, "a key is [time:value:interpolation], and its "
						   "time is like 0.5, 2s or 250ms");
	timeline->keys.in_seconds |= has_unit;
	if (!has_unit && *time != 0 && !timeline->first_bare_start) {
		timeline->first_bare = *cursor;
		timeline->first_bare_start = start;
	}
	if (timeline->keys.in_seconds && timeline->first_bare_start)
		return refuse_bare_time(timeline);
	if (start && *start == '+' && timeline->keys.count)
		*time = number_add_decimals(timeline->keys.items[timeline->keys.count - 1].time,
					    *time);
	if (!isfinite(*time))
		return cursor_error(cursor, start, "this time is too large");
	if (has_unit && *time < 0) {
		cursor_error(cursor, start, "a key's time cannot be negative");
		return error_hint(cursor->context,
				  "start the keys at 0s; --start can look at earlier times");
	}
	if (!has_unit && (*time < 0 || *time > 1)) {
		cursor_error(cursor, start, "a key's time is from 0 to 1, unless it has a unit");
		return error_hint(cursor->context, "write seconds as in [0s:0][2.5s:5], or put "
						   "the length at the end, as in [0:0][1:5]O;2.5");
	}
	if (!cursor_sees(cursor, ','))
		return true;
	cursor_expected(cursor, "':'");
	return error_hint(cursor->context, "decimals take a point, as in 0.5");
}

/* key = "[" time ":" value [(":" | ";") [interpolation]] "]" */
static bool parse_key(struct timeline *timeline)
{
	struct cursor *cursor = &timeline->parser->cursor, outer;
	struct keyframe key = { 0 };

	cursor_enter(cursor, '[', &outer);
	if (!parser_store(timeline->parser, cursor_spot(cursor), 1) ||
	    !parse_key_time(timeline, &key.time) ||
	    !cursor_expect(cursor, ':', "':' after the key's time") || !parse_key_value(timeline))
		return false;
	if ((cursor_peek(cursor) || !cursor->after) && !cursor_accept(cursor, ';') &&
	    !cursor_expect(cursor, ':', "':' or ']' after the key's value"))
		return false;

	const char *start = cursor_spot(cursor);

	if (!parse_key_interpolation(timeline, &key))
		return false;
	if (!interpolation_suits(cursor->context, key.interpolation, timeline->keys.type))
		return cursor_underline(cursor, start);
	ARENA_APPEND(cursor->context->arena, &timeline->keys, key);
	return cursor_leave(cursor, &outer, "']' to end the key");
}

/* seconds = number ["s" | "ms"] */
static bool parse_seconds(struct cursor *cursor, const char *what, double *seconds)
{
	return (token_seconds(cursor_peek(cursor), seconds) && cursor_take(cursor)) ||
	       cursor_number(cursor, what, seconds);
}

static bool parse_length(struct cursor *cursor, struct keyframes *keyframes)
{
	double last_key = keyframes->in_seconds ? keyframes->length : 0;
	const char *start = cursor_spot(cursor);

	if (!parse_seconds(cursor, "the length in seconds", &keyframes->length))
		return false;
	if (keyframes->length < 0)
		return cursor_error(cursor, start, "a timeline's length cannot be negative");
	if (keyframes->length >= last_key)
		return true;
	cursor_error(cursor, start, "this length ends before the last key, at %.9g s", last_key);
	return error_hint(cursor->context, "leave the length out; --duration makes a timeline "
					   "quicker, and --end cuts it short");
}

/* settings = {";" ("passes" "=" number | "delay" "=" seconds)} */
static bool parse_settings(struct cursor *cursor, struct keyframes *keyframes)
{
	bool given[2] = { false };

	for (struct cursor ahead = *cursor; cursor_accept(&ahead, ';') && cursor_peek(&ahead);
	     *cursor = ahead) {
		const struct token *name = cursor_peek(&ahead);
		bool is_delay = token_is_folded(name, "delay");

		if (!is_delay && !token_is_folded(name, "passes"))
			return cursor_expected(&ahead, "passes= or delay=");
		cursor_take(&ahead);
		if (given[is_delay])
			return cursor_error(&ahead, name->start, "this is given twice");
		given[is_delay] = true;
		if (!cursor_expect(&ahead, '=', "'='") ||
		    !(is_delay ? parse_seconds(&ahead, "the delay in seconds", &keyframes->delay) :
				 cursor_number(&ahead, "the number of passes", &keyframes->passes)))
			return false;
		if (!is_delay && keyframes->passes <= 0)
			return cursor_error(&ahead, name->start, "passes must be above 0");
		if (!is_delay && keyframes->loop == LOOP_ONCE)
			return cursor_error(&ahead, name->start,
					    "passes needs the letter L or P, since O plays once");
	}
	return true;
}

/*
 * ending = [("O" | "L" | "P") ";" seconds] settings; after keys in seconds, the length is optional
 */
static bool parse_ending(struct cursor *cursor, struct keyframes *keyframes)
{
	const char *start = cursor_spot(cursor);
	struct cursor ahead = *cursor;

	if (cursor_accept(&ahead, ';') && token_is_folded(cursor_peek(&ahead), "passes delay"))
		return parse_settings(cursor, keyframes);
	if (!token_has_kind(cursor_peek(cursor), TOKEN_WORD) || !text_is_letter(*start))
		return true;
	while (loop_letters[keyframes->loop] &&
	       text_lower(loop_letters[keyframes->loop]) != text_lower(*start))
		keyframes->loop++;
	if (!loop_letters[keyframes->loop] || cursor->rest.at->length > 1)
		return cursor_expected(cursor, "O (once), L (loop) or P (ping-pong)");
	cursor_take(cursor);
	ahead = *cursor;
	if (cursor_accept(&ahead, ';') && cursor_peek(&ahead) &&
	    !token_is_folded(cursor_peek(&ahead), "passes delay")) {
		*cursor = ahead;
		if (!parse_length(cursor, keyframes))
			return false;
	} else if (!keyframes->in_seconds) {
		cursor_error(&ahead, start,
			     "the loop letter needs ';' and the length in seconds after it");
		return error_hint(cursor->context,
				  "quote the timeline, or the shell ends the command at ';': "
				  "'[0:0][1:1]%c;1'",
				  *start);
	}
	if (keyframes->length == 0 && keyframes->loop != LOOP_ONCE)
		return cursor_error(cursor, start, "a loop cannot have length 0");
	return parse_settings(cursor, keyframes);
}

/* The values lie in the order of the text, which makes the sort stable. */
static int compare_keys(const void *left, const void *right)
{
	const struct keyframe *a = left, *b = right;

	if (a->time != b->time)
		return a->time < b->time ? -1 : 1;
	return (a->value > b->value) - (a->value < b->value);
}

/* timeline = key {key} ending */
bool parse_timeline(struct parser *parser, struct keyframes *keyframes)
{
	struct timeline timeline = { parser };
	struct keyframes *keys = &timeline.keys;
	bool sorted = true;

	parser->engine = NULL;
	while (cursor_sees(&parser->cursor, '['))
		if (!parse_key(&timeline) || !parser_read_on(parser))
			return false;
	for (size_t i = 0; i < keys->count; i++) {
		keys->items[i].value = timeline.values + i * (size_t)keys->type.width;
		sorted = sorted && (i == 0 || keys->items[i - 1].time <= keys->items[i].time);
	}
	if (!sorted)
		qsort(keys->items, keys->count, sizeof *keys->items, compare_keys);
	for (size_t i = 0; i + 1 < keys->count; i++)
		parser->interp_was_used |= keys->items[i].interpolation == parser->interp;
	*keyframes = *keys;
	keyframes->length = keys->in_seconds ? keys->items[keys->count - 1].time : 1;
	return parse_ending(&parser->cursor, keyframes);
}
