/* `ease eval` prints a curve's value at each given time, or the time of each given value. */
#include <string.h>

#include "analyze/measure.h"
#include "base/input.h"
#include "base/limits.h"
#include "base/number.h"
#include "cli/commands/commands.h"
#include "cli/table_options.h"

struct evaluation {
	struct invocation *invocation;
	struct sampler sampler;
	size_t waiting; /* how many times are in the block that is being filled */
	bool inverts;
	struct inverse inverse;
	double misses, first_miss; /* how many values are never reached, and the first of them */
};

static bool parse_number(struct evaluation *evaluation, const char *word, size_t line,
			 double *number)
{
	struct context *context = evaluation->invocation->context;
	const char *end =
		evaluation->inverts ? number_scan(word, number) : number_scan_clock(word, number);

	if (end && !*end)
		return true;
	error_usage(context, "%s'%s' is not %s",
		    line ? text_format(context->arena, "line %zu: ", line) : "",
		    error_quote(context, word),
		    evaluation->inverts ? "a finite number" : "a time such as 0.5, 2s or 250ms");
	if (end && *end == ',')
		return error_hint(
			context, "decimals take a point, as in 0.5, and spaces go between numbers");
	if (!line && text_is_letter(*word))
		error_hint(context, "eval takes one curve; for several, use sample");
	return false;
}

static bool write_waiting(struct evaluation *evaluation)
{
	size_t count = evaluation->waiting;

	evaluation->waiting = 0;
	return !count || sampler_write(&evaluation->sampler, count);
}

static bool answer(struct evaluation *evaluation, double number)
{
	struct table *table = &evaluation->sampler.table;
	double t;

	if (!evaluation->inverts) {
		evaluation->sampler.times[evaluation->waiting++] = number;
		return evaluation->waiting < table->block_rows || write_waiting(evaluation);
	}
	if (inverse_find(&evaluation->inverse, number, &t))
		text_add_number(&table->sink.buffer, t, table->places);
	else if (evaluation->misses++ == 0)
		evaluation->first_miss = number;
	text_add(&table->sink.buffer, "\n");
	return sink_drain(&table->sink);
}

/* Answers each word that has arrived whole, and leaves the rest of the text in the input. */
static bool answer_arrived(struct evaluation *evaluation, struct input *input, size_t *line)
{
	char *word = input->text.bytes, *end;
	double number;

	for (;; word = end + (*end != '\0')) {
		word += input_skip_mark(word) - word;
		end = word + strcspn(word, " \t\n\v\f\r");
		if (!*end && (end == word || !input->ended))
			break;

		char space = *end;

		*end = '\0';
		if (end > word && !(parse_number(evaluation, word, *line, &number) &&
				    answer(evaluation, number))) {
			write_waiting(evaluation);
			return false;
		}
		*end = space;
		*line += space == '\n';
	}
	memmove(input->text.bytes, word, (size_t)(end - word));
	text_cut(&input->text, (size_t)(end - word));
	return write_waiting(evaluation);
}

/* Everything that has come is answered before waiting for more. */
static bool answer_stream(struct evaluation *evaluation, struct input *input)
{
	for (size_t line = 1; answer_arrived(evaluation, input, &line);) {
		if (input->ended)
			return true;
		if (input->text.length > LIMIT_LINE_BYTES)
			return error_usage(input->context, "%s has a word over the limit of 1 MiB",
					   input->name);
		if (!sink_flush(&evaluation->sampler.table.sink) || !input_read(input))
			return false;
	}
	return false;
}

static bool answer_input(struct evaluation *evaluation)
{
	struct invocation *invocation = evaluation->invocation;
	struct table *table = &evaluation->sampler.table;
	struct input input;

	return input_open(invocation->context, "-",
			  evaluation->inverts ? "the values" : "the times", &input) &&
	       open_table(invocation, table) &&
	       table_close(table, answer_stream(evaluation, &input));
}

/* All the numbers are read first, so that a wrong one leaves no output. */
static bool answer_operands(struct evaluation *evaluation)
{
	struct invocation *invocation = evaluation->invocation;
	size_t count = invocation->operand_count - 1;
	struct table *table = &evaluation->sampler.table;
	double *numbers = ARENA_NEW(invocation->context->arena, double, count);
	bool answered = true;

	for (size_t i = 0; i < count; i++)
		if (!parse_number(evaluation, invocation->operands[1 + i], 0, &numbers[i]))
			return false;
	if (!open_table(invocation, table))
		return false;
	for (size_t i = 0; answered && i < count; i++)
		answered = answer(evaluation, numbers[i]);
	return table_close(table, answered && write_waiting(evaluation));
}

static bool prepare_inverse(struct evaluation *evaluation, struct named_tracks curves)
{
	struct invocation *invocation = evaluation->invocation;
	const struct signal *signal = evaluation->sampler.signals;
	struct window window;

	if (signal->type.width > 1)
		return error_usage(invocation->context,
				   "--inverse needs a scalar curve, not a vector or a colour");
	if (evaluation->sampler.table.format != &plain_format)
		return error_usage(invocation->context, "--inverse prints only the plain format");
	return forbid_with(invocation, OPTION_INVERSE, OPT(ROUND) | OPT(SHOW)) &&
	       read_window(invocation, curves, &window) &&
	       inverse_prepare(invocation->context, signal, window, &evaluation->inverse);
}

static bool run(struct invocation *invocation)
{
	struct evaluation evaluation = { invocation,
					 .inverts = has_option(invocation, OPTION_INVERSE) };
	bool reads_input =
		invocation->operand_count == 1 ||
		(invocation->operand_count == 2 && strcmp(invocation->operands[1], "-") == 0);
	struct named_tracks curves;

	if (!read_curve(invocation, &curves) ||
	    !read_sampler(invocation, curves, &plain_format, false, &evaluation.sampler))
		return false;
	if (!(evaluation.inverts ?
		      prepare_inverse(&evaluation, curves) :
		      forbid_options(invocation, WINDOW_OPTIONS, "to eval without --inverse")))
		return false;
	if (!(reads_input ? answer_input(&evaluation) : answer_operands(&evaluation)))
		return false;
	if (evaluation.misses > 1)
		return error_check_failed(
			invocation->context,
			"the curve never reaches %.9g, or %.0f more of the values",
			evaluation.first_miss, evaluation.misses - 1);
	return evaluation.misses == 0 ||
	       error_check_failed(invocation->context, "the curve never reaches %.9g",
				  evaluation.first_miss);
}

static const struct own_option own_options[] = {
	{ OPTION_INVERSE },
	{ OPTION_START, "with --inverse, search from this time (default: 0)" },
	{ OPTION_END, "with --inverse, search until this time (default: the end of the motion)" },
	{ OPTION_CYCLES, "with --inverse, search this many cycles of a loop" },
	{ 0 },
};

const struct command eval_command = {
	.name = "eval",
	.operands = "CURVE [TIME...]",
	.summary = "print the value at given times, or the time of given values",
	.examples = { "ease eval easeOutBounce 0.25 0.5",
		      "ease eval CubicOut 150ms --duration 0.4 --to 300 --round",
		      "seq 0 0.25 1 | ease eval QuadIn", "ease eval BounceOut --inverse 1" },
	.description =
		"Prints the curve's value at each TIME, one to a line. A TIME is in seconds, or is "
		"written as 250ms or 1:05. An easing lasts one second unless --duration is given. "
		"With no TIME, or -, the times are read from standard input, and each is answered "
		"at once.\n\n"
		"With --inverse, a value that the curve never reaches gives an empty line, and the "
		"status is 1.",
	.options = CURVE_OPTIONS | VALUE_OPTIONS | OPT(HEX) | OPT(NO_ALPHA) | OPT(SHOW) |
		   TABLE_OPTIONS,
	.own_options = own_options,
	.formats = table_format_choices,
	.takes = TAKES_A_CURVE,
	.run = run,
};
