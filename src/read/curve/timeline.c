/* HeroEngine's notation for keyframes, with seconds and splines added. */
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "read/curve/literal.h"
#include "read/curve/parser.h"

/*
 * A way to the next key that has been read before, so that a million keys need not be a million
 * curves.
 */
struct remembered {
	const char *source;
	size_t length;
	const struct interpolation *interpolation;
};

struct timeline {
	struct parser *parser;
	struct keyframes keys;
	double *values;					   /* of each key in turn */
	const struct interpolation *default_interpolation; /* once a key has needed it */

	struct scanner first_bare; /* just past the first time that has no unit and is not 0... */
	const char *first_bare_start; /* ...and its start; or NULL */
	struct remembered hows[256];
};

/* how = [way] */
static bool parse_how(struct timeline *timeline, struct keyframe *key)
{
	struct scanner *scanner = &timeline->parser->scanner;
	struct remembered found = { scanner->at, strcspn(scanner->at, "]") };
	const char *end = found.source + found.length;
	size_t hash = 0;

	if (*scanner->at == ']') {
		if (!timeline->default_interpolation)
			timeline->default_interpolation =
				parser_default_interpolation(timeline->parser);
		key->interpolation = timeline->default_interpolation;
		return true;
	}
	for (const char *c = found.source; c < end; c++)
		hash = hash * 31 + (unsigned char)*c;

	struct remembered *slot = &timeline->hows[hash % COUNT_OF(timeline->hows)];

	if (slot->source && slot->length == found.length &&
	    memcmp(slot->source, found.source, found.length) == 0) {
		found = *slot;
		scanner_advance(scanner, end);
	} else if (!parse_interpolation(timeline->parser, &found.interpolation)) {
		return false;
	} else if (scanner->at == end) {
		*slot = found;
	}
	key->interpolation = found.interpolation;
	return true;
}

static bool parse_key_value(struct timeline *timeline)
{
	struct scanner *scanner = &timeline->parser->scanner;
	struct arena *arena = scanner->context->arena;
	const char *start = scanner->at;
	struct value value;

	if (!parse_value(scanner, false, &value))
		return false;
	if (!timeline->keys.count)
		timeline->keys.type = value.type;
	if (!value_types_match(value.type, timeline->keys.type))
		return scanner_error(scanner, start, "this is %s, but the first key is %s",
				     value_type_name(arena, value.type),
				     value_type_name(arena, timeline->keys.type));

	size_t width = (size_t)value.type.width, used = timeline->keys.count * width;

	timeline->values = arena_reserve(arena, timeline->values, used + width, sizeof(double));
	memcpy(timeline->values + used, value.components, width * sizeof(double));
	return true;
}

static bool refuse_bare_time(struct timeline *timeline)
{
	scanner_error(&timeline->first_bare, timeline->first_bare_start,
		      "this time has no unit, but others have");
	return error_hint(
		timeline->first_bare.context,
		"give every key s or ms, as in [0s:0][0.5s:1]; or none, for shares of the length");
}

/* time = number ["s" | "ms"] */
static bool parse_key_time(struct timeline *timeline, double *time)
{
	struct scanner *scanner = &timeline->parser->scanner;
	const char *start = scanner->at, *end = number_scan_seconds(start, time);
	bool has_unit = end && end[-1] == 's';

	if (!end || text_is_letter(*end)) {
		scanner_number(scanner, "the time of a key", time);
		return error_hint(
			scanner->context,
			"a key is [time:value:how], and its time is like 0.5, 2s or 250ms");
	}
	scanner_advance(scanner, end);
	timeline->keys.in_seconds |= has_unit;
	if (!has_unit && *time != 0 && !timeline->first_bare_start) {
		timeline->first_bare = *scanner;
		timeline->first_bare_start = start;
	}
	if (timeline->keys.in_seconds && timeline->first_bare_start)
		return refuse_bare_time(timeline);
	if (has_unit && *time < 0) {
		scanner_error(scanner, start, "a key's time cannot be negative");
		return error_hint(scanner->context,
				  "start the keys at 0s; --start can look at earlier times");
	}
	if (!has_unit && (*time < 0 || *time > 1)) {
		scanner_error(scanner, start, "a key's time is from 0 to 1, unless it has a unit");
		return error_hint(scanner->context, "write seconds as in [0s:0][2.5s:5], or put "
						    "the length at the end, as in [0:0][1:5]O;2.5");
	}
	if (*scanner->at != ',')
		return true;
	scanner_expected(scanner, "':'");
	return error_hint(scanner->context, "decimals take a point, as in 0.5");
}

/* key = "[" time ":" value [(":" | ";") how] "]" */
static bool parse_key(struct timeline *timeline)
{
	struct scanner *scanner = &timeline->parser->scanner;
	struct keyframe key = { 0 };

	if (!parser_store(timeline->parser, scanner->at, 1) ||
	    !parse_key_time(timeline, &key.time) ||
	    !scanner_expect(scanner, ':', "':' after the key's time") || !parse_key_value(timeline))
		return false;
	if (*scanner->at != ']' && !scanner_accept(scanner, ';') &&
	    !scanner_expect(scanner, ':', "':' or ']' after the key's value"))
		return false;

	const char *how = scanner->at;

	if (!parse_how(timeline, &key))
		return false;
	if (!interpolation_suits(scanner->context, key.interpolation, timeline->keys.type)) {
		scanner_underline(scanner, how);
		return false;
	}
	ARENA_APPEND(scanner->context->arena, &timeline->keys, key);
	return scanner_expect(scanner, ']', "']' to end the key");
}

/* length = number ["s" | "ms"] */
static bool parse_length(struct scanner *scanner, struct keyframes *keyframes)
{
	double last_key = keyframes->in_seconds ? keyframes->length : 0;
	const char *start = scanner->at, *end = number_scan_seconds(start, &keyframes->length);

	if (!end)
		return scanner_expected(scanner, "the length in seconds");
	scanner_advance(scanner, end);
	if (keyframes->length < 0)
		return scanner_error(scanner, start, "a timeline's length cannot be negative");
	if (keyframes->length >= last_key)
		return true;
	scanner_error(scanner, start, "this length ends before the last key, at %.9g s", last_key);
	return error_hint(scanner->context, "leave the length out; --duration makes a timeline "
					    "quicker, and --end cuts it short");
}

/*
 * suffix = [("O" | "L" | "P") ";" length], where after keys in seconds the letter may stand alone
 */
static bool parse_suffix(struct scanner *scanner, struct keyframes *keyframes)
{
	const char *start = scanner->at;

	if (!text_is_letter(*start))
		return true;
	while (loop_letters[keyframes->loop] &&
	       text_lower(loop_letters[keyframes->loop]) != text_lower(*start))
		keyframes->loop++;
	if (!loop_letters[keyframes->loop] || text_is_letter(start[1]))
		return scanner_expected(scanner, "O (once), L (loop) or P (ping-pong)");
	scanner_advance(scanner, start + 1);

	bool has_length = scanner_accept(scanner, ';') && *scanner->at;

	if (!has_length && !keyframes->in_seconds) {
		scanner_error(scanner, start,
			      "the loop letter needs ';' and the length in seconds after it");
		return error_hint(scanner->context,
				  "quote the timeline, or the shell ends the command at ';': "
				  "'[0:0][1:1]%c;1'",
				  *start);
	}
	if (has_length && !parse_length(scanner, keyframes))
		return false;
	return keyframes->length > 0 || keyframes->loop == LOOP_ONCE ||
	       scanner_error(scanner, start, "a loop cannot have length 0");
}

/* The values lie in the order of the text, which makes the sort stable. */
static int compare_keys(const void *left, const void *right)
{
	const struct keyframe *a = left, *b = right;

	if (a->time != b->time)
		return a->time < b->time ? -1 : 1;
	return (a->value > b->value) - (a->value < b->value);
}

/* timeline = key {key} suffix */
bool parse_timeline(struct parser *parser, struct keyframes *keyframes)
{
	struct timeline timeline = { parser };
	struct keyframes *keys = &timeline.keys;
	bool sorted = true;

	while (scanner_accept(&parser->scanner, '['))
		if (!parse_key(&timeline))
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
	return parse_suffix(&parser->scanner, keyframes);
}
