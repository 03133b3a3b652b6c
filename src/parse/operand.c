#include "parse/operand.h"

#include <string.h>

#include "base/limits.h"
#include "parse/pasted.h"
#include "parse/pattern.h"

/* Skips "--easing:" or "animation-timing-function:", as copied with its value from a stylesheet. */
static void skip_property(struct scanner *scanner)
{
	struct scanner ahead = *scanner;
	char word[WORD_SIZE];

	scanner_word(&ahead, word);
	if ((strncmp(word, "--", 2) == 0 || strstr(word, "-timing-function")) &&
	    scanner_accept(&ahead, ':'))
		*scanner = ahead;
}

struct operand operand_from_keyframes(struct parser *parser, const struct keyframes *keyframes)
{
	return (struct operand){ track_from_keyframes(parser->scanner.context->arena, keyframes),
				 .mentions = parser->mentions, .keyframes = *keyframes,
				 .name = "timeline" };
}

/* operand = (timeline | curve) [";"] */
static bool parse_operand(struct parser *parser, const char *source, struct operands *operands)
{
	struct scanner *scanner = &parser->scanner;
	struct arena *arena = scanner->context->arena;
	struct operand operand = { 0 };

	*scanner = scanner_new(scanner->context, source);
	parser->mentions = (struct entries){ 0 };
	skip_property(scanner);
	if (parser_sees_timeline(parser)) {
		if (!parse_timeline(parser, &operand.keyframes))
			return false;
		operand = operand_from_keyframes(parser, &operand.keyframes);
	} else {
		if (!parse_call(parser, &operand.call))
			return false;
		operand.track = track_from_curve(arena, operand.call.curve, operand.call.seconds);
		operand.name = operand.text = call_text(arena, &operand.call);
	}
	scanner_accept(scanner, ';');
	if (*scanner->at)
		return scanner_expected(scanner, operand.text ? "the end of the curve" :
								"a key, or an ending such as O;1");
	operand.mentions = parser->mentions;

	ARENA_APPEND(arena, operands, operand);
	return true;
}

/* What fails leaves no warning, and nothing counted. */
static bool try_operand(struct parser *parser, const char *source, struct operands *operands)
{
	struct context *context = parser->scanner.context;
	size_t warnings = context->warning_count;
	double stored = parser->stored;

	if (parse_operand(parser, source, operands))
		return true;
	context->warning_count = warnings;
	parser->stored = stored;
	parser->checked = (struct tally){ 0 };
	return false;
}

bool operands_parse_pasted(struct parser *parser, const char *text, struct operands *operands)
{
	struct context *context = parser->scanner.context;
	struct paste paste;

	if (strlen(text) > LIMIT_PASTED_BYTES ||
	    !paste_read(context, text, parser->dialect, &paste) || !paste.source.text.length ||
	    strcmp(paste.source.text.bytes, text) == 0)
		return false;
	parser->origin = paste.origin;

	bool read = try_operand(parser, paste.source.text.bytes, operands);

	parser->origin = ORIGIN_TYPED;
	if (!read)
		paste_move_caret(&paste, &context->error);
	return read;
}

bool operands_parse_text(struct parser *parser, const char *text, struct operands *operands)
{
	struct context *context = parser->scanner.context;
	struct scanner scanner = scanner_new(context, text);
	struct entries matches;

	if (!scanner_sees_pattern(&scanner))
		return try_operand(parser, text, operands);
	if (!parse_pattern(&scanner, &matches))
		return false;
	FOR_EACH(const struct entry, entry, matches)
		if (!parse_operand(parser, entry_label(context->arena, entry), operands))
			return false;
	return true;
}

bool operands_parse(struct parser *parser, const char *word, struct operands *operands)
{
	if (*word == '@')
		return operands_parse_file(parser, word, operands);
	return operands_parse_text(parser, word, operands) ||
	       operands_parse_pasted(parser, word, operands);
}

const char *operand_text(struct arena *arena, const struct operand *operand)
{
	if (operand->text)
		return operand->text;

	struct text text = text_new(arena);

	keyframes_add_text(&text, &operand->keyframes);
	return text.bytes;
}
