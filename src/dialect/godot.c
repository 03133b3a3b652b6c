/* Godot's tween transitions and its ease function. */
#include "dialect/shapes.h"
#include "formula/elementary.h"

static const struct parameter bend = {
	"curve", REQUIRED, "c, the exponent, whose sign and size choose the direction"
};

FORMULA(spring, (t + power(1 - t, 2.2) * sine_of_turns(t * (0.2 + 2.5 * t * t * t) / 2)) *
			(1 + 1.2 * (1 - t)));

/* The period is that of the wave at t = 1, where it is fastest. */
static struct curve *build_spring(struct arena *arena, struct call *call)
{
	return curve_periodic(arena, &spring_formula, call->arguments, 2 / 10.2);
}

static struct curve *build_expo(struct arena *arena, struct call *call)
{
	return curve_offset_expo(arena, 0.999, call->entry.direction);
}

static struct curve *build_ease(struct arena *arena, struct call *call)
{
	double c = call->arguments[0];

	if (c >= 1)
		return curve_power(arena, c);
	if (c > 0)
		return curve_flip(arena, curve_power(arena, 1 / c));
	return c < 0 ? curve_from_in(arena, curve_power(arena, -c), DIRECTION_IN_OUT) :
		       curve_constant(arena, 0);
}

/* Guesses the argument by taking the curve as a power: an In, then an Out, then an InOut. */
static double guess_bend(double quarter, double half, int index)
{
	return (double[GUESSES]){ -log2(half), -1 / log2(1 - half), log2(2 * quarter) }[index];
}

static const struct shape ease = {
	"godot ease",
	"t^c for c >= 1; 1 - (1 - t)^(1/c) for 0 < c < 1; the InOut of t^(-c) for c < 0; 0 for c "
	"= 0",
	.build = build_ease,
	.gives = GIVES_WHOLE,
};

static const struct family families[] = {
	{ "linear", &linear_shape },
	{ "sine", &sine_shape },
	{ "quint", &quint_shape },
	{ "quart", &quart_shape },
	{ "quad", &quad_shape },
	{ "expo", WHOLE("expo", NULL, build_expo),
	  .note = "expo_in ends at 0.999, so expo_out_in ends at 0.9995." },
	{ "elastic", &classic_elastic_shape },
	{ "cubic", &cubic_shape },
	{ "circ", &circ_shape },
	{ "bounce", &bounce_shape },
	{ "back", &wide_back_shape },
	{ "spring", SHAPE("spring", .build = build_spring, .gives = GIVES_OUT),
	  .note = "This is a fixed shape. For a simulated spring, see the built-in spring." },
	{ "ease",
	  &ease,
	  { &bend },
	  .alone = true,
	  .written = "ease(t, $2)",
	  .guess = guess_bend,
	  .as_constant = "" },
	{ 0 },
};

static const struct idiom idioms[] = {
	{ "TRANS_%1 & EASE_%2", "$1_$2", IDIOM_SCATTERED },
	{ "TRANS_%1", "$1_in_out", IDIOM_SCATTERED },
	{ "TransitionType.%1 & EaseType.%2", "$1_$2", IDIOM_SCATTERED },
	{ "TransitionType.%1", "$1_in_out", IDIOM_SCATTERED },
	{ "Tween.EASE_%1", "linear_$1", IDIOM_SCATTERED },
	{ "tween_property(#1,#2,#3,#7)", "" },
	{ "ease(@2,@1)", "ease($1)" },
	{ 0 },
};

static const struct constants_style constants = {
	.language = "gdscript",
	.constant = "const $1 = [$2]",
	.duration = "const $1 = $4",
	.duration_unit = "Seconds",
	.stand_in = { "$1", .untimed = "static var $1 = $2" },
};

const struct dialect godot_dialect = {
	.prefix = "godot",
	.engine = "Godot",
	.source = "Godot 4, Tween and the ease function",
	.note = SINGLE_PRECISION_NOTE,
	.spellings = { "%_in", "%_out", "%_in_out", "%_out_in" },
	.families = families,
	.idioms = idioms,
	.harmless = "create-tween() get-tree()",
	.times_per_second = 1,
	.precedence = TAKES_PATTERNS,
	.style = { "Tween.TRANS_$3, Tween.EASE_$4", .constants = &constants },
};
