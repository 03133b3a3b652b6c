/* The interpolations of HeroEngine's timelines. */
#include "dialect/shapes.h"

#define REVERSED_NOTE \
	"HeroEngine's In and Out are the reverse of everyone else's: I starts fast, and O starts " \
	"slow."

FORMULA(twist, (t * (3 + t * (4 * t - 6))));

static struct curve *build_fast_start(struct arena *arena, MAYBE_UNUSED struct call *call)
{
	return curve_flip(arena, curve_power(arena, 3));
}

static const struct shape fast_start = { "ease", .build = build_fast_start, .gives = GIVES_WHOLE };
static const struct shape slow_start = { "ease", .formula = &cubic_formula, .gives = GIVES_WHOLE };
static const struct shape twist = { "twist", .formula = &twist_formula, .gives = GIVES_WHOLE };

/* Each alias is the letter that a timeline's key uses. */
static const struct family families[] = {
	{ "Linear", &linear_shape, .aliases = "L", .alone = true },
	{ "Hold", &hold_shape, .aliases = "H", .alone = true },
	{ "EaseIn", &fast_start, .aliases = "I", .alone = true, .directions = ONLY(IN),
	  .note = REVERSED_NOTE },
	{ "EaseOut", &slow_start, .aliases = "O", .alone = true, .directions = ONLY(OUT),
	  .note = REVERSED_NOTE },
	{ "Smooth", &smoothstep_shape, .aliases = "S", .alone = true, .directions = ONLY(IN_OUT) },
	{ "Twist", &twist, .aliases = "T", .alone = true },
	{ 0 },
};

const struct dialect hero_dialect = {
	.prefix = "hero",
	.engine = "HeroEngine",
	.source = "the HeroEngine wiki's \"Timeline\" page (unversioned)",
	.note = "The wiki describes these in words. The formulas are inferred from one unofficial "
		"port, and fit those words.",
	.families = families,
	.precedence = TAKES_PATTERNS,
};
