#include "cli/curves.h"

#include <string.h>

#include "base/missing.h"
#include "base/number.h"
#include "base/quote.h"
#include "read/file.h"
#include "read/operands.h"

static bool read_input_format(struct invocation *invocation, struct parser *parser)
{
	size_t format = 0;

	if (!read_choice(invocation, OPTION_INPUT_FORMAT, &format))
		return false;
	if (has_option(invocation, OPTION_INPUT_FORMAT))
		parser->input_format = input_format_name(format);
	for (size_t i = 0; i < invocation->operand_count; i++)
		if (*invocation->operands[i] == '@')
			return true;
	return forbid_options(invocation, OPT(INPUT_FORMAT), "without a @FILE");
}

static bool read_interp(struct invocation *invocation, struct parser *parser)
{
	struct context *context = invocation->context;

	if (!has_option(invocation, OPTION_INTERP) ||
	    interpolation_parse(parser, invocation->values[OPTION_INTERP], &parser->interp))
		return true;
	error_prefix(context, "--interp");
	if (!context->error.hint || strstr(context->error.hint, "ease list"))
		error_hint(context, "it takes auto, natural, pchip, hermite(...), "
				    "one of the letters L, H, I, O, S and T, or a curve");
	return false;
}

static void warn_of_idle_options(struct invocation *invocation, const struct parser *parser)
{
	if (!isnan(parser->rate) && !parser->rate_was_used)
		warning_add(invocation->context,
			    "--rate changed nothing, as it only sets a curve's own parameter named "
			    "rate, where that has no value yet%s",
			    invocation->command->has_frames ? "; for a sampling rate, use --fps" :
							      "");
	if (parser->interp && (!parser->interp_was_used ||
			       (parser->interp->text && strcmp(parser->interp->text, "L") == 0)))
		warning_add(
			invocation->context,
			"--interp changed nothing, as it only replaces the linear interpolation of "
			"a table's rows, and of keys that name none");
}

/*
 * Tells the parser of --from and --to, because a spring's velocity may depend on the size of the
 * move. If they are wrong, read_mapping reports that later.
 */
static void note_ends(const struct invocation *invocation, struct parser *parser)
{
	const char *from = invocation->values[OPTION_FROM], *to = invocation->values[OPTION_TO];
	const char *from_end = number_scan(from ? from : "0", &parser->from),
		   *to_end = number_scan(to ? to : "1", &parser->to);

	parser->has_ends = (from || to) && from_end && !*from_end && to_end && !*to_end;
	if (!from_end || *from_end)
		parser->from = 0;
}

bool read_parser(struct invocation *invocation, struct parser *parser)
{
	const char *format = invocation->values[OPTION_FORMAT];
	size_t dialect = 0;

	*parser = (struct parser){ .context = invocation->context,
				   .rate = NAN,
				   .is_untimed = has_option(invocation, OPTION_UNTIMED),
				   .angles = read_list(invocation, OPTION_ANGLE),
				   .operands = invocation->operands,
				   .operand_count = invocation->operand_count,
				   .is_timed = has_option(invocation, OPTION_TIMED),
				   .wants_tracks = has_option(invocation, OPTION_PAIR) };
	parser->wants_class = format && strcmp(format, "keyframes") == 0 &&
			      !(invocation->given & (OPT(PROPERTY) | OPT(FROM) | OPT(TO)));
	invocation->context->missing.are_allowed |= has_option(invocation, OPTION_PARTIAL);
	if (!read_number(invocation, OPTION_RATE, NULL, &parser->rate)) {
		suggest_calls_for_rates(invocation);
		return false;
	}
	if (!read_choice(invocation, OPTION_DIALECT, &dialect))
		return false;
	parser->dialect = has_option(invocation, OPTION_DIALECT) ? engines[dialect] : NULL;
	note_ends(invocation, parser);
	return read_frame_rate(invocation, &parser->frame_rate) &&
	       read_interp(invocation, parser) && read_input_format(invocation, parser);
}

bool require_fps_used(struct invocation *invocation, const struct parser *parser)
{
	const struct command *command = invocation->command;

	if (!has_option(invocation, OPTION_FPS) || parser->frame_rate_was_used ||
	    command->has_frames || has_option(invocation, OPTION_PATH))
		return true;
	return forbid_options(invocation, OPT(FPS),
			      text_format(invocation->context->arena,
					  "to %s%s, unless an input table has frame numbers",
					  command->name,
					  command->options & OPT(PATH) ? " without --path" : ""));
}

/* Reads an operand, and marks what it gives with its place on the command line. */
static bool read_operand(struct parser *parser, size_t index, struct named_tracks *curves)
{
	struct context *context = parser->context;
	struct named_durations *durations = parser->durations;
	size_t curve = curves->count, missing = context->missing.count,
	       duration = durations ? durations->count : 0;

	if (!operand_read(parser, parser->operands[index], curves))
		return false;
	for (; curve < curves->count; curve++) {
		curves->items[curve].file_operand = curves->items[curve].format ? index + 1 : 0;
		curves->items[curve].operand = parser->operands[index];
	}
	for (; durations && duration < durations->count; duration++)
		durations->items[duration].file_operand = index + 1;
	for (; missing < context->missing.count; missing++)
		context->missing.items[missing].file_operand = index + 1;
	return true;
}

/* Reads the first `count` operands. Nothing is done yet about the tracks that are missing. */
static bool read_operands(struct invocation *invocation, size_t count, struct parser *parser,
			  struct named_tracks *curves, struct named_durations *durations,
			  size_t *before_last)
{
	struct context *context = invocation->context;

	*curves = (struct named_tracks){ 0 };
	if (!invocation->operand_count) {
		error_usage(context, "%s needs a curve", invocation->command->name);
		return error_hint(context, "try: %s", invocation->command->examples[0]);
	}
	if (!read_parser(invocation, parser))
		return false;
	parser->durations = durations;
	for (size_t i = 0; i < count; i++) {
		*before_last = curves->count;
		if (!read_operand(parser, i, curves)) {
			suggest_operand(invocation, i);
			return false;
		}
	}
	return curves->count || (durations && durations->count) || context->missing.count ||
	       error_usage(context, "%s has no animated track",
			   error_quote(context, invocation->operands[0] + 1));
}

/* Fails if a track is missing, and otherwise applies --angle and the options that edit time. */
static bool apply_options(struct invocation *invocation, struct parser *parser,
			  struct named_tracks curves)
{
	if (!missing_check(invocation->context) || !read_angles(invocation, curves) ||
	    (curves.count && !edit_clocks(invocation, parser, curves)))
		return false;
	warn_of_idle_options(invocation, parser);
	return require_fps_used(invocation, parser);
}

bool read_curves(struct invocation *invocation, struct named_tracks *curves)
{
	return read_curves_and_durations(invocation, curves, NULL, &(size_t){ 0 });
}

bool read_curves_and_durations(struct invocation *invocation, struct named_tracks *curves,
			       struct named_durations *durations, size_t *before_last)
{
	struct parser parser;

	if (durations)
		*durations = (struct named_durations){ 0 };
	return read_operands(invocation, invocation->operand_count, &parser, curves, durations,
			     before_last) &&
	       apply_options(invocation, &parser, *curves);
}

static bool takes_patterns(const struct named_track *curve)
{
	return !curve->format && curve->call &&
	       curve->call->entry.dialect->precedence >= TAKES_PATTERNS;
}

void curves_prefer_one(struct named_tracks *curves)
{
	if (curves->count > 1 && takes_patterns(curves->items) &&
	    !takes_patterns(curves->items + 1))
		curves->count = 1;
}

bool read_curve(struct invocation *invocation, struct named_tracks *curves)
{
	struct context *context = invocation->context;
	struct parser parser;

	if (!read_operands(invocation, 1, &parser, curves, NULL, &(size_t){ 0 }))
		return false;
	curves_prefer_one(curves);
	if (curves->count <= 1)
		return apply_options(invocation, &parser, *curves);
	error_usage(context, "%s takes one curve, but '%s' stands for %zu",
		    invocation->command->name, error_quote(context, invocation->operands[0]),
		    curves->count + context->missing.count);
	context->missing.count = 0;
	return error_hint(
		context, "choose one, such as %s; 'ease list%s' shows their names",
		quote_for_shell(context->arena, curve_caption(context->arena, curves->items)),
		curves->items->format ? " @FILE" : "");
}
