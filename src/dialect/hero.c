/* The interpolations of HeroEngine's timelines. */
#include "dialect/shapes.h"

#define REVERSED_NOTE \
	"HeroEngine's In and Out are the reverse of everyone else's: I starts fast, and O starts " \
	"slow."

FORMULA(twist, (t * (3 + t * (4 * t - 6))));

/* Each alias is the letter that a timeline's key uses. */
static const struct family families[] = {
	{ "Linear", &linear_shape, .aliases = "L", .alone = true },
	{ "Hold", &hold_shape, .aliases = "H", .alone = true },
	{ "EaseIn", SHAPE("ease", .formula = &cubic_formula, .gives = GIVES_OUT), .aliases = "I",
	  ALONE(IN), .note = REVERSED_NOTE },
	{ "EaseOut", SHAPE("ease", .formula = &cubic_formula, .gives = GIVES_WHOLE), .aliases = "O",
	  ALONE(OUT), .note = REVERSED_NOTE },
	{ "Smooth", &smoothstep_shape, .aliases = "S", ALONE(IN_OUT) },
	{ "Twist", SHAPE("twist", .formula = &twist_formula, .gives = GIVES_WHOLE), .aliases = "T",
	  .alone = true },
	{ 0 },
};

const struct dialect hero_dialect = {
	.prefix = "hero",
	.engine = "HeroEngine",
	.source = "the HeroEngine wiki's \"Timeline\" page (unversioned)",
	.note = "The wiki describes these curves only in words. The formulas are inferred from one "
		"unofficial port, and agree with that description.",
	.families = families,
	.precedence = TAKES_PATTERNS,
};
