#include "export/export.h"

#include "base/limits.h"
#include "base/number.h"
#include "cli/extension.h"
#include "cli/names.h"
#include "cli/values.h"
#include "cmd/commands.h"

/* Of the spread of the values, which is 1 for a plain curve. */
#define DEFAULT_BOUND 0.002

/* The options that a target takes only if it has a feature. */
static const struct {
	enum feature feature;
	option_set options;
} feature_options[] = {
	{ HOLDS_TIME, OPT(DURATION) | OPT(LOOP) },
	{ HOLDS_DELAY, OPT(DELAY) },
	{ HOLDS_ENDS, OPT(FROM) | OPT(TO) },
	{ HOLDS_ROUNDING, OPT(ROUND) },
	{ HOLDS_NAME, OPT(NAME) },
	{ HOLDS_PROPERTY, OPT(PROPERTY) },
	{ HOLDS_CLAMP, OPT(CLAMP) },
	{ HOLDS_PRECISION, OPT(TYPE) },
	{ HOLDS_VARIABLE, OPT(VAR) },
};

static bool forbid_foreign_options(struct invocation *invocation, const struct target *target)
{
	option_set foreign = target->features & IS_EXACT ? OPT(MAX_ERROR) : 0;

	for (size_t i = 0; i < COUNT_OF(feature_options); i++)
		if (!(target->features & feature_options[i].feature))
			foreign |= feature_options[i].options;
	return forbid_options(
		invocation, foreign,
		text_format(invocation->context->arena, "to the %s format", target->name));
}

static bool require_type_suits(const struct export *export)
{
	struct context *context = export->context;
	struct value_type type = export_type(export);

	if (type.width == 1 || export->target->features & HOLDS_COMPONENTS)
		return true;
	error_usage(context, "the %s format needs a scalar curve, but this is %s",
		    export->target->name, value_type_name(context->arena, type));
	return error_hint(context,
			  "-f keyframes, -f ffmpeg and the languages take vectors and colours");
}

static const char *precision_choices(size_t index)
{
	return (const char *[]){ "float", "double", NULL }[index];
}

static bool read_precision(struct invocation *invocation, struct export *export)
{
	size_t index = 0;

	if (!read_choice(invocation, OPTION_TYPE, &index))
		return false;
	if (has_option(invocation, OPTION_TYPE))
		export->precision = index == 0 ? PRECISION_SINGLE : PRECISION_DOUBLE;
	return true;
}

static bool read_export(struct invocation *invocation, struct named_track *curve,
			struct export *export)
{
	struct context *context = invocation->context;
	struct target *target = ARENA_NEW(context->arena, struct target, 1);
	size_t format = 0;

	if (!read_choice(invocation, OPTION_FORMAT, &format))
		return false;
	*target = target_at(format);
	*export = (struct export){
		.context = context,
		.target = target,
		.track = &curve->track,
		.call = curve->call,
		.mapping = plain_mapping,
		.bound = DEFAULT_BOUND,
		.has_bound = has_option(invocation, OPTION_MAX_ERROR),
		.name = invocation->values[OPTION_NAME],
		.property = invocation->values[OPTION_PROPERTY],
		.variable = invocation->values[OPTION_VAR],
		.text = text_new(context->arena),
	};
	export->mapping.round = has_option(invocation, OPTION_ROUND);
	export->mapping.clamp = has_option(invocation, OPTION_CLAMP);
	if (export->target->language)
		export->command = command_line_text(invocation, (struct named_tracks){ curve, 1 });
	return forbid_foreign_options(invocation, export->target) &&
	       read_precision(invocation, export) &&
	       read_number(invocation, OPTION_MAX_ERROR, &from_zero, &export->bound) &&
	       read_ends(invocation, &export->mapping.from, &export->mapping.to) &&
	       require_ends_suit(context, &export->mapping, export->track) &&
	       require_type_suits(export) &&
	       (isfinite(track_spread(export->track)) ||
		error_usage(context, "the spread of the keys is not finite"));
}

static bool check_result(const struct export *export)
{
	struct context *context = export->context;

	if (export->text.length > LIMIT_EXPORT_BYTES)
		return error_usage(context, "the result would be over the limit of 64 MiB");
	if (export->miss.max == 0)
		return true;

	const char *miss =
		text_format(context->arena,
			    "the best %s found has an error of %.6g, at t = %.6g, which "
			    "is over the bound of %.6g",
			    export->target->name, export->miss.max,
			    export->miss.t * export->track->length, export->missed_bound);

	if (!export->target->approximate || export->has_bound)
		return error_no(context, "%s", miss);
	warning_add(context, "%s", miss);
	return true;
}

/* So that what is printed never understates it. */
static double rounded_up(struct gap gap)
{
	double unit = powers_of_ten[NUMBER_PLACES];

	return gap.max < 1e6 ? fmax(ceil((gap.max - gap.noise) * unit), 0) / unit : gap.max;
}

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	struct named_tracks curves;
	struct export export;

	if (!forbid_operands_after(invocation, 1) || !read_curve(invocation, &curves) ||
	    !read_export(invocation, curves.items, &export) || !export.target->write(&export) ||
	    !check_result(&export))
		return false;
	if (!has_option(invocation, OPTION_FORMAT))
		warn_of_extension(context, invocation->values[OPTION_OUTPUT], export.target->name);
	warnings_print(context, stderr);
	if (has_option(invocation, OPTION_VERBOSE))
		fprintf(stderr, "ease: error %s, duration %s s, %zu bytes\n",
			number_text(context->arena, rounded_up(export.gap), NUMBER_PLACES),
			number_text(context->arena, export.track->length, NUMBER_PLACES),
			export.text.length);
	text_add(&export.text, "\n");
	return sink_deliver(context, invocation->values[OPTION_OUTPUT], &export.text);
}

static const struct own_option own_options[] = {
	{ OPTION_MAX_ERROR,
	  "the bound, in the curve's own values (0.002 of each component's spread)" },
	{ OPTION_FROM, "the value at 0, where the format holds values (0)" },
	{ OPTION_NAME, "of the animation or function (ease_curve)" },
	{ OPTION_OUTPUT, "write to FILE" },
	{ OPTION_TYPE, "of the numbers, in c, rust and csharp", precision_choices },
	{ 0 },
};

const struct command export_command = {
	.name = "export",
	.operands = "CURVE",
	.summary = "write a curve as CSS, as exact code, for ffmpeg, or in an engine's words",
	.examples = { "ease export easeOutBounce --max-error 0.005",
		      "ease export easeOutCubic -f glsl",
		      "ease export 'spring(300, 20)' -f android",
		      "ease export CubicOut -f ffmpeg --delay 5 --duration 2 --to 300 --round",
		      "ease export '[0s:0:ease-out][0.6s:320][1s:300]' -f keyframes --property "
		      "'left: {}px'" },
	.description =
		"Code and ffmpeg expressions are the curve's own formulas. The other formats stay "
		"within an error bound, with their numbers as printed, and have exact ends and "
		"holds; if they cannot, nothing is printed and the status is 1.",
	.options = CURVE_OPTIONS | OPT(FROM) | OPT(TO) | OPT(ROUND) | OPT(CLAMP) | OPT(TYPE) |
		   OPT(VAR) | OPT(NAME) | OPT(PROPERTY) | OPT(MAX_ERROR) | OPT(FORMAT) |
		   OPT(OUTPUT) | OPT(VERBOSE),
	.own_options = own_options,
	.formats = target_choices,
	.takes = TAKES_A_CURVE,
	.run = run,
};
