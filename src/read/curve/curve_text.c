#include "read/curve/curve_text.h"

#include <string.h>

#include "base/number.h"
#include "dialect/call.h"
#include "dialect/entry.h"
#include "read/curve/calc.h"
#include "read/curve/literal.h"
#include "read/curve/pattern.h"

/* track = (timeline | curve) [";"] */
static bool parse_track(struct parser *parser, struct named_track *track)
{
	struct scanner *scanner = &parser->scanner;
	struct arena *arena = scanner->context->arena;
	struct call *call = parser_sees_timeline(parser) ? NULL : ARENA_NEW(arena, struct call, 1);
	struct keyframes keyframes;

	parser->mentions = (struct entries){ 0 };
	parser->ignored_duration = NAN;
	if (!(call ? parse_call(parser, call) : parse_timeline(parser, &keyframes)))
		return false;
	*track = call ? named_track_from_call(arena, call) :
			named_track_from_keyframes(arena, &keyframes);
	track->mentions = parser->mentions;
	if (call && !track->has_length)
		track->stated.duration = parser->ignored_duration;
	scanner_accept(scanner, ';');
	return !*scanner->at || scanner_expected(scanner, call ? "the end of the curve" :
								 "a key, or an ending such as O;1");
}

/* Skips "--easing:" or "animation-timing-function:", as copied with its value from a stylesheet. */
static void skip_property(struct scanner *scanner)
{
	struct scanner ahead = *scanner;
	char word[WORD_SIZE];

	scanner_word(&ahead, word);
	if ((text_starts_with(word, "--") || text_ends_with(word, "-timing-function")) &&
	    scanner_accept(&ahead, ':'))
		*scanner = ahead;
}

bool named_track_parse(struct parser *parser, const char *text, struct named_track *track)
{
	struct context *context = parser->scanner.context;
	size_t warnings = context->warning_count;
	double stored = parser->stored;

	parser->scanner = scanner_new(context, text);
	skip_property(&parser->scanner);
	if (parse_track(parser, track))
		return true;
	context->warning_count = warnings;
	parser->stored = stored;
	parser->checked = (struct string_map){ 0 };
	return false;
}

bool parser_sees_pattern(struct context *context, const char *text)
{
	struct scanner scanner = scanner_new(context, text);

	return scanner_sees_pattern(&scanner);
}

static bool add_track(struct parser *parser, const char *text, struct named_tracks *tracks)
{
	struct context *context = parser->scanner.context;
	struct named_track track;

	if (!named_track_parse(parser, text, &track) ||
	    (parser->is_timed && !named_track_take_times(context, &track)))
		return false;
	ARENA_APPEND(context->arena, tracks, track);
	return true;
}

bool named_tracks_parse(struct parser *parser, const char *text, struct named_tracks *tracks)
{
	struct context *context = parser->scanner.context;
	struct scanner scanner = scanner_new(context, text);
	struct entries matches;

	if (!scanner_sees_pattern(&scanner))
		return add_track(parser, text, tracks);
	if (!parse_pattern(&scanner, &matches))
		return false;
	FOR_EACH(const struct entry, entry, matches)
		if (!add_track(parser, entry_label(context->arena, entry), tracks))
			return false;
	return true;
}

bool text_begins_as_curve(struct arena *arena, const char *text)
{
	struct context quiet = { arena };
	struct parser parser = { .scanner = scanner_new(&quiet, text), NAN, .skips_guesses = true };
	struct entry entry;
	double time;

	if (!scanner_accept(&parser.scanner, '['))
		return parse_name(&parser, &entry) && *parser.scanner.at == '(';

	const char *end = number_scan_seconds(parser.scanner.at, &time);

	return end && end[strspn(end, "abcdefghijklmnopqrstuvwxyz ")] == ':';
}

static const char *prefixed(struct arena *arena, struct tokens tokens, const struct dialect *engine)
{
	return text_format(arena, "%s%s%s", engine ? engine->prefix : "", engine ? ":" : "",
			   tokens_text(arena, tokens));
}

bool named_track_from_tokens(struct parser *parser, const char *source, struct tokens tokens,
			     const struct dialect *engine, struct named_track *track)
{
	(void)source;
	return named_track_parse(parser, prefixed(parser->context->arena, tokens, engine), track);
}

bool interpolation_parse(struct parser *parser, const char *text,
			 const struct interpolation **interpolation)
{
	parser->scanner = scanner_new(parser->context, text);
	return parse_interpolation(parser, interpolation) &&
	       (!*parser->scanner.at ||
		scanner_expected(&parser->scanner, "the end of the easing"));
}

bool interpolation_from_tokens(struct parser *parser, const char *source, struct tokens tokens,
			       const struct dialect *engine,
			       const struct interpolation **interpolation)
{
	(void)source;
	return interpolation_parse(parser, prefixed(parser->context->arena, tokens, engine),
				   interpolation);
}

bool value_parse(struct context *context, const char *text, struct value *value)
{
	struct scanner scanner = scanner_new(context, text);

	return parse_value(&scanner, true, value) &&
	       (!*scanner.at || scanner_expected(&scanner, "the end of the value"));
}

bool value_from_tokens(struct context *context, struct tokens tokens, struct value *value)
{
	return value_parse(context, tokens_text(context->arena, tokens), value);
}

bool quantity_from_tokens(struct context *context, struct tokens tokens, struct quantity *quantity)
{
	struct scanner scanner = scanner_new(context, tokens_text(context->arena, tokens));

	return parse_dimension(&scanner, quantity) &&
	       (!*scanner.at || scanner_expected(&scanner, "the end of the number"));
}
