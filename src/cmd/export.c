#include "export/export.h"

#include "cli/curves.h"
#include "cli/extension.h"
#include "cmd/commands.h"

/* Of the spread of the keys, which is 1 for a plain curve. */
#define DEFAULT_BOUND 0.002

static bool read_export(struct invocation *invocation, const struct target *target,
			const struct operand *curve, struct export *export)
{
	struct arena *arena = invocation->context->arena;
	option_set foreign =
		(target->keeps_time ? 0 : OPT(DURATION) | OPT(LOOP) | OPT(FROM) | OPT(TO)) |
		(target->runs_itself ? 0 : OPT(DELAY) | OPT(ROUND));

	*export = (struct export){
		invocation->context,
		&curve->track,
		curve->call.entry.family ? &curve->call : NULL,
		curve->text,
		DEFAULT_BOUND * track_spread(&curve->track),
		.to = 1,
		.round = has_option(invocation, OPTION_ROUND),
		.line = text_new(arena),
	};
	return require_scalar(invocation, curve) &&
	       forbid_options(invocation, foreign,
			      text_format(arena, "to the %s format", target->name)) &&
	       read_number(invocation, OPTION_MAX_ERROR, &from_zero, &export->bound) &&
	       read_number(invocation, OPTION_FROM, NULL, &export->from) &&
	       read_number(invocation, OPTION_TO, NULL, &export->to) &&
	       (isfinite(export->bound) ||
		error_usage(invocation->context, "the spread of the keys is not finite"));
}

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	struct operands curves;
	struct export export;
	size_t format = 0;

	if (!forbid_operands_after(invocation, 1) || !read_curve(invocation, &curves) ||
	    !read_choice(invocation, OPTION_FORMAT, &format) ||
	    !read_export(invocation, targets[format], curves.items, &export) ||
	    !targets[format]->write(&export))
		return false;
	if (!has_option(invocation, OPTION_FORMAT))
		warn_of_extension(context, invocation->values[OPTION_OUTPUT],
				  targets[format]->name);
	if (gap_exceeds(&export.gap, export.bound)) {
		const char *miss = text_format(context->arena,
					       "the best %s found has an error of %.6g, at t = "
					       "%.6g, which is over the bound of %.6g",
					       targets[format]->name, export.gap.max,
					       export.gap.t * export.track->length, export.bound);

		if (!targets[format]->approximate || has_option(invocation, OPTION_MAX_ERROR))
			return error_no(context, "%s", miss);
		warning_add(context, "%s", miss);
	}
	warnings_print(context, stderr);
	if (has_option(invocation, OPTION_VERBOSE))
		fprintf(stderr, "ease: error %s, duration %s s, %zu bytes\n",
			number_text(context->arena, export.gap.max, NUMBER_PLACES),
			number_text(context->arena, export.track->length, NUMBER_PLACES),
			export.line.length);
	text_add(&export.line, "\n");
	return sink_deliver(context, invocation->values[OPTION_OUTPUT], &export.line);
}

const struct command export_command = {
	.name = "export",
	.operands = "CURVE",
	.summary = "turn a curve into CSS, a Bezier, an ffmpeg expression or a timeline",
	.examples = {
		"ease export easeOutBounce --max-error 0.005",
		"ease export 'spring(170, 12)' -v",
		"ease export CubicOut -f bezier",
		"ease export CubicOut -f ffmpeg --delay 5 --duration 2 --to 300 --round",
		"ease export BackOut -f timeline",
	},
	.description =
		"Prints one line that stays within an error bound of a scalar curve, with its "
		"numbers as printed, and has exact ends. If it cannot, it prints nothing and the "
		"status is 1.",
	.options = CURVE_OPTIONS | OPT(FROM) | OPT(TO) | OPT(ROUND) | OPT(MAX_ERROR) |
		   OPT(FORMAT) | OPT(OUTPUT) | OPT(VERBOSE),
	.own_help = {
		{ OPTION_MAX_ERROR, "the bound, in the curve's own values (0.002, times the "
				    "spread of a timeline's keys)" },
		{ OPTION_FROM, "the value at 0, for ffmpeg and timeline (0)" },
		{ OPTION_OUTPUT, "write to FILE" },
	},
	.formats = target_choices,
	.takes = TAKES_A_CURVE,
	.run = run,
};
