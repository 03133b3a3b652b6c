/*
 * Android: the interpolators of views, their resources, and Jetpack Compose's easings and spring.
 */
#include "curve/bezier.h"
#include "dialect/springs.h"
#include "formula/elementary.h"

#define CLASS(direction) ALONE(direction), .written = "$1($2)"
/* Compose takes a view's interpolator only in a wrapper, and a resource not at all. */
#define WRAPPED "Easing { $1.getInterpolation(it) }"
#define INTERPOLATOR(direction) CLASS(direction), .as_constant = WRAPPED, .as_timed = WRAPPED
#define ONLY_IN_VIEWS .as_constant = "", .as_timed = ""
#define RESOURCE(direction) ALONE(direction), .written = "@android:interpolator/$1", ONLY_IN_VIEWS
/* Android has these files, but an app may not name them. */
#define PRIVATE_RESOURCE(direction, instead) ALONE(direction), .written = instead, ONLY_IN_VIEWS

#define PATH_NOTE \
	"Android approximates this curve with straight lines, so its values typically differ " \
	"from these by 0.0024, and by 0.026 at worst."
#define TABLE_NOTE \
	"androidx reads this curve from a table, so its values differ from these by up to " \
	"0.00007."

static const struct word ratios[] = { { "DampingRatioHighBouncy", 0.2 },
				      { "DampingRatioMediumBouncy", 0.5 },
				      { "DampingRatioLowBouncy", 0.75 },
				      { "DampingRatioNoBouncy", 1 },
				      { 0 } };
static const struct word stiffnesses[] = {
	{ "StiffnessHigh", 10000 }, { "StiffnessMedium", 1500 }, { "StiffnessMediumLow", 400 },
	{ "StiffnessLow", 200 },    { "StiffnessVeryLow", 50 },	 { 0 }
};

static const struct parameter factor = { "factor", 1, "half of the exponent", &from_zero,
					 .usual = { 0.15, 6 } };
static const struct parameter extra_tension = { "extraTension", 1.5,
						"what the tension is multiplied by" };
static const struct parameter cycles = { "cycles", 1, "the number of waves" };
static const struct parameter control_x = { "controlX1", REQUIRED, "the time of the one handle",
					    &zero_to_one, .aliases = "controlX" };
static const struct parameter control_y = { "controlY1", REQUIRED, "the value of the one handle",
					    .aliases = "controlY" };
static const struct parameter ratio = { "dampingRatio", 1,
					"the damping ratio; below 1, the spring overshoots",
					&above_zero, .constants = ratios };
static const struct parameter stiffness = { "stiffness", 1500,
					    "k, how hard the spring pulls towards 1", &above_zero,
					    .constants = stiffnesses };
static const struct parameter velocity = { "initialVelocity", 0,
					   "v, the speed at the start, in whole moves per second",
					   .hidden = true };

static struct curve *build_accelerate(struct arena *arena, struct call *call)
{
	return curve_power(arena, 2 * call->arguments[0]);
}

static struct curve *build_both_ways(struct arena *arena, struct call *call)
{
	return curve_from_formula(arena, &back_formula,
				  (double[]){ call->arguments[0] * call->arguments[1] }, 1);
}

#define BOUNCE_PACE 1.1226

FORMULA(arc, 8 * (BOUNCE_PACE * t - k[0]) * (BOUNCE_PACE * t - k[0]) + k[1]);

static struct curve *build_bounce(struct arena *arena, MAYBE_UNUSED struct call *call)
{
	static const double seams[] = { 0, 0.3535, 0.7408, 0.9644, BOUNCE_PACE };
	static const double tops[][2] = {
		{ 0, 0 }, { 0.54719, 0.7 }, { 0.8526, 0.9 }, { 1.0435, 0.95 }
	};
	struct piece arcs[COUNT_OF(tops)];

	for (size_t i = 0; i < COUNT_OF(arcs); i++) {
		arcs[i] = piece_from_formula(arena, &arc_formula, tops[i], 2);
		arcs[i].from = arcs[i].low = seams[i] / BOUNCE_PACE;
		arcs[i].to = arcs[i].high = seams[i + 1] / BOUNCE_PACE;
	}
	return curve_from_pieces(arena, arcs, COUNT_OF(arcs));
}

FORMULA(cycle, sine_of_turns(k[0] * t));

static struct curve *build_cycle(struct arena *arena, struct call *call)
{
	double count = fabs(call->arguments[0]);

	return curve_periodic(arena, &cycle_formula, call->arguments, count != 0 ? 1 / count : 0);
}

static struct curve *build_quadratic(struct arena *arena, struct call *call)
{
	double x = 2 * call->arguments[0], y = 2 * call->arguments[1];

	return curve_bezier(arena, (double[]){ x / 3, y / 3, (x + 1) / 3, (y + 1) / 3 });
}

static const struct shape accelerate = { "poly", .build = build_accelerate };
static const struct shape both_ways = { "back", .build = build_both_ways, .constants = { 2, 1.5 } };
static const struct shape bounce = { "bounce", .build = build_bounce, .gives = GIVES_WHOLE };
static const struct shape cycle = { "cycle", .build = build_cycle, .gives = GIVES_WHOLE,
				    .constants = { 1 } };
static const struct shape legacy = { "legacy", .build = build_beziers, .gives = GIVES_WHOLE,
				     .constants = { MATERIAL_EASES } };

static const struct family path_forms[] = {
	{ "PathInterpolator",
	  WHOLE("quadratic", "the quadratic Bezier curve from (0, 0) to (1, 1) with this handle",
		build_quadratic),
	  { &control_x, &control_y },
	  CLASS(IN),
	  .note = PATH_NOTE,
	  .positions = ANY_POSITIONS,
	  .next_form = &path_forms[1] },
	{ "PathInterpolator",
	  SHAPE("path", "y against x along SVG path data, from (0, 0) to (1, 1)"), .alone = true,
	  .body = BODY_UNIT_PATH, .note = PATH_NOTE },
};

static const struct family families[] = {
	{ "LinearEasing", &linear_shape, .alone = true },
	{ "FastOutLinearInEasing", &legacy, ALONE(IN) },
	{ "LinearOutSlowInEasing", &legacy, ALONE(OUT) },
	{ "FastOutSlowInEasing", &legacy, ALONE(IN_OUT) },
	{ "Ease", BEZIER("css ease", 0.25, 0.1, 0.25, 1), ALONE(IN) },
	{ "", BEZIERS("ease", CSS_EASES) },
	{ "Sine", BEZIERS("sine", 0.12, 0, 0.39, 0, 0.61, 1, 0.88, 1, 0.37, 0, 0.63, 1) },
	{ "Quad", BEZIERS("quad", 0.11, 0, 0.5, 0, 0.5, 1, 0.89, 1, 0.45, 0, 0.55, 1) },
	{ "Cubic", BEZIERS("cubic", 0.32, 0, 0.67, 0, 0.33, 1, 0.68, 1, 0.65, 0, 0.35, 1) },
	{ "Quart", BEZIERS("quart", 0.5, 0, 0.75, 0, 0.25, 1, 0.5, 1, 0.76, 0, 0.24, 1) },
	{ "Quint", BEZIERS("quint", 0.64, 0, 0.78, 0, 0.22, 1, 0.36, 1, 0.83, 0, 0.17, 1) },
	{ "Expo", BEZIERS("expo", 0.7, 0, 0.84, 0, 0.16, 1, 0.3, 1, 0.87, 0, 0.13, 1) },
	{ "Circ", BEZIERS("circ", 0.55, 0, 1, 0.45, 0, 0.55, 0.45, 1, 0.85, 0, 0.15, 1) },
	{ "Back",
	  BEZIERS("back", 0.36, 0, 0.66, -0.56, 0.34, 1.56, 0.64, 1, 0.68, -0.6, 0.32, 1.6) },
	{ "Elastic", &classic_elastic_shape },
	{ "Bounce", &bounce_shape },
	{ "CubicBezierEasing", &bezier_shape, HANDLES("a", "b", "c", "d"), CLASS(IN),
	  .note = "Compose's own values are within 3.1e-6 of these." },
	{ "spring",
	  SPRING("compose spring", ", m = 1 and c = 2 dampingRatio sqrt(k)", build_compose_spring),
	  { &ratio, &stiffness,
	    REST_LIMIT("visibilityThreshold", COMPOSE_THRESHOLD,
		       "how near to 1 the spring must come to end"),
	    &velocity },
	  CLASS(IN),
	  .note = COMPOSE_SPRING_NOTE },

	{ "LinearInterpolator", &linear_shape, INTERPOLATOR(IN) },
	{ "AccelerateInterpolator", &accelerate, { &factor }, INTERPOLATOR(IN) },
	{ "DecelerateInterpolator", &accelerate, { &factor }, INTERPOLATOR(OUT) },
	{ "AccelerateDecelerateInterpolator", &sine_shape, INTERPOLATOR(IN_OUT) },
	{ "AnticipateInterpolator", BACK(2), { OVERSHOOT("tension", 2) }, INTERPOLATOR(IN) },
	{ "OvershootInterpolator", BACK(2), { OVERSHOOT("tension", 2) }, INTERPOLATOR(OUT) },
	{ "AnticipateOvershootInterpolator",
	  &both_ways,
	  { OVERSHOOT("tension", 2), &extra_tension },
	  INTERPOLATOR(IN_OUT) },
	{ "BounceInterpolator", &bounce, INTERPOLATOR(OUT), .note = "It ends at 1.00005." },
	{ "CycleInterpolator",
	  &cycle,
	  { &cycles },
	  INTERPOLATOR(IN),
	  .written_arguments = 1,
	  .note = "With a whole number of cycles, it ends at 0." },
	{ "FastOutLinearInInterpolator", &legacy, CLASS(IN), ONLY_IN_VIEWS, .note = TABLE_NOTE },
	{ "LinearOutSlowInInterpolator", &legacy, CLASS(OUT), ONLY_IN_VIEWS, .note = TABLE_NOTE },
	{ "FastOutSlowInInterpolator", &legacy, CLASS(IN_OUT), ONLY_IN_VIEWS, .note = TABLE_NOTE },
	{ "PathInterpolator", &bezier_shape,
	  HANDLES("controlX1", "controlY1", "controlX2", "controlY2"), CLASS(IN), ONLY_IN_VIEWS,
	  .note = PATH_NOTE, .next_form = path_forms },

	{ "linear", &linear_shape, RESOURCE(IN) },
	{ "accelerate_decelerate", &sine_shape, RESOURCE(IN_OUT) },
	{ "anticipate", BACK(2), RESOURCE(IN) },
	{ "overshoot", BACK(2), RESOURCE(OUT) },
	{ "anticipate_overshoot", &both_ways, RESOURCE(IN_OUT) },
	{ "bounce", &bounce, RESOURCE(OUT) },
	{ "cycle", &cycle, RESOURCE(IN) },
	{ "accelerate_quad", &quad_shape, RESOURCE(IN) },
	{ "decelerate_quad", &quad_shape, RESOURCE(OUT) },
	{ "accelerate_cubic", &cubic_shape, RESOURCE(IN) },
	{ "decelerate_cubic", &cubic_shape, RESOURCE(OUT) },
	{ "accelerate_quart", &quart_shape, PRIVATE_RESOURCE(IN, "AccelerateInterpolator(2f)") },
	{ "decelerate_quart", &quart_shape, PRIVATE_RESOURCE(OUT, "DecelerateInterpolator(2f)") },
	{ "accelerate_quint", &quint_shape, RESOURCE(IN) },
	{ "decelerate_quint", &quint_shape, RESOURCE(OUT) },
	{ "fast_out_linear_in", &legacy, RESOURCE(IN), .note = PATH_NOTE },
	{ "linear_out_slow_in", &legacy, RESOURCE(OUT), .note = PATH_NOTE },
	{ "fast_out_slow_in", &legacy, RESOURCE(IN_OUT), .note = PATH_NOTE },
	{ "fast_out_extra_slow_in",
	  WHOLE("emphasized", NULL, build_two_beziers, .constants = { EMPHASIZED }),
	  RESOURCE(IN_OUT), .note = PATH_NOTE },
	{ 0 },
};

static const struct idiom idioms[] = {
	{ "infiniteRepeatable(#1,$2)", "$1", .unapplied = "infiniteRepeatable" },
	{ "animationSpec=#1", "$1", IDIOM_KEYED },
	{ "tween(@1).%2", "" },
	{ "tween(@7,@8,@1)", "$1" },
	{ "tween(@7,@8,$1)", .fallback = "FastOutSlowInEasing" },
	{ "tween(@7,$1)", .fallback = "FastOutSlowInEasing" },
	{ "tween($1)", .fallback = "FastOutSlowInEasing" },
	{ "setInterpolator(#1)", "$1" },
	{ "Easing{~1.getInterpolation(it)}", "$1" },
	{ "Easing(::#1)", "$1" },
	{ "PathInterpolatorCompat.create($1)", "PathInterpolator($1)" },
	{ "SpringSpec($1)", "spring($1)" },
	{ "spring(*Spring.%1*)", "$0" },
	{ "anim/accelerate_interpolator", "accelerate_quad", IDIOM_SCATTERED },
	{ "anim/decelerate_interpolator", "decelerate_quad", IDIOM_SCATTERED },
	{ "anim/%1_interpolator", "$1", IDIOM_SCATTERED },
	{ ":interpolator/%1", "$1", IDIOM_SCATTERED },
	{ "R.interpolator.%1", "$1", IDIOM_SCATTERED },
	{ 0 },
};

/* Transitions such as fadeIn take only a finite spec. */
#define SPEC "val $1: FiniteAnimationSpec<Float> = $2"

static const struct constants_style constants = {
	.language = "kotlin",
	.imports = { { "import android.view.animation.*\n", NEEDS_WRAPPER },
		     { "import androidx.compose.animation.core.*\n", NEEDS_CURVE " " NEEDS_SPRING },
		     { "import kotlin.math.*\n", NEEDS_MATHS } },
	.taken = "Easing FiniteAnimationSpec spring tween",
	.container = "object $1 {",
	.member_prefix = "    ",
	.constant = "val $1: Easing = $2",
	.timed = SPEC,
	.duration = "const val $1 = $3",
	.duration_unit = "Ms",
	.stand_in = { "Easing(::$1)" },
};

const struct dialect android_dialect = {
	.prefix = "android",
	.engine = "Android",
	.source = "Android 10's interpolators, androidx, and Jetpack Compose",
	.note = SINGLE_PRECISION_NOTE,
	.spellings = { "EaseIn%", "EaseOut%", "EaseInOut%" },
	.families = families,
	.idioms = idioms,
	.harmless = "android property-name value-from value-to value-type initial-alpha "
		    "target-alpha initial-scale target-scale finished-listener fade-in() "
		    "fade-out() scale-in() scale-out() animate-*-as-state() animate-to() "
		    "of-float() of-int() alpha() translation-*() scale-x() scale-y() rotation()",
	.modules = "android androidx",
	.times_per_second = 1000,
	.qualifiers = "android.view.animation. androidx.compose.animation.core.",
	.style = { .whole_suffix = "f",
		   .suffix = "f",
		   .spring = { "spring", "spring(dampingRatio = $1, stiffness = $2)",
			       .declaration = SPEC },
		   .timed = "tween(durationMillis = $2, easing = $1)",
		   .delayed = "tween(durationMillis = $2, delayMillis = $3, easing = $1)",
		   .constants = &constants },
};
