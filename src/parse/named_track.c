#include "parse/named_track.h"

#include <string.h>

#include "base/number.h"
#include "dialect/call.h"
#include "dialect/entry.h"
#include "parse/pattern.h"

struct named_track named_track_from_keyframes(struct arena *arena,
					      const struct keyframes *keyframes)
{
	return (struct named_track){ track_from_keyframes(arena, keyframes), .name = "timeline",
				     .has_length = keyframes->in_seconds || keyframes->length != 1,
				     .stated = NO_TIMING };
}

static struct named_track from_call(struct arena *arena, const struct call *call)
{
	const char *text = call_text(arena, call);

	return (struct named_track){ track_from_curve(arena, call->curve, call->seconds),
				     call,
				     .name = text,
				     .text = text,
				     .has_length = call->spring.mass > 0,
				     .stated = NO_TIMING };
}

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
	*track = call ? from_call(arena, call) : named_track_from_keyframes(arena, &keyframes);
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
	parser->checked = (struct tally){ 0 };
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

static const struct call *reversed(struct arena *arena, const struct call *call)
{
	struct call *outer = ARENA_NEW(arena, struct call, 1);

	catalogue_find(&builtin_dialect, "reverse", &outer->entry);
	outer->parts[0] = call;
	outer->seconds = call->seconds;
	call_build(arena, outer);
	return outer;
}

bool named_track_take_times(struct context *context, struct named_track *named)
{
	struct timing stated = named->stated;
	struct track *track = &named->track;

	if (stated.doubt)
		return error_usage(context, "the curve's times cannot be read: %s", stated.doubt);
	if (stated.is_reversed && named->call)
		*named = from_call(context->arena, reversed(context->arena, named->call));
	named->stated = NO_TIMING;
	named->has_length |= !isnan(stated.duration);
	track->length = isnan(stated.duration) ? track->length : stated.duration;
	track->delay = isnan(stated.delay) ? track->delay : stated.delay;
	track->loop = stated.loop != LOOP_ONCE && track->length > 0 ? stated.loop : track->loop;
	if (named->text && !isnan(stated.duration))
		named->text = text_format(
			context->arena, "%ss %s%s",
			number_text(context->arena, track->length, NUMBER_PLACES), named->text,
			track->delay > 0 ? text_format(context->arena, " %ss",
						       number_text(context->arena, track->delay,
								   NUMBER_PLACES)) :
					   "");
	return isfinite(track->delay + track_cycle(track)) ||
	       error_usage(context, "the curve's times are not finite");
}

const char *named_track_text(struct arena *arena, const struct named_track *track)
{
	if (track->text)
		return track->text;

	struct text text = text_new(arena);

	keyframes_add_text(&text, track->track.keyframes);
	return text.bytes;
}
