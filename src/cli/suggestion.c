/* Hints that say what a user probably meant by a command line that is wrong. */
#include <string.h>

#include "base/nearest.h"
#include "base/number.h"
#include "base/quote.h"
#include "cli/option_values.h"
#include "read/operands.h"
#include "write/formats.h"

enum { HIGHEST_USUAL_RATE = 20 }; /* in Geometry Dash's editor */

/* The name of a command, an option or a choice, and the words that people try instead of it. */
static const char *const synonyms[][2] = {
	{ "diff", "compare" },
	{ "export", "convert" },
	{ "plot", "draw graph preview view show" },
	{ "sample", "table timeline" },
	{ "samples", "frames points rows" },
	{ "duration", "length" },
	{ "from", "min" },
	{ "to", "max" },
	{ "loop", "repeat" },
	{ "pingpong", "yoyo alternate" },
	{ "format", "json tsv csv" },
	{ "js", "javascript typescript" },
	{ "c", "cpp c++" },
	{ "apple", "swiftui" },
	{ "android", "compose" },
	{ "motion", "framer" },
};

const char *suggest_synonym(const char *word)
{
	for (size_t i = 0; i < COUNT_OF(synonyms); i++)
		if (text_is_one_of(word, synonyms[i][1]))
			return synonyms[i][0];
	return word;
}

bool suggest_option(struct context *context, const char *word)
{
	const char *typed = arena_copy(context->arena, word, strcspn(word, "="));
	struct nearest nearest = { context->arena, suggest_synonym(typed + strspn(typed, "-")) };

	for (const struct option_row *row = option_rows; row < option_rows + OPTION_COUNT; row++)
		nearest_offer(&nearest, row->name, text_format(context->arena, "--%s", row->name));
	error_usage(context, "there is no option %s", error_quote(context, typed));
	if (nearest.count)
		return error_hint(context, "did you mean %s?", nearest_list(&nearest));
	return error_hint(context, "'ease help COMMAND' lists a command's options");
}

static bool is_number(const char *word, double *number)
{
	const char *end = number_scan(word, number);

	return end && !*end;
}

/* Tries to read the word as a curve, without reporting anything and without opening a file. */
static bool is_curve(struct arena *arena, const char *word, bool *has_rate)
{
	struct parser parser = { &(struct context){ arena }, .rate = 2, .skips_guesses = true };
	bool parsed = *word == '@' || operand_read(&parser, word, &(struct named_tracks){ 0 });

	if (has_rate)
		*has_rate |= parser.rate_was_used;
	return parsed;
}

static bool is_output_path(struct arena *arena, const char *word)
{
	struct output_format format = format_for_path(arena, word);

	return *word != '@' && (format.table || format.canvas);
}

/* What a command line with bare numbers is thought to mean, so far. */
struct intent {
	const char *command;
	bool wants_rate, wants_count;
};

/* Returns the option that a bare number lacks, "" if it is a time for `eval`, or else NULL. */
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

/*
 * Hints at the command line that the operands from `first` on may have meant. It is false unless
 * they are curves, bare numbers and the name of an output.
 */
static bool hint_at_line(const struct invocation *invocation, const char *command, size_t first)
{
	struct arena *arena = invocation->context->arena;
	struct intent intent = { command, .wants_count = strcmp(command, "sample") == 0 };
	struct text line = text_new(arena);

	for (size_t i = first; i < invocation->operand_count; i++) {
		const char *word = invocation->operands[i], *option = NULL;
		double number;

		if (i > first && is_output_path(arena, word))
			option = " -o";
		else if (i > first && is_number(word, &number))
			option = option_for_number(&intent, number,
						   i + 1 == invocation->operand_count);
		else if (is_curve(arena, word, &intent.wants_rate))
			option = "";
		if (!option)
			return false;
		intent.wants_rate &= !has_option(invocation, OPTION_RATE);
		text_print(&line, "%s %s", option, quote_for_shell(arena, word));
	}
	if (line.length)
		error_hint(invocation->context, "did you mean: ease %s%s%s", intent.command,
			   line.bytes, invocation_options_text(invocation, 0));
	return line.length;
}

bool suggest_command(struct invocation *invocation, const struct command *const *commands)
{
	struct context *context = invocation->context;
	const char *word = invocation->operands[0];
	struct nearest nearest = { context->arena, suggest_synonym(word) };

	for (; *commands; commands++)
		nearest_offer(&nearest, (*commands)->name, (*commands)->name);
	error_usage(context, "there is no command '%s'", error_quote(context, word));
	if (hint_at_line(invocation, "sample", 0) ||
	    hint_at_line(invocation, nearest.count ? nearest.names[0] : "sample", 1))
		return false;
	if (nearest.count)
		return error_hint(context, "did you mean %s?", nearest_list(&nearest));
	return error_hint(context, "'ease --help' lists the commands");
}

/* Hints at some text, if it is the text of a curve. */
static bool hint_at_curve(struct context *context, const char *advice, const char *text)
{
	struct parser parser = { &(struct context){ context->arena }, NAN, .skips_guesses = true };
	bool parsed = named_track_parse(&parser, text, &(struct named_track){ 0 });

	if (parsed)
		error_hint(context, "%s: %s", advice,
			   quote_for_shell(context->arena, error_quote(context, text)));
	return parsed;
}

/* Joins operands such as `spring 170 26` into a call, or four numbers into a Bezier. */
static const char *joined_operands(const struct invocation *invocation)
{
	struct arena *arena = invocation->context->arena;
	bool is_call = text_is_letter(*invocation->operands[0]);
	struct text list = text_new(arena);

	for (size_t i = is_call; i < invocation->operand_count; i++) {
		const char *word = invocation->operands[i];

		text_list(&list, arena_copy(arena, word, strlen(word) - text_ends_with(word, ",")));
	}
	return is_call ? text_format(arena, "%s(%s)", invocation->operands[0], list.bytes) :
			 list.bytes;
}

void suggest_operand(struct invocation *invocation, size_t index)
{
	struct context *context = invocation->context;
	struct arena *arena = context->arena;
	const struct command *command = invocation->command;
	const char *word = invocation->operands[index];
	bool is_bare_number = is_number(word, &(double){ 0 });

	if (((is_bare_number || is_output_path(arena, word)) &&
	     hint_at_line(invocation, command->name, 0)) ||
	    is_curve(arena, word, NULL) ||
	    hint_at_curve(context, "write a curve as one quoted operand",
			  joined_operands(invocation)))
		return;
	if (text_starts_with(word, "–") || text_starts_with(word, "—"))
		error_hint(context, "this begins with a typographic dash; an option needs - or --");
	else if (!is_bare_number)
		hint_at_curve(context, "write an expression in t as a formula",
			      text_format(arena, "formula(%s)", word));
	else if (index == 0 && command->takes == TAKES_A_CURVE)
		error_hint(context, "the curve comes first: ease %s %s", command->name,
			   command->operands);
}

void suggest_calls_for_rates(struct invocation *invocation)
{
	struct arena *arena = invocation->context->arena;
	struct strings rates = read_list(invocation, OPTION_RATE);
	struct text line = text_new(arena);
	const char *curve = invocation->operands[0];
	bool has_rate = false;

	/* "0,5" is more likely one rate with a decimal comma. */
	if (rates.count < 2 || strcmp(rates.items[0], "0") == 0 ||
	    !is_curve(arena, curve, &has_rate) || !has_rate)
		return;
	FOR_EACH(const char *, rate, rates) {
		const char *call = text_format(arena, "%s(%s)", curve, *rate);

		if (!is_curve(arena, call, NULL))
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
