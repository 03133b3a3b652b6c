/* GSAP's eases, and CustomEase. */
#include "curve/steps.h"
#include "dialect/shapes.h"
#include "formula/elementary.h"

#define PERIOD(fallback) \
	PARAMETER("period", fallback, "the length of one wave; 0 means the default", \
		  .usual = { 0.08, 2 })

static const struct parameter start = { "start", 0, "whether the first step is taken at the start",
					.words = truths };
static const struct parameter amplitude = {
	"amplitude",
	1,
	"the size of the wave; a value below 1 divides the period instead",
	&not_zero,
	.usual = { 1, 4 },
};

FORMULA(blended_expo, (t * power_of_two(10 * (t - 1)) + t * t * t * t * t * t * (1 - t)));

static struct curve *build_elastic(struct arena *arena, struct call *call)
{
	double size = fmax(call->arguments[0], 1);
	double length = call->arguments[1] != 0 ? call->arguments[1] :
						  call->entry.family->parameters[1]->fallback;

	return curve_wave(arena, (struct wave){ length / fmin(call->arguments[0], 1), size,
						wave_phase(size) });
}

static struct curve *build_levels(struct arena *arena, struct call *call)
{
	double count = call->arguments[0];

	return call->arguments[1] != 0 ? curve_steps(arena, count, JUMP_START) :
					 curve_steps(arena, count + 1, JUMP_NONE);
}

static const struct shape elastic = {
	"elastic",
	.build = build_elastic,
	.pinned = true,
};
static const struct shape steps = {
	"steps",
	"floor((n + 1) t) / n, or with start (floor(n t) + 1) / n, at most 1",
	.build = build_levels,
	.gives = GIVES_WHOLE,
};

static const struct family families[] = {
	{ "power0", &linear_shape, .aliases = "linear none" },
	{ "power1", &quad_shape, .aliases = "quad" },
	{ "power2", &cubic_shape, .aliases = "cubic" },
	{ "power3", &quart_shape, .aliases = "quart" },
	{ "power4", &quint_shape, .aliases = "quint strong" },
	{ "sine", &sine_shape },
	{ "circ", &circ_shape },
	{ "expo", SHAPE("expo", .formula = &blended_expo_formula),
	  .note = "A polynomial is blended in, so that it starts at 0 without a jump." },
	{ "back",
	  &overshoot_shape,
	  { &overshoot_parameter },
	  .note = "inOut uses the overshoot as given, whereas Penner's multiplies it by 1.525." },
	{ "elastic", &elastic, { &amplitude, PERIOD(0.3) }, .directions = ONLY(IN) | ONLY(OUT) },
	{ "elastic", &elastic, { &amplitude, PERIOD(0.45) }, .directions = ONLY(IN_OUT) },
	{ "bounce", &bounce_shape },
	{ "steps",
	  &steps,
	  { &count_parameter, &start },
	  .alone = true,
	  .note = "It shows n + 1 levels, whereas CSS's steps(n) shows n." },
	{ 0 },
};

static const struct alias aliases[] = { { "Power0.easeNone", "power0.out" },
					{ "Linear.easeNone", "power0.out" },
					{ 0 } };

static const struct family custom_eases[] = {
	{ "CustomEase",
	  SHAPE("path", "y against x along SVG path data, scaled from pixels "
			"unless it runs from x = 0 to 1"),
	  .alone = true, .body = BODY_DRAWN_PATH,
	  .next_form = &(const struct family){ "CustomEase", &bezier_shape,
					       HANDLES("x1", "y1", "x2", "y2"), .alone = true,
					       .positions = ANY_POSITIONS },
	  .note = "GSAP approximates the path with straight lines, which have been measured to "
		  "differ from it by up to 0.005." },
	{ 0 },
};

static const struct dialect annex = { "gsap", "GSAP", "GSAP 3.15's CustomEase",
				      .families = custom_eases, .times_per_second = 1 };

static const struct idiom idioms[] = {
	{ "gsap.%2(@3,$1)" },
	{ "gsap.%2($1)" },
	{ ".to(@3,{$1})" },
	{ ".from(@3,{$1})" },
	{ "TweenMax.%2(#3,@7,$1)" },
	{ "TweenLite.%2(#3,@7,$1)" },
	{ "SteppedEase.config(#1)", "steps($1)" },
	{ "CustomEase.create(#2,#1)", "CustomEase($1)" },
	{ "CustomEase.create($1)", .refusal = "CustomEase's third argument changes the curve in "
					      "ways that ease does not follow" },
	{ "~1.config($2)", "$1($2)", IDIOM_PART },
	{ 0 },
};

static const struct constants_style constants = {
	JS_CONSTANTS_IN_SECONDS,
	.imports = { { "import { gsap } from \"gsap\";\n"
		       "import { $1 } from \"gsap/CustomEase\";\n\n"
		       "gsap.registerPlugin($1);\n",
		       "CustomEase" } },
	.taken = "gsap",
};

const struct dialect gsap_dialect = {
	.prefix = "gsap",
	.engine = "GSAP",
	.source = "GSAP 3.15",
	.spellings = { "%.in %.easeIn", "%.out %.easeOut %", "%.inOut %.easeInOut" },
	.families = families,
	.idioms = idioms,
	.keys = "duration delay ease",
	.harmless = "auto-alpha *-percent transform-origin overwrite paused",
	.annex = &annex,
	.modules = "gsap",
	.times_per_second = 1,
	.precedence = TAKES_BARE_NAMES,
	.aliases = aliases,
	.style = { .quotes = QUOTES_CALLS,
		   .timed = "{ duration: $2, ease: $1 }",
		   .delayed = "{ duration: $2, delay: $3, ease: $1 }",
		   .takes_negative_delay = true,
		   .last_resort = "CustomEase.create(\"$2\", \"$1\")",
		   .last_resort_imports = "CustomEase",
		   .resort = RESORT_TO_PATH,
		   .constants = &constants },
};
