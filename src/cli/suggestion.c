#include "cli/suggestion.h"

#include <string.h>

#include "base/nearest.h"
#include "base/number.h"
#include "cli/read.h"
#include "output/gnuplot.h"
#include "output/table.h"
#include "parse/operand.h"

static bool is_number(const char *word, double *number)
{
	const char *end = number_scan(word, number);

	return end && !*end;
}

/* Tries the word as a curve on the side. */
static bool is_curve(const char *word, bool *has_rate)
{
	struct arena scratch = { 0 };
	struct parser parser = { .scanner.context = &(struct context){ &scratch }, .rate = 2 };
	bool parsed = *word == '@' || operands_parse(&parser, word, &(struct operands){ 0 });

	arena_clear(&scratch);
	*has_rate = *has_rate || parser.rate_was_used;
	return parsed;
}

/*
 * The words as curves, with bare numbers taken for a rate, a count or times, and a file's name for
 * the output. NULL if they are not.
 */
static const char *correct(const struct invocation *invocation, const char *command,
			   char *const *words, size_t count)
{
	struct arena *arena = invocation->context->arena;
	struct text line = text_new(arena);
	bool wants_rate = false, wants_count = strcmp(command, "sample") == 0;

	for (size_t i = 0; i < count; i++) {
		double number;

		if (i > 0 && (canvas_for_path(words[i]) || format_for_path(words[i]))) {
			text_add(&line, " -o");
		} else if (i == 0 || !is_number(words[i], &number)) {
			if (!is_curve(words[i], &wants_rate))
				return NULL;
		} else if (wants_rate && !invocation->values[OPTION_RATE] &&
			   (number <= 20 || i + 1 < count)) {
			text_add(&line, " --rate");
			wants_rate = false;
		} else if (wants_count && number >= 2 && number == floor(number)) {
			text_add(&line, " -n");
			wants_count = false;
		} else if (wants_count || strcmp(command, "eval") == 0) {
			command = "eval";
			wants_count = false;
		} else {
			return NULL;
		}
		text_print(&line, " %s", text_for_shell(arena, words[i]));
	}
	return text_format(arena, "ease %s%s%s", command, line.bytes,
			   invocation_options_text(invocation, 0));
}

bool suggest_command(struct invocation *invocation, const struct command *const *commands)
{
	struct context *context = invocation->context;
	char *const *words = invocation->operands;
	size_t count = invocation->operand_count;
	struct nearest nearest = { context->arena, words[0] };
	const char *line = correct(invocation, "sample", words, count);

	for (; *commands; commands++)
		nearest_offer(&nearest, (*commands)->name, (*commands)->name);
	if (!line && count > 1)
		line = correct(invocation, nearest.count ? nearest.names[0] : "sample", words + 1,
			       count - 1);
	error_usage(context, "there is no command '%s'", error_quote(context, words[0]));
	if (line)
		return error_hint(context, "did you mean: %s", line);
	if (nearest.count)
		return error_hint(context, "did you mean %s?", nearest_list(&nearest));
	if (strcmp(words[0], "timeline") == 0)
		return error_hint(
			context,
			"a timeline stands wherever a curve does: ease sample '[0:0:L][1:1:L]O;1'");
	return error_hint(context, "'ease --help' lists the commands");
}

void suggest_options(struct invocation *invocation)
{
	bool has_stray = false;
	double number;

	for (size_t i = 1; i < invocation->operand_count; i++) {
		const char *word = invocation->operands[i];

		has_stray = has_stray || is_number(word, &number) ||
			    (*word != '@' && (canvas_for_path(word) || format_for_path(word)));
	}

	const char *line = has_stray ? correct(invocation, invocation->command->name,
					       invocation->operands, invocation->operand_count) :
				       NULL;

	if (line)
		error_hint(invocation->context, "did you mean: %s", line);
}

void suggest_calls_for_rates(struct invocation *invocation)
{
	struct arena *arena = invocation->context->arena;
	struct strings rates = read_list(invocation, OPTION_RATE);
	struct text line = text_new(arena);
	const char *curve = invocation->operands[0];
	bool has_rate = false;

	/* "0,5" is more likely one rate with a decimal comma. */
	if (rates.count < 2 || strcmp(rates.items[0], "0") == 0 || !is_curve(curve, &has_rate) ||
	    !has_rate)
		return;
	FOR_EACH(const char *, rate, rates) {
		const char *call = text_format(arena, "%s(%s)", curve, *rate);

		if (!is_curve(call, &has_rate))
			return;
		text_print(&line, " %s", text_for_shell(arena, call));
	}
	for (size_t i = 1; i < invocation->operand_count; i++)
		text_print(&line, " %s", text_for_shell(arena, invocation->operands[i]));
	error_hint(invocation->context, "give each rate a call of its own: ease %s%s%s",
		   invocation->command->takes == TAKES_CURVES ? invocation->command->name :
								"sample",
		   line.bytes, invocation_options_text(invocation, OPT(RATE)));
}
