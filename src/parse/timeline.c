/* HeroEngine's notation for keyframes. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/nearest.h"
#include "base/number.h"
#include "dialect/catalogue.h"
#include "parse/parser.h"
#include "parse/value.h"

/*
 * A way to the next key that has been read before, so that a million keys need not be a million
 * curves.
 */
struct remembered {
	const char *source;
	size_t length;
	const struct way *way;
};

struct timeline {
	struct parser *parser;
	struct keyframes keys;
	double *values; /* of each key in turn */
	struct remembered hows[256];
};

/* The letter that a key's word stands for, if it is a letter, one of HeroEngine's words, or
 * nothing. */
static const char *letter_for(const char *word, char next)
{
	static const char *const words[] = { "Hold", "Smooth", "Twist" };

	if (!word[0])
		return next == ']' ? "L" : NULL;
	for (size_t i = 0; i < COUNT_OF(words); i++)
		if (name_matches_loosely(word, words[i]))
			return words[i];
	return text_is_letter(word[0]) && !word[1] ? word : NULL;
}

/* HeroEngine's page spells out its I and O like this, but as curves they are Geometry Dash's. */
static void warn_of_hero_words(struct context *context, const char *word)
{
	bool is_in = strcasecmp(word, "Ease In") == 0;

	if (is_in || strcasecmp(word, "Ease Out") == 0)
		warning_add(
			context,
			"'%s' is taken as gd:Ease%s; for HeroEngine's, which starts %s, write %s",
			word, is_in ? "In" : "Out", is_in ? "fast" : "slow", is_in ? "I" : "O");
}

static bool parse_letter_or_curve(struct parser *parser, struct remembered *found)
{
	struct scanner *scanner = &parser->scanner, ahead = *scanner;
	struct arena *arena = scanner->context->arena;
	char word[WORD_SIZE];
	struct call call;

	scanner_word(&ahead, word);
	warn_of_hero_words(scanner->context, word);

	const char *letter = letter_for(word, *ahead.at);

	if (letter) {
		if (!catalogue_find(&hero_dialect, letter, &call.entry))
			return scanner_expected(
				scanner, "one of the letters L, H, I, O, S and T, or a curve");
		*scanner = ahead;
		call.curve = call_build_default(arena, &call.entry);
		parser_mention(parser, &call.entry);
	} else if (!parse_call(parser, &call)) {
		return false;
	}
	struct way *way = ARENA_NEW(arena, struct way, 1);

	*way = (struct way){ call.entry.dialect == &hero_dialect ? call.entry.family->aliases :
								   call_text(arena, &call),
			     call.curve };
	found->way = way;
	return true;
}

/* how = [letter | curve] */
static bool parse_how(struct timeline *timeline, struct keyframe *key)
{
	struct scanner *scanner = &timeline->parser->scanner;
	struct remembered found = { scanner->at, strcspn(scanner->at, "]") };
	const char *end = found.source + found.length;
	size_t hash = 0;

	for (const char *c = found.source; c < end; c++)
		hash = hash * 31 + (unsigned char)*c;

	struct remembered *slot = &timeline->hows[hash % COUNT_OF(timeline->hows)];

	if (slot->source && slot->length == found.length &&
	    memcmp(slot->source, found.source, found.length) == 0) {
		found = *slot;
		scanner_advance(scanner, end);
	} else if (!parse_letter_or_curve(timeline->parser, &found)) {
		return false;
	} else if (scanner->at == end) {
		*slot = found;
	}
	key->way = found.way;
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
	if (value.type.kind != timeline->keys.type.kind ||
	    value.type.width != timeline->keys.type.width)
		return scanner_error(scanner, start, "this is %s, but the first key is %s",
				     value_type_name(arena, value.type),
				     value_type_name(arena, timeline->keys.type));

	size_t width = (size_t)value.type.width, used = timeline->keys.count * width;

	timeline->values = arena_reserve(arena, timeline->values, used + width, sizeof(double));
	memcpy(timeline->values + used, value.components, width * sizeof(double));
	return true;
}

/* key = "[" number ":" value [(":" | ";") how] "]" */
static bool parse_key(struct timeline *timeline)
{
	struct scanner *scanner = &timeline->parser->scanner;
	const char *start = scanner->at;
	struct keyframe key = { 0 };

	if (!parser_store(timeline->parser, start, 1) ||
	    !scanner_number(scanner, "the time of a key", &key.time))
		return false;
	if (key.time < 0 || key.time > 1)
		return scanner_error(scanner, start, "a key's time is from 0 to 1") ||
		       error_hint(scanner->context,
				  "the length in seconds goes at the end, as in [0:0][1:5]O;2.5");
	if (*scanner->at == ',')
		return scanner_expected(scanner, "':'") ||
		       error_hint(scanner->context, "decimals take a point, as in 0.5");
	if (!scanner_expect(scanner, ':', "':' after the key's time") || !parse_key_value(timeline))
		return false;
	if (*scanner->at != ']' && !scanner_accept(scanner, ';') &&
	    !scanner_expect(scanner, ':', "':' or ']' after the key's value"))
		return false;
	if (!parse_how(timeline, &key) || !scanner_expect(scanner, ']', "']' to end the key"))
		return false;
	ARENA_APPEND(scanner->context->arena, &timeline->keys, key);
	return true;
}

/* suffix = [("O" | "L" | "P") ";" seconds] */
static bool parse_suffix(struct scanner *scanner, struct keyframes *track)
{
	const char *start = scanner->at;

	if (!text_is_letter(*start))
		return true;
	while (loop_letters[track->loop] &&
	       text_lower(loop_letters[track->loop]) != text_lower(*start))
		track->loop++;
	if (!loop_letters[track->loop] || text_is_letter(start[1]))
		return scanner_expected(scanner, "O (once), L (loop) or P (ping-pong)");
	scanner_advance(scanner, start + 1);
	if (!scanner_accept(scanner, ';') || !*scanner->at)
		return scanner_error(
			       scanner, start,
			       "the loop letter needs ';' and the length in seconds after it") ||
		       error_hint(scanner->context,
				  "quote the timeline, or the shell ends the command at ';': "
				  "'[0:0][1:1]%c;1'",
				  *start);

	const char *seconds = scanner->at, *end = number_scan_seconds(seconds, &track->length);

	if (!end)
		return scanner_expected(scanner, "the length in seconds");
	scanner_advance(scanner, end);
	if (track->length < 0)
		return scanner_error(scanner, seconds, "a timeline's length cannot be negative");
	return track->length > 0 || track->loop == LOOP_ONCE ||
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
	*keyframes = *keys;
	keyframes->length = 1;
	return parse_suffix(&parser->scanner, keyframes);
}
