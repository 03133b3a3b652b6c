#include "parse/operand.h"

#include <string.h>

#include "base/limits.h"
#include "base/number.h"
#include "dialect/catalogue.h"
#include "parse/input.h"
#include "parse/value.h"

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

/* operand = (timeline | curve) [";"] */
static bool parse_operand(struct parser *parser, const char *source, struct operands *operands)
{
	struct scanner *scanner = &parser->scanner;
	struct arena *arena = scanner->context->arena;
	struct operand operand = { 0 };

	*scanner = scanner_new(scanner->context, source);
	parser->canonical = text_new(arena);
	parser->mentions.count = 0;
	skip_property(scanner);
	if (parser_sees_timeline(parser)) {
		if (!parse_timeline(parser, &operand.track))
			return false;
	} else {
		const struct curve *curve;

		if (!parse_curve(parser, &operand.call, &curve))
			return false;
		operand.track = track_from_curve(curve, operand.call.seconds);
		operand.text = parser->canonical.bytes;
	}
	scanner_accept(scanner, ';');
	if (*scanner->at)
		return scanner_expected(scanner, operand.text ? "the end of the curve" :
								"a key, or an ending such as O;1");
	operand.mentions = parser->mentions;
	operand.written_loop = operand.track.loop;
	operand.written_length = operand.track.length;
	ARENA_APPEND(arena, operands, operand);
	return true;
}

static bool add_entry(struct parser *parser, const struct entry *entry, struct operands *operands)
{
	return parse_operand(parser, entry_label(parser->scanner.context->arena, entry), operands);
}

static bool add_dialect(struct parser *parser, const struct dialect *dialect,
			struct operands *operands)
{
	for (struct entry entry = { dialect }; entry_next(&entry);)
		if (!entry_needs_arguments(&entry) && !add_entry(parser, &entry, operands))
			return false;
	return true;
}

/* pattern = "*" ":" (word | "*") */
static bool parse_across_dialects(struct parser *parser, struct scanner scanner,
				  struct operands *operands)
{
	const char *start = scanner.at;
	bool all = scanner_accept(&scanner, '*');
	size_t count = operands->count;
	char name[WORD_SIZE];
	struct entry model, kin;

	scanner_word(&scanner, name);
	if (*scanner.at || (all && *name))
		return scanner_expected(&scanner, "the end of the pattern");
	if (!all && !catalogue_find_anywhere(name, false, &model)) {
		const char *near = catalogue_suggest(scanner.context->arena, NULL, name);

		scanner_error(&scanner, start, "no curve is named '%s'", name);
		return near && error_hint(scanner.context, "did you mean the name in %s?", near);
	}
	for (size_t i = 0; engines[i]; i++) {
		if (all ? !add_dialect(parser, engines[i], operands) :
			  catalogue_find_kin(&model, engines[i], &kin) &&
				    !add_entry(parser, &kin, operands))
			return false;
	}
	return operands->count > count ||
	       scanner_error(&scanner, start, "no dialect has '%s' without arguments", name);
}

bool operands_parse(struct parser *parser, const char *word, struct operands *operands)
{
	struct context *context = parser->scanner.context;

	if (*word == '@') {
		struct input input;
		char *text;

		if (!input_open(context, word + 1, "a curve", &input) ||
		    !input_read_all(&input, LIMIT_CURVE_BYTES, NULL, NULL, &text))
			return false;
		word = text;
	}

	struct scanner scanner = scanner_new(context, word);
	char prefix[WORD_SIZE];

	if (scanner_accept(&scanner, '*'))
		return scanner_expect(&scanner, ':', "':' and a name, as in *:BackIn") &&
		       parse_across_dialects(parser, scanner, operands);
	scanner_word(&scanner, prefix);
	if (scanner_accept(&scanner, ':') && scanner_accept(&scanner, '*') && !*scanner.at &&
	    catalogue_dialect(prefix))
		return add_dialect(parser, catalogue_dialect(prefix), operands);
	return parse_operand(parser, word, operands);
}

const char *operand_text(struct arena *arena, const struct operand *operand)
{
	if (operand->text)
		return operand->text;

	const struct track *track = &operand->track;
	struct text text = text_new(arena);
	char digits[NUMBER_SIZE];

	FOR_EACH(const struct key, key, track->keys) {
		text_add(&text, "[");
		text_add(&text, number_shortest(digits, key->time));
		text_add(&text, ":");
		value_add_text(&text, track->type, key->value);
		text_add(&text, ":");
		text_add(&text, key->how);
		text_add(&text, "]");
	}
	text_print(&text, "%c;%s", loop_letters[operand->written_loop],
		   number_shortest(digits, operand->written_length));
	return text.bytes;
}

const char *operand_name(const struct operand *operand)
{
	return operand->text ? operand->text : "timeline";
}
