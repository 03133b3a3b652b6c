/* These are read in source code but have no dialect: tween.js, Remotion, and common idioms. */
#include "curve/limited.h"
#include "dialect/springs.h"

enum { MOST_CLAMPED_WAVES = 5000 };

static const struct parameter clamping = { "overshootClamping", 0,
					   "whether values above 1 are clamped to 1",
					   .words = truths, .hidden = true };

static struct curve *build_remotion(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;
	struct spring spring =
		spring_without_overdamping((struct spring){ given[0], given[1], given[2] });
	struct curve *curve = spring_settle(arena, call, spring, USUAL_REST);

	call->is_clamped = given[3] != 0 && spring_ratio(&spring) < 1;
	if (!curve || !call->is_clamped)
		return curve;
	if (curve->waves <= MOST_CLAMPED_WAVES)
		return curve_clamped(arena, curve, -INFINITY, 1);
	call->fault = "this spring is over the limit of 5000 clamped swings; give it more damping";
	return NULL;
}

static const struct family families[] = {
	{ "remotionSpring",
	  SPRING("remotion spring", "", build_remotion),
	  { STIFFNESS(100), DAMPING(10), MASS(1), &clamping },
	  .alone = true,
	  .note = "A damping ratio above 1 counts as 1. Remotion's spring never ends, so ease ends "
		  "it by the same rule as the built-in spring." },
	{ 0 },
};

const struct dialect remotion_annex = {
	.prefix = "",
	.engine = "Remotion",
	.source = "the documentation of Remotion 4's spring; Remotion itself was not run",
	.families = families,
};

/* These say what is moved, where it goes, what it is called, or what happens afterwards. */
const char stray_harmless[] =
	"id key name label description comment class class-name style ref child children target "
	"targets property properties from to value *-value x y z *-x *-y *-z opacity alpha scale "
	"rotate rotation translate transform top left right bottom width height size color *-color "
	"background *-radius padding margin fill on-* callback completion animate() start() play() "
	"then() freeze() apply()";

const struct idiom stray_idioms[] = {
	{ "var(#2,#1)", "$1",
	  .warning = "$1 is taken at its fallback, as this text does not set the variable" },

	{ "'%2type':'cubicBezier' & '%3value':#1", "$1", IDIOM_SCATTERED },

	{ "'%2type':'transition'", "", IDIOM_KEYED },
	{ "type:'tween'", "", IDIOM_KEYED },
	{ "type:'timing'", "", IDIOM_KEYED },

	{ "Easing.Linear.%1", "penner:linear" },
	{ "Easing.Quadratic.%1", "penner:ease$1Quad" },
	{ "Easing.Cubic.%1", "penner:ease$1Cubic" },
	{ "Easing.Quartic.%1", "penner:ease$1Quart" },
	{ "Easing.Quintic.%1", "penner:ease$1Quint" },
	{ "Easing.Sinusoidal.%1", "penner:ease$1Sine" },
	{ "Easing.Exponential.%1", "penner:ease$1Expo" },
	{ "Easing.Circular.%1", "penner:ease$1Circ" },
	{ "Easing.Back.%1", "penner:ease$1Back" },
	{ "Easing.Bounce.%1", "penner:ease$1Bounce" },
	{ "Easing.Elastic.%1", "cocos:elasticEase$1(period=0.4)" },

	{ "spring({*durationInFrames*})",
	  .refusal = "Remotion stretches this spring to durationInFrames; leave that out, and give "
		     "--duration" },
	{ "spring({*reverse*})",
	  .refusal = "Remotion plays this spring backwards; leave reverse out" },
	{ "spring({*delay*config:{$1}*})", "remotionSpring($1)", .unapplied = "delay" },
	{ "spring({*config:{$1}*delay*})", "remotionSpring($1)", .unapplied = "delay" },
	{ "spring({*config:{$1}*})", "remotionSpring($1)" },
	{ "spring({*config*})",
	  .refusal = "the spring's config is a variable, whose value is not in this text" },
	{ "spring({*fps*delay*})", "remotionSpring", .unapplied = "delay" },
	{ "spring({*delay*fps*})", "remotionSpring", .unapplied = "delay" },
	{ "spring({*fps*})", "remotionSpring" },

	{ "new ~1", "$1", IDIOM_PART },
	{ "const ~1", "$1", IDIOM_PART },
	{ "type:'spring' as const", "", IDIOM_PART },
	{ "type:'spring'", "", IDIOM_PART },
	{ "'type':'spring'", "", IDIOM_PART },
	{ "({$1})", "($1)", IDIOM_PART },
	{ "(#2,{$1},$3)", "($1)", IDIOM_PART },
	{ 0 },
};
