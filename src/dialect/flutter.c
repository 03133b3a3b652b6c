/* Flutter's Curves, its Material easings and its springs. */
#include "curve/bezier.h"
#include "dialect/springs.h"
#include "formula/elementary.h"

#define POINT(name) \
	PARAMETER(name, REQUIRED, "a control point, written Offset(x, y)", .point = "Offset"), \
		PARAMETER("", REQUIRED)
#define OPTIONAL_CURVE(name, fallback) \
	PARAMETER(name, 0, "a curve", .hidden = true, .is_curve = true, .written = name ": $1", \
		  .default_curve = fallback)
#define CLASS .alone = true, .written = "$1($2)"
#define TOKEN(direction) ALONE(direction), .written = "$1"
#define EASE_OUT_CUBIC 0.215, 0.61, 0.355, 1
#define SPRING_NOTE \
	"In Flutter the spring ends on exactly 1 only with snapToEnd, and a default " \
	"AnimationController clamps the overshoot. Until March 2025, an underdamped spring " \
	"decayed at the rate c m / 2 instead of c / (2 m). " MILLISECOND_NOTE

static const struct domain tooth_counts = { "a whole number from 1 to the limit of 10000", 1, 10000,
					    .whole = true };
static const struct parameter period = { "period", 0.4, "the length of one wave", &not_zero,
					 .usual = { 0.08, 2 } };
static const struct parameter begin = { "begin", REQUIRED, "when the curve starts", &zero_to_one };
static const struct parameter end = { "end", REQUIRED, "when the curve ends", &zero_to_one };
static const struct parameter split = { "split", REQUIRED,
					"the time and value at which the two curves meet",
					&zero_to_one };
static const struct parameter threshold = { "threshold", REQUIRED, "when the curve jumps",
					    &zero_to_one };
static const struct parameter teeth = { "count", REQUIRED, "the number of teeth", &tooth_counts,
					.counts_points = true };
static const struct parameter flipped = { "curve", REQUIRED, "a curve", .is_curve = true };

static const struct curve *part_or_line(struct arena *arena, const struct call *part)
{
	return part ? part->curve : curve_power(arena, 1);
}

static struct curve *place_between(struct arena *arena, const struct curve *curve, double from,
				   double to)
{
	const struct curve *zero = curve_constant(arena, 0);
	struct section sections[] = {
		{ zero, .width = from, .gain = 1 },
		{ curve, .origin = from, .width = to - from, .gain = 1 },
		{ zero, .origin = to, .width = 1 - to, .base = 1, .gain = 1 },
	};

	return curve_pin(curve_from_sections(arena, sections, COUNT_OF(sections)));
}

static struct curve *build_interval(struct arena *arena, struct call *call)
{
	if (call->arguments[0] < call->arguments[1])
		return place_between(arena, part_or_line(arena, call->parts[2]), call->arguments[0],
				     call->arguments[1]);
	call->fault = "begin must be before end";
	return NULL;
}

static struct curve *build_threshold(struct arena *arena, struct call *call)
{
	return place_between(arena, NULL, call->arguments[0], call->arguments[0]);
}

static struct curve *build_split(struct arena *arena, struct call *call)
{
	const struct curve *late = call->parts[2] ?
					   call->parts[2]->curve :
					   curve_bezier(arena, (double[]){ EASE_OUT_CUBIC });

	return curve_pin(curve_join(arena, (struct point){ call->arguments[0], call->arguments[0] },
				    part_or_line(arena, call->parts[1]), late));
}

static struct curve *build_saw(struct arena *arena, struct call *call)
{
	size_t count = (size_t)call->arguments[0];
	struct section *sections = ARENA_NEW(arena, struct section, count);
	const struct curve *line = curve_power(arena, 1);

	for (size_t i = 0; i < count; i++)
		sections[i] = (struct section){ line, .origin = (double)i / (double)count,
						.width = 1 / (double)count, .gain = 1 };
	return curve_from_sections(arena, sections, count);
}

/* The InOut is pinned as a whole, and so passes exactly through its middle. */
static struct curve *build_elastic(struct arena *arena, struct call *call)
{
	return curve_pin(curve_from_in(arena, build_wave(arena, call), call->entry.direction));
}

static struct curve *run(struct arena *arena, struct call *call, struct spring spring)
{
	return spring_run(arena, call, spring, (struct rest_rule){ 0.001, 0.001 });
}

static struct curve *build_spring(struct arena *arena, struct call *call)
{
	double mass = call->arguments[0], stiffness = call->arguments[1];
	double damping = call->arguments[2], velocity = call->arguments[3];

	return run(arena, call, (struct spring){ stiffness, damping, mass, velocity });
}

static struct curve *build_by_ratio(struct arena *arena, struct call *call)
{
	double mass = call->arguments[0], stiffness = call->arguments[1];
	double damping = damping_from_ratio(call->arguments[2], stiffness, mass);

	return run(arena, call, (struct spring){ stiffness, damping, mass, call->arguments[3] });
}

static struct curve *build_by_bounce(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;
	double seconds = floor(given[0] * 1000 * (1 + TIME_SLACK)) / 1000;

	return run(arena, call,
		   spring_from_ratio(TURN / seconds, ratio_from_bounce(given[1]), given[2]));
}

static const struct shape elastic = { "elastic", .build = build_elastic, .gives = GIVES_WHOLE,
				      .constants = { 0.4 } };

static const struct family families[] = {
	{ "linear", &linear_shape, .alone = true },
	{ "ease", BEZIER("css ease", 0.25, 0.1, 0.25, 1), ALONE(IN) },
	{ "", BEZIERS("ease", CSS_EASES) },
	{ "Sine",
	  BEZIERS("sine", 0.47, 0, 0.745, 0.715, 0.39, 0.575, 0.565, 1, 0.445, 0.05, 0.55, 0.95) },
	{ "Quad", BEZIERS("quad", 0.55, 0.085, 0.68, 0.53, 0.25, 0.46, 0.45, 0.94, 0.455, 0.03,
			  0.515, 0.955) },
	{ "Cubic",
	  BEZIERS("cubic", 0.55, 0.055, 0.675, 0.19, EASE_OUT_CUBIC, 0.645, 0.045, 0.355, 1) },
	{ "Quart",
	  BEZIERS("quart", 0.895, 0.03, 0.685, 0.22, 0.165, 0.84, 0.44, 1, 0.77, 0, 0.175, 1) },
	{ "Quint", BEZIERS("quint", 0.755, 0.05, 0.855, 0.06, 0.23, 1, 0.32, 1, 0.86, 0, 0.07, 1) },
	{ "Expo", BEZIERS("expo", 0.95, 0.05, 0.795, 0.035, 0.19, 1, 0.22, 1, 1, 0, 0, 1) },
	{ "Circ", BEZIERS("circ", 0.6, 0.04, 0.98, 0.335, 0.075, 0.82, 0.165, 1, 0.785, 0.135, 0.15,
			  0.86) },
	{ "Back", BEZIERS("back", 0.6, -0.28, 0.735, 0.045, 0.175, 0.885, 0.32, 1.275, 0.68, -0.55,
			  0.265, 1.55) },
	{ "fastOutSlowIn", BEZIER("legacy", 0.4, 0, 0.2, 1), ALONE(IN_OUT) },
	{ "slowMiddle", BEZIER("slow middle", 0.15, 0.85, 0.85, 0.15), ALONE(OUT_IN) },
	{ "easeInToLinear", BEZIER("to linear", 0.67, 0.03, 0.65, 0.09), ALONE(IN) },
	{ "linearToEaseOut", BEZIER("to linear", 0.35, 0.91, 0.33, 0.97), ALONE(OUT) },
	{ "fastLinearToSlowEaseIn", BEZIER("fast linear", 0.18, 1, 0.04, 1), ALONE(OUT) },
	{ "easeInOutCubicEmphasized",
	  WHOLE("emphasized", NULL, build_two_beziers, .constants = { EMPHASIZED }),
	  ALONE(IN_OUT) },
	{ "fastEaseInToSlowEaseOut",
	  WHOLE("fast ease", NULL, build_two_beziers,
		.constants = { 0.056, 0.024, 0.108, 0.3085, 0.198, 0.541, 0.3655, 1, 0.5465,
			       0.989 }),
	  ALONE(IN_OUT) },
	{ "decelerate", &quad_shape, ALONE(OUT) },
	{ "bounceIn", &bounce_shape, ALONE(IN) },
	{ "bounceOut", &bounce_shape, ALONE(OUT) },
	{ "bounceInOut", &bounce_shape, ALONE(IN_OUT) },
	{ "elasticIn", &elastic, ALONE(IN) },
	{ "elasticOut", &elastic, ALONE(OUT) },
	{ "elasticInOut", &elastic, ALONE(IN_OUT) },
	{ "Easing.linear", BEZIER("linear", 0, 0, 1, 1), TOKEN(IN) },
	{ "Easing.legacyAccelerate", BEZIER("legacy", 0.4, 0, 1, 1), TOKEN(IN) },
	{ "Easing.legacyDecelerate", BEZIER("legacy", 0, 0, 0.2, 1), TOKEN(OUT) },
	{ "Easing.legacy", BEZIER("legacy", 0.4, 0, 0.2, 1), TOKEN(IN_OUT) },
	{ "Easing.standardAccelerate", BEZIER("standard", 0.3, 0, 1, 1), TOKEN(IN) },
	{ "Easing.standardDecelerate", BEZIER("standard", 0, 0, 0, 1), TOKEN(OUT) },
	{ "Easing.standard", BEZIER("standard", 0.2, 0, 0, 1), TOKEN(IN_OUT) },
	{ "Easing.emphasizedAccelerate", BEZIER("emphasized", 0.3, 0, 0.8, 0.15), TOKEN(IN) },
	{ "Easing.emphasizedDecelerate", BEZIER("emphasized", 0.05, 0.7, 0.1, 1), TOKEN(OUT) },
	{ "ElasticInCurve", &elastic, { &period }, CLASS, .directions = ONLY(IN) },
	{ "ElasticOutCurve", &elastic, { &period }, CLASS, .directions = ONLY(OUT) },
	{ "ElasticInOutCurve", &elastic, { &period }, CLASS, .directions = ONLY(IN_OUT) },
	{ "Cubic", &bezier_shape, HANDLES("a", "b", "c", "d"), CLASS, .is_unmistakable = true },
	{ "ThreePointCubic",
	  WHOLE("two beziers", "two cubic Bezier curves that meet at the midpoint",
		build_two_beziers),
	  { POINT("a1"), POINT("b1"), POINT("midpoint"), POINT("a2"), POINT("b2") },
	  CLASS,
	  .note = "ease refuses a midpoint that has a coordinate of 0 or 1." },
	{ "Interval",
	  WHOLE("interval", "0 up to begin, 1 from end, and the curve between", build_interval),
	  { &begin, &end, OPTIONAL_CURVE("curve", "linear") },
	  CLASS },
	{ "Split",
	  WHOLE("split", "beginCurve up to (split, split), and endCurve from there", build_split),
	  { &split, OPTIONAL_CURVE("beginCurve", "linear"),
	    OPTIONAL_CURVE("endCurve", "easeOutCubic") },
	  CLASS },
	{ "Threshold",
	  WHOLE("threshold", "0 below the threshold, else 1", build_threshold),
	  { &threshold },
	  CLASS },
	{ "SawTooth",
	  WHOLE("saw", "the fractional part of count t", build_saw),
	  { &teeth },
	  CLASS },
	{ "FlippedCurve",
	  &flip_shape,
	  { &flipped },
	  .alone = true,
	  .written = "$2.flipped",
	  .written_as_constant = "$1($2)" },
	{ "SpringDescription",
	  SPRING("flutter spring", "", build_spring),
	  { MASS(REQUIRED), STIFFNESS(REQUIRED), DAMPING(REQUIRED), &velocity_parameter },
	  CLASS,
	  .note = SPRING_NOTE },
	{ "SpringDescription.withDampingRatio",
	  SPRING("flutter spring", ", and c = 2 ratio sqrt(k m)", build_by_ratio),
	  { MASS(REQUIRED), STIFFNESS(REQUIRED), RATIO("ratio", 1), &velocity_parameter },
	  CLASS,
	  .note = SPRING_NOTE },
	{ "SpringDescription.withDurationAndBounce",
	  SPRING("flutter spring", BY_BOUNCE, build_by_bounce),
	  { PERIOD("duration", 0.5), BOUNCE(0, &signed_fraction), &velocity_parameter },
	  CLASS,
	  .note = SPRING_NOTE },
	{ 0 },
};

static const struct idiom idioms[] = {
	{ "CurvedAnimation($1)" },
	{ "CurveTween(curve:#1)", "$1" },
	{ "SpringSimulation(*~1($2),0,1,#3)", "$1($2,velocity=$3)" },
	{ "~1.transform(#2)", "$1", IDIOM_PART },
	{ "~1.flipped", "FlippedCurve($1)", IDIOM_PART },
	{ "Duration(milliseconds:#1)", "$1ms", IDIOM_PART },
	{ "Duration(seconds:#1)", "$1s", IDIOM_PART },
	{ 0 },
};

static const struct constants_style constants = {
	.language = "dart",
	.imports = { { "import 'dart:math' as math;\n\n", NEEDS_MATHS },
		     { "import 'package:flutter/material.dart';\n", NEEDS_CURVE },
		     { "import 'package:flutter/physics.dart';\n", NEEDS_SPRING } },
	.taken = "AnimationStyle Cubic Curve Curves Duration Easing hashCode runtimeType toString",
	.container = "abstract final class $1 {",
	.member_prefix = "  static ",
	.constant = "const $1 = $2;",
	.duration = "const $1 = Duration(milliseconds: $3);",
	.stand_in = { "$1()", "\nclass $1 extends Curve {\n"
			      "  const $1();\n\n"
			      "  @override\n"
			      "  double transformInternal(double t) => $2(t);\n}\n" },
};

#define SPRING_DESCRIPTION "SpringDescription(mass: $1, stiffness: $2, damping: $3)"

const struct dialect flutter_dialect = {
	.prefix = "flutter",
	.engine = "Flutter",
	.source = "Flutter's Curves, Easing and SpringSimulation, main branch of April 2026",
	.note = "ease solves Beziers to full precision. Flutter stops within 0.001 in time, so its "
		"values differ by up to 0.0023 for Curves.ease, 0.023 for easeInCirc and 0.092 for "
		"easeInOutExpo. Flutter's Sine, Quad, Cubic, Quart, Quint, Expo, Circ and Back "
		"curves are Beziers, not Penner's formulas.",
	.spellings = { "easeIn%", "easeOut%", "easeInOut%" },
	.families = families,
	.idioms = idioms,
	.harmless = "parent vsync alignment decoration animation-style() fade-transition() "
		    "scale-transition() slide-transition()",
	.durations = " Duration.zero=0 Durations.short1=50 Durations.short2=100 "
		     "Durations.short3=150 Durations.short4=200 Durations.medium1=250 "
		     "Durations.medium2=300 Durations.medium3=350 Durations.medium4=400 "
		     "Durations.long1=450 Durations.long2=500 Durations.long3=550 "
		     "Durations.long4=600 Durations.extralong1=700 Durations.extralong2=800 "
		     "Durations.extralong3=900 Durations.extralong4=1000",
	.usual_times_per_second = 1000,
	.modules = "package:flutter",
	.qualifiers = "Curves.",
	.style = { "Curves.$1", .spring = { "SpringDescription", SPRING_DESCRIPTION },
		   .moving_spring = { "SpringDescription",
				      "SpringSimulation(" SPRING_DESCRIPTION ", 0, 1, $4)",
				      .declaration = "final $1 = $2;" },
		   .timed = "AnimationStyle(duration: Duration(milliseconds: $2), curve: $1)",
		   /* AnimationStyle has no delay, so this is a record with the same fields. */
		   .delayed = "(duration: Duration(milliseconds: $2), delay: "
			      "Duration(milliseconds: $3), curve: $1)",
		   .constants = &constants },
};
