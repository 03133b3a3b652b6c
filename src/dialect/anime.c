/* anime.js 4: its eases and its spring. */
#include "base/number.h"
#include "dialect/springs.h"
#include "formula/elementary.h"

enum { SAMPLES_A_SECOND = 50, CALM_SAMPLES = 11, LONGEST_SECONDS = 60, CAP = 10000 };

#define NEXT_VERSION "Version 5.0 uses (2^(10 t) - 1) / 1023 instead of 2^(10 (t - 1))."
#define SPRING_NOTE \
	"Before version 5.0, each argument is limited to 10000. A mass below 1 counts as 1. The " \
	"spring is sampled every 0.02 s, and ends when 11 samples in a row are within 0.0005 of " \
	"1, or else at 60 s."
#define HANDLE_TIME(name) PARAMETER(name, 0.5, "the time of a handle", &zero_to_one)
#define HANDLE_VALUE(name, fallback) PARAMETER(name, fallback, "the value of a handle")

static const struct parameter amplitude = { "amplitude", 1,
					    "the size of the wave, clamped to between 1 and 10",
					    .usual = { 1, 4 } };
static const struct parameter period = { "period", 0.3, "the length of one wave, at most 2",
					 .usual = { 0.08, 2 } };
static const struct parameter from_start = { "fromStart", 0,
					     "whether the first step is taken at the start",
					     .words = truths };
static const struct parameter duration = {
	"duration", 628, "d, the undamped period in milliseconds, clamped to between 10 and 10000",
	&above_zero
};

static struct curve *build_elastic(struct arena *arena, struct call *call)
{
	double size = number_clamp(call->arguments[0], 1, 10);

	return curve_wave(arena, (struct wave){ number_clamp(call->arguments[1], 1e-11, 2), size,
						wave_phase(size) });
}

static struct curve *run(struct arena *arena, struct call *call, struct spring spring)
{
	struct swing swing = swing_new(arena, &spring);
	int sample = 0;

	for (int calm = 0; sample < LONGEST_SECONDS * SAMPLES_A_SECOND; sample++) {
		calm = fabs(swing_distance(&swing, sample / (double)SAMPLES_A_SECOND)) < 0.0005 ?
			       calm + 1 :
			       0;
		if (calm == CALM_SAMPLES)
			break;
	}
	return spring_cut(arena, call, spring, sample / (double)SAMPLES_A_SECOND);
}

static struct curve *build_spring(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;

	return run(arena, call,
		   (struct spring){ fmin(given[0], CAP), fmin(given[1], CAP),
				    number_clamp(given[2], 1, CAP),
				    number_clamp(given[3], -CAP, CAP) });
}

static struct curve *build_by_bounce(struct arena *arena, struct call *call)
{
	double omega = 1000 * TURN / number_clamp(call->arguments[1], 10, CAP);
	double damping = fmin(2 * omega * ratio_from_bounce(call->arguments[0]), 300);

	return run(arena, call,
		   (struct spring){ number_to_places(fmin(omega * omega, CAP), 3),
				    number_to_places(damping, 3), 1 });
}

static const struct family by_bounce = { "spring",
					 SPRING("anime spring", BY_BOUNCE, build_by_bounce),
					 { BOUNCE(0.5, &bounces_to_one), &duration },
					 .alone = true,
					 .ignores = "stiffness damping mass velocity",
					 .note = SPRING_NOTE };

static const struct family families[] = {
	{ "linear", &linear_shape, .alone = true, .aliases = "none" },
	{ "Quad", &quad_shape },
	{ "Cubic", &cubic_shape },
	{ "Quart", &quart_shape },
	{ "Quint", &quint_shape },
	{ "Sine", &sine_shape },
	{ "Circ", &circ_shape },
	{ "Expo", &pinned_expo_shape, .note = NEXT_VERSION },
	{ "Bounce", &bounce_shape },
	{ "Back",
	  &overshoot_shape,
	  { OVERSHOOT("overshoot", 1.7) },
	  .note = "inOut uses the overshoot as given, whereas Penner's multiplies it by 1.525." },
	{ "Elastic",
	  SHAPE("elastic", .build = build_elastic, .pinned = true),
	  { &amplitude, &period },
	  .note = NEXT_VERSION },
	{ "",
	  &power_shape,
	  { EXPONENT("power", 1.68) },
	  .note = "The library's default ease is out(2)." },
	{ "steps",
	  &rounded_steps_shape,
	  { STEP_COUNT("steps", 10), &from_start },
	  .alone = true,
	  .written = "$1($2)" },
	{ "cubicBezier",
	  &bezier_shape,
	  { HANDLE_TIME("x1"), HANDLE_VALUE("y1", 0), HANDLE_TIME("x2"), HANDLE_VALUE("y2", 1) },
	  .alone = true,
	  .written = "$1($2)",
	  .written_arguments = 4 },
	{ "spring",
	  SPRING("anime spring", "", build_spring),
	  { STIFFNESS(100), DAMPING(10), MASS(1), &velocity_parameter },
	  .alone = true,
	  .aliases = "createSpring",
	  .next_form = &by_bounce,
	  .note = SPRING_NOTE },
	{ 0 },
};

/* Version 3 is known by its calls and by its names, and only it reads `easing`. */
#define KEYS_OF_VERSION_3 .keys = "duration delay easing"

static const struct idiom idioms[] = {
	{ "anime({$1})", .fallback = "easeOutElastic", KEYS_OF_VERSION_3 },
	{ "anime.timeline({$1})", KEYS_OF_VERSION_3 },
	{ "easing:'ease%1'", "ease$1", IDIOM_KEYED, .needs_engine = true },
	{ "easing:'ease%1($2)'", "ease$1($2)", IDIOM_KEYED, .needs_engine = true },
	{ "easing:'steps($1)'", "v3.steps($1)", IDIOM_KEYED, .needs_engine = true },
	{ "easing:'spring($1)'", "v3.spring($1)", IDIOM_KEYED, .needs_engine = true },
	{ "easing:'spring'", "v3.spring", IDIOM_KEYED, .needs_engine = true },
	{ 0 },
};

static const struct constants_style constants = {
	JS_CONSTANTS_IN_MILLISECONDS,
	.imports = { { "import { $1 } from \"animejs\";\n", "cubicBezier spring steps" } },
	.stand_in = { JS_STAND_IN },
};

const struct dialect anime_dialect = {
	.prefix = "anime",
	.engine = "anime.js",
	.source = "anime.js 4.5",
	.spellings = { "in%", "out%", "inOut%", "outIn%" },
	.families = families,
	.idioms = idioms,
	.keys = "duration delay ease",
	.harmless = "autoplay end-delay begin update complete",
	.annex = &anime3_annex,
	.modules = "animejs",
	.times_per_second = 1000,
	.qualifiers = "eases.",
	.style = { .quotes = QUOTES_CALLS,
		   .imports = "$1",
		   .spring = { "spring", "spring({ " SPRING_KEYS " })", "spring" },
		   .moving_spring = { "spring", "spring({ " SPRING_KEYS ", velocity: $4 })",
				      "spring" },
		   .timed = "{ duration: $2, ease: $1 }",
		   .delayed = "{ duration: $2, delay: $3, ease: $1 }",
		   .delayed_spring = "{ delay: $3, ease: $1 }",
		   .constants = &constants },
};
