/* The easings of osu!. */
#include "dialect/shapes.h"
#include "formula/elementary.h"

/* Each of these is Penner's, minus the line that brings its start to 0. */
FORMULA(tilted_expo, power_of_two(10 * (t - 1)) - (1 - t) / 1024);
FORMULA(tilted_wave, power_of_two(10 * (t - 1)) * cosine_of_turns((1 - t) / k[0]) - k[1] * (1 - t));

static struct curve *build_tilted_wave(struct arena *arena, struct call *call)
{
	double period = call->arguments[0];

	return curve_periodic(arena, &tilted_wave_formula,
			      (double[]){ period, cos(TURN / period) / 1024 }, period);
}

#define WAVE(group, period) \
	SHAPE(group, .build = build_tilted_wave, .pinned = true, .constants = { period })

static const struct shape plain = { "plain", .formula = &quad_formula };

static const struct family families[] = {
	{ "None", &linear_shape, .alone = true, .aliases = "Linear" },
	{ "Out", &plain, ALONE(OUT) },
	{ "In", &plain, ALONE(IN) },
	{ "Quad", &quad_shape },
	{ "Cubic", &cubic_shape },
	{ "Quart", &quart_shape },
	{ "Quint", &quint_shape },
	{ "Sine", &sine_shape },
	{ "Expo", SHAPE("expo", .formula = &tilted_expo_formula) },
	{ "Circ", &circ_shape },
	{ "Elastic", WAVE("elastic", 0.3), .directions = ONLY(IN) | ONLY(OUT) },
	{ "OutElasticHalf", WAVE("half elastic", 0.6), ALONE(OUT) },
	{ "OutElasticQuarter", WAVE("quarter elastic", 1.2), ALONE(OUT) },
	{ "Elastic", WAVE("elastic", 0.45), .directions = ONLY(IN_OUT) },
	{ "Back", &wide_back_shape },
	{ "Bounce", &bounce_shape },
	{ "OutPow10", SHAPE("pow10", .build = build_power, .constants = { 11 }), ALONE(OUT),
	  .note = "Despite the name, the exponent is 11." },
	{ 0 },
};

static const struct idiom idioms[] = {
	{ "%2To%3(*,#7,Easing.%1)", "$1" },
	{ "%2Fade%3(#7,Easing.%1)", "$1" },
	{ "%2Fade%3(*,#7,Easing.%1)", "$1" },
	{ "%2Colour(*,#7,Easing.%1)", "$1" },
	{ 0 },
};

static const struct constants_style constants = {
	.language = "csharp",
	.imports = { { "using osu.Framework.Graphics;\n", NEEDS_CURVE } },
	CSHARP_CLASS,
	.constant = "const Easing $1 = $2;",
	.duration = "const double $1 = $2;",
	.duration_unit = "Ms",
};

const struct dialect osu_dialect = {
	.prefix = "osu",
	.engine = "osu!framework",
	.source = "osu!framework, as in the lazer client; the closed stable client was not run",
	.spellings = { "In%", "Out%", "InOut%" },
	.families = families,
	.idioms = idioms,
	.times_per_second = 1000,
	.numbered = true,
	.qualifiers = "Easing. OsbEasing.",
	.style = { "Easing.$1", .constants = &constants },
};
