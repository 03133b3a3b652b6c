/* Hints that give the command line which a user probably meant. */
#include <string.h>

#include "base/nearest.h"
#include "base/number.h"
#include "base/quote.h"
#include "cli/command.h"
#include "cli/option_values.h"
#include "read/operands.h"
#include "write/formats.h"

enum { HIGHEST_USUAL_RATE = 20 }; /* in Geometry Dash's editor */

static bool is_number(const char *word, double *number)
{
	const char *end = number_scan(word, number);

	return end && !*end;
}

/* Tries the word as a curve on the side. */
static bool is_curve(const char *word, bool *has_rate)
{
	struct arena scratch = { 0 };
	struct parser parser = { .context = &(struct context){ &scratch }, .rate = 2 };
	bool parsed = *word == '@' || operand_read(&parser, word, &(struct named_tracks){ 0 });

	arena_clear(&scratch);
	*has_rate = *has_rate || parser.rate_was_used;
	return parsed;
}

static bool is_output_path(const char *word)
{
	struct arena scratch = { 0 };
	struct output_format format = format_for_path(&scratch, word);

	arena_clear(&scratch);
	return format.table || format.canvas;
}

/* What a line with bare numbers is thought to mean, so far. */
struct intent {
	const char *command;
	bool wants_rate, wants_count;
};

/* The option that a bare number lacks, or "" if it is a time for `eval`; NULL if it is neither. */
static const char *option_for_number(struct intent *intent, double number, bool is_last)
{
	if (intent->wants_rate && (number <= HIGHEST_USUAL_RATE || !is_last)) {
		intent->wants_rate = false;
		return " --rate";
	}
	if (intent->wants_count && number >= 2 && number == floor(number)) {
		intent->wants_count = false;
		return " -n";
	}
	if (!intent->wants_count && strcmp(intent->command, "eval") != 0)
		return NULL;
	intent->command = "eval";
	intent->wants_count = false;
	return "";
}

/* The command line that some curves, bare numbers and a file's name may have meant; or NULL. */
static const char *correct(const struct invocation *invocation, const char *command,
			   char *const *words, size_t count)
{
	struct arena *arena = invocation->context->arena;
	struct intent intent = { command, .wants_count = strcmp(command, "sample") == 0 };
	struct text line = text_new(arena);

	for (size_t i = 0; i < count; i++) {
		const char *option = NULL;
		double number;

		if (i > 0 && is_output_path(words[i]))
			option = " -o";
		else if (i > 0 && is_number(words[i], &number))
			option = option_for_number(&intent, number, i + 1 == count);
		else if (is_curve(words[i], &intent.wants_rate))
			option = "";
		if (!option)
			return NULL;
		if (has_option(invocation, OPTION_RATE))
			intent.wants_rate = false;
		text_print(&line, "%s %s", option, quote_for_shell(arena, words[i]));
	}
	return text_format(arena, "ease %s%s%s", intent.command, line.bytes,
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

		if (is_number(word, &number) || (*word != '@' && is_output_path(word)))
			has_stray = true;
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
		text_print(&line, " %s", quote_for_shell(arena, call));
	}
	for (size_t i = 1; i < invocation->operand_count; i++)
		text_print(&line, " %s", quote_for_shell(arena, invocation->operands[i]));
	error_hint(invocation->context, "give each rate a call of its own: ease %s%s%s",
		   invocation->command->takes == TAKES_CURVES ? invocation->command->name :
								"sample",
		   line.bytes, invocation_options_text(invocation, OPT(RATE)));
}
