/* The easing types of League of Legends. */
#include "dialect/shapes.h"
#include "formula/elementary.h"

#define ALL (ONLY(IN) | ONLY(OUT) | ONLY(IN_OUT))

FORMULA(sine_back, (t * t * t - t * sine_of_turns(t / 2)));

static struct curve *build_instant(struct arena *arena, MAYBE_UNUSED struct call *call)
{
	return curve_constant(arena, 1);
}

static struct curve *build_expo(struct arena *arena, struct call *call)
{
	struct curve *curve = curve_from_in(arena, curve_expo(arena, 0, 1), call->entry.direction);

	curve->last = 1;
	return curve;
}

static const struct family families[] = {
	{ "Linear", &linear_shape, .alone = true },
	{ "Instant", WHOLE("instant", NULL, build_instant), .alone = true,
	  .note = "It is 1 at t = 0 as well." },
	{ "SmoothStep", &smoothstep_shape, ALONE(IN_OUT) },
	{ "SmootherStep", &smootherstep_shape, ALONE(IN_OUT) },
	{ "Quad", &quad_shape, .inferred = ONLY(IN_OUT) },
	{ "Cubic", &cubic_shape, .inferred = ONLY(OUT) | ONLY(IN_OUT) },
	{ "Quart", &quart_shape, .inferred = ONLY(IN_OUT) },
	{ "Quint", &quint_shape, .inferred = ONLY(OUT) | ONLY(IN_OUT) },
	{ "Sine", &sine_shape, .inferred = ONLY(IN_OUT) },
	{ "Circ", &circ_shape, .inferred = ONLY(IN_OUT) },
	{ "Expo", WHOLE("expo", NULL, build_expo), .inferred = ONLY(IN_OUT),
	  .note = "As the source prints it, In starts at 1/1024, so InOut starts at 1/2048." },
	{ "Elastic", SHAPE("elastic", .build = build_wave, .constants = { 4. / 13 }),
	  .inferred = ALL },
	{ "Back", SHAPE("back", .formula = &sine_back_formula),
	  .inferred = ONLY(OUT) | ONLY(IN_OUT) },
	{ "Bounce", &aheasing_bounce_shape, .inferred = ALL },
	{ 0 },
};

static const struct family spare = {
	"",
	&hold_shape,
	.alone = true,
	.note = "The numbers 34 to 255 name no curve, and stay at 0 until the end.",
};

const struct dialect lol_dialect = {
	.prefix = "lol",
	.engine = "League of Legends",
	.source = "the League of Legends \"IInterpolateFloatUpdate\" class page (unversioned)",
	.inference = "The source leaves the formula blank, so it is inferred from the AHEasing "
		     "library, which agrees with the formulas that the source does print.",
	.spellings = { "%In", "%Out", "%InOut" },
	.families = families,
	.precedence = TAKES_BARE_NAMES,
	.numbered = true,
	.spare = &spare,
	.highest_number = 255,
};
