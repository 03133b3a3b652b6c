/* The curves of d3-ease. */
#include "dialect/shapes.h"

static struct curve *build_elastic(struct arena *arena, struct call *call)
{
	double size = fmax(1, call->arguments[0]);

	return curve_wave(arena, (struct wave){ call->arguments[1], size, -wave_phase(size),
						.continuous = true });
}

static const struct family families[] = {
	{ "easeLinear", &linear_shape, .alone = true },
	{ "Quad", &quad_shape },
	{ "Cubic", &cubic_shape },
	{ "Poly", &power_shape, { EXPONENT("exponent", 3) } },
	{ "Sin", &sine_shape },
	{ "Exp", &continuous_expo_shape },
	{ "Circle", &circ_shape },
	{ "Back",
	  &overshoot_shape,
	  { &overshoot_parameter },
	  .note = "InOut uses the overshoot as given, whereas Penner's multiplies it by 1.525." },
	{ "Elastic",
	  SHAPE("elastic", .build = build_elastic, .pinned = true),
	  { &amplitude_parameter, &period_parameter },
	  .note = "InOut keeps the period of 0.3, whereas Penner's uses 0.45." },
	{ "Bounce", &bounce_shape },
	{ 0 },
};

static const struct alias aliases[] = {
	{ "easeQuad", "easeQuadInOut" },   { "easeCubic", "easeCubicInOut" },
	{ "easePoly", "easePolyInOut" },   { "easeSin", "easeSinInOut" },
	{ "easeExp", "easeExpInOut" },	   { "easeCircle", "easeCircleInOut" },
	{ "easeBack", "easeBackInOut" },   { "easeElastic", "easeElasticOut" },
	{ "easeBounce", "easeBounceOut" }, { 0 },
};

static const struct idiom idioms[] = {
	{ ".ease(#1)", "$1" },
	{ "~1.amplitude(#2).period(#3)", "$1(amplitude=$2,period=$3)", IDIOM_PART },
	{ "~1.period(#3).amplitude(#2)", "$1(amplitude=$2,period=$3)", IDIOM_PART },
	{ "~1.amplitude(#2)", "$1(amplitude=$2)", IDIOM_PART },
	{ "~1.period(#2)", "$1(period=$2)", IDIOM_PART },
	{ "~1.overshoot(#2)", "$1(overshoot=$2)", IDIOM_PART },
	{ "~1.exponent(#2)", "$1(exponent=$2)", IDIOM_PART },
	{ 0 },
};

static const struct constants_style constants = {
	JS_CONSTANTS_IN_MILLISECONDS,
	.imports = { { "import * as $1 from \"d3-ease\";\n", "d3" } },
	.stand_in = { JS_STAND_IN },
};

const struct dialect d3_dialect = {
	.prefix = "d3",
	.engine = "d3-ease",
	.source = "d3-ease 3.0",
	.spellings = { "ease%In", "ease%Out", "ease%InOut" },
	.families = families,
	.idioms = idioms,
	.harmless = "select() select-all() transition() attr() style()",
	.times_per_second = 1000,
	.precedence = TAKES_BARE_NAMES,
	.aliases = aliases,
	.qualifiers = "d3.",
	.style = { "d3.$1", "d3.$1$2", ".$1($2)", .imports = "d3", .constants = &constants },
};
