/* The entry points for reading a curve, from text or from tokens. */
#include "base/limits.h"
#include "read/curve/rules.h"

/* A timeline may have a million keys, so text is lexed about this many keys at a time. */
enum { BATCH = 256 };

struct batches {
	struct lexer lexer;
	struct token_list tokens;
};

bool parser_has_more(const struct parser *parser)
{
	return parser->batches && parser->cursor.after == parser->batches->lexer.at;
}

/* A batch ends before a key. Other text that is longer than two batches is path data, or wrong. */
bool parser_read_on(struct parser *parser)
{
	struct batches *batches = parser->batches;
	struct cursor *cursor = &parser->cursor;

	if (cursor_peek(cursor) || !parser_has_more(parser))
		return true;

	struct lexer *lexer = &batches->lexer;

	batches->tokens.count = 0;
	for (int i = 0; lexer->at < lexer->end && i < (*lexer->at == '[' ? BATCH : 2 * BATCH); i++)
		if (!lexer_take(parser->context, lexer, &batches->tokens))
			return false;
	cursor->rest = tokens_of(batches->tokens);
	cursor->after = lexer->at < lexer->end ? lexer->at : NULL;
	return true;
}

static bool begin_text(struct parser *parser, const char *text, size_t length)
{
	parser->batches = ARENA_NEW(parser->context->arena, struct batches, 1);
	parser->batches->lexer = lexer_new(text, length, SYNTAX_CURVE);
	parser->cursor = (struct cursor){ parser->context, text, .after = parser->batches->lexer.at,
					  .last_end = text };
	parser->engine = NULL;
	parser->skipped.count = 0;
	return parser_read_on(parser);
}

static void begin_tokens(struct parser *parser, const char *source, struct tokens tokens,
			 const struct dialect *engine)
{
	parser->batches = NULL;
	parser->cursor = cursor_new(parser->context, source, tokens);
	parser->engine = engine;
	parser->skipped.count = 0;
}

void parser_mention(struct parser *parser, const struct entry *entry)
{
	FOR_EACH(const struct entry, known, parser->mentions)
		if (known->family == entry->family && known->direction == entry->direction)
			return;
	ARENA_APPEND(parser->context->arena, &parser->mentions, *entry);
}

bool parser_store(struct parser *parser, const char *start, double count)
{
	parser->stored += count;
	return parser->stored <= LIMIT_KEYS ||
	       cursor_error(&parser->cursor, start,
			    "over the limit of %d keys, stops and table points", LIMIT_KEYS);
}

/* Skips "--easing:" or "animation-timing-function:", as copied with its value from a stylesheet. */
static void skip_property(struct cursor *cursor)
{
	struct cursor ahead = *cursor;
	struct name name = cursor_take_name(&ahead);

	if ((text_starts_with(name.text, "--") || text_ends_with(name.text, "-timing-function")) &&
	    cursor_accept(&ahead, ':'))
		*cursor = ahead;
}

/* track = [property ":"] (timeline | curve) [";"] */
static bool parse_track(struct parser *parser, struct named_track *track)
{
	struct cursor *cursor = &parser->cursor;
	struct arena *arena = parser->context->arena;
	struct keyframes keyframes;

	skip_property(cursor);
	parser->mentions = (struct entries){ 0 };

	struct call *call = cursor_sees_timeline(cursor) ? NULL : ARENA_NEW(arena, struct call, 1);

	if (!(call ? parse_call(parser, call) : parse_timeline(parser, &keyframes)))
		return false;
	*track = call ? named_track_from_call(arena, call) :
			named_track_from_keyframes(arena, &keyframes);
	track->mentions = parser->mentions;
	cursor_accept(cursor, ';');
	return cursor_finish(cursor,
			     call ? "the end of the curve" : "a key, or an ending such as O;1");
}

/* A failure leaves no trace, because the caller may go on to read the text in another way. */
static bool try_track(struct parser *parser, struct named_track *track)
{
	size_t warnings = parser->context->warning_count;
	double stored = parser->stored;

	if (parse_track(parser, track))
		return true;
	parser->context->warning_count = warnings;
	parser->stored = stored;
	parser->checked = (struct string_map){ 0 };
	return false;
}

bool named_track_parse(struct parser *parser, const char *text, struct named_track *track)
{
	return begin_text(parser, text, strlen(text)) && try_track(parser, track);
}

bool named_track_from_tokens(struct parser *parser, const char *source, struct tokens tokens,
			     const struct dialect *engine, struct named_track *track)
{
	begin_tokens(parser, source, tokens, engine);
	return try_track(parser, track);
}

bool arguments_from_tokens(struct parser *parser, const char *source, const struct token *group,
			   const struct family *family, struct call *call)
{
	call->entry = (struct entry){ &builtin_dialect, family };
	begin_tokens(parser, source, token_alone(group), NULL);
	return parse_arguments(&(struct reading){ parser, call, group->start });
}

bool named_tracks_parse(struct parser *parser, const char *text, struct named_tracks *tracks)
{
	struct arena *arena = parser->context->arena;
	struct named_track track;
	struct entries matches;

	if (!begin_text(parser, text, strlen(text)))
		return false;
	if (!cursor_sees_pattern(&parser->cursor)) {
		if (!try_track(parser, &track))
			return false;
		ARENA_APPEND(arena, tracks, track);
		return true;
	}
	if (!parse_pattern(&parser->cursor, &matches))
		return false;
	FOR_EACH(const struct entry, entry, matches) {
		struct call *call = ARENA_NEW(arena, struct call, 1);

		parser->mentions = (struct entries){ 0 };
		if (!parse_call_after_name(parser, text, entry, call))
			return false;
		track = named_track_from_call(arena, call);
		track.mentions = parser->mentions;
		ARENA_APPEND(arena, tracks, track);
	}
	return true;
}

bool tokens_are_pattern(struct tokens tokens)
{
	return cursor_sees_pattern(&(struct cursor){ .rest = tokens });
}

/* A path starts at x = 0, which tells it from a table whose first heading is M1 or the like. */
static bool begins_as_path(const char *text)
{
	double x, y;
	const char *end =
		text_lower(*text) == 'm' ? number_scan(text_skip_blanks(text + 1), &x) : NULL;

	return end && x == 0 && number_scan(end + strspn(end, ", "), &y);
}

bool text_begins_as_curve(struct arena *arena, const char *text)
{
	enum { ENOUGH = 512 };
	struct parser parser = { &(struct context){ arena }, NAN, .skips_guesses = true };
	struct cursor *cursor = &parser.cursor, outer;
	struct entry entry;

	/* This skips the first comments, without measuring all of what may be a huge table. */
	text = lexer_new(text, strnlen(text, LIMIT_LINE_BYTES), SYNTAX_CURVE).at;
	if (begins_as_path(text))
		return true;
	if (!begin_text(&parser, text, strnlen(text, ENOUGH)))
		return false;
	if (!cursor_enter(cursor, '[', &outer))
		return parse_name(&parser, &entry) && cursor_sees(cursor, '(');
	return token_has_kind(cursor_peek(cursor), TOKEN_NUMBER) &&
	       *cursor_take_name(cursor).text && cursor_sees(cursor, ':');
}

static bool parse_whole_interpolation(struct parser *parser, const struct interpolation **found)
{
	return parse_interpolation(parser, found) &&
	       cursor_finish(&parser->cursor, "the end of the easing");
}

bool interpolation_parse(struct parser *parser, const char *text,
			 const struct interpolation **interpolation)
{
	return begin_text(parser, text, strlen(text)) &&
	       parse_whole_interpolation(parser, interpolation);
}

bool interpolation_from_tokens(struct parser *parser, const char *source, struct tokens tokens,
			       const struct dialect *engine,
			       const struct interpolation **interpolation)
{
	begin_tokens(parser, source, tokens, engine);
	return parse_whole_interpolation(parser, interpolation);
}
