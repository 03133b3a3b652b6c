/* The curves that belong to no engine: combinators, the spring, formulas and paths. */
#include "base/limits.h"
#include "curve/polyline.h"
#include "dialect/springs.h"
#include "formula/elementary.h"

#define REST "rest", USUAL_REST, "how near to 1 the spring must stay to count as ended", &fraction

static const struct domain table_sizes = { "a whole number from 2 to the limit of 1000000", 2,
					   LIMIT_KEYS, .whole = true };

static const struct parameter g = { "g", REQUIRED, "another curve", .is_curve = true };
static const struct parameter points = { "points", 101, "the number of points, including both ends",
					 &table_sizes, .counts_points = true };
static const struct parameter velocity = { "velocity", 0,
					   "v, the speed at the start, in whole moves per second",
					   .usual = { -20, 20 }, .measure = SPEED_IN_UNITS };
static const struct parameter rest = { REST }, optional_rest = { REST, .hidden = true };
static const struct parameter optional_mass = { "mass", 1, "m, the inertia", &above_zero,
						.hidden = true };
static const struct parameter tension = { "tension", REQUIRED,
					  "k, how hard the spring pulls towards 1", &above_zero };
static const struct parameter friction = { "friction", REQUIRED, "c, the damping", &above_zero };

static struct curve *build_chain(struct arena *arena, struct call *call)
{
	return curve_chain(arena, call->parts[0]->curve, call->parts[1]->curve);
}

static struct curve *build_outin(struct arena *arena, struct call *call)
{
	return curve_chain(arena, curve_flip(arena, call->parts[0]->curve), call->parts[0]->curve);
}

static struct curve *build_reverse(struct arena *arena, struct call *call)
{
	return curve_reverse(arena, call->parts[0]->curve);
}

static struct curve *build_yoyo(struct arena *arena, struct call *call)
{
	return curve_yoyo(arena, call->parts[0]->curve);
}

static struct curve *build_table(struct arena *arena, struct call *call)
{
	return curve_table(arena, call->parts[0]->curve, (size_t)call->arguments[1]);
}

static struct curve *build_spring(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;

	return spring_settle(arena, call, (struct spring){ given[0], given[1], given[2], given[3] },
			     given[4]);
}

static struct curve *build_by_ratio(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;
	double damping = damping_from_ratio(given[1], given[0], given[2]);

	return spring_settle(arena, call, (struct spring){ given[0], damping, given[2], given[3] },
			     given[4]);
}

static struct curve *build_by_bounce(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;

	return spring_settle(
		arena, call,
		spring_from_ratio(TURN / given[0], ratio_from_bounce(given[1]), given[2]),
		given[3]);
}

static struct curve *build_by_response(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;

	return spring_settle(arena, call, spring_from_ratio(TURN / given[0], given[1], given[2]),
			     given[3]);
}

static const struct family spring_forms[] = {
	{ "spring",
	  SPRING("spring()", BY_BOUNCE, build_by_bounce),
	  { PERIOD("duration", 0.5), BOUNCE(0, &signed_fraction), &velocity_parameter,
	    &optional_rest },
	  .alone = true,
	  .next_form = &spring_forms[1],
	  .note = "This is SwiftUI's form. The equation agrees with Apple's two documented "
		  "examples, but was not compared with SwiftUI itself." },
	{ "spring",
	  SPRING("spring()", ", and c = 2 dampingRatio sqrt(k m)", build_by_ratio),
	  { STIFFNESS(REQUIRED), RATIO("dampingRatio", REQUIRED), &optional_mass,
	    &velocity_parameter, &optional_rest },
	  .alone = true,
	  .next_form = &spring_forms[2] },
	{ "spring",
	  SPRING("spring()", "", build_spring),
	  { &tension, &friction, &optional_mass, &velocity_parameter, &optional_rest },
	  .alone = true,
	  .next_form = &spring_forms[3],
	  .note = "This is react-spring's form. In React Native these names mean other numbers; "
		  "see rn:spring." },
	{ "spring",
	  SPRING("spring()", BY_PERIOD, build_by_response),
	  { PERIOD("response", REQUIRED), RATIO("dampingFraction", REQUIRED), &velocity_parameter,
	    &optional_rest },
	  .alone = true },
};

#define BUILTIN(name, equation) \
	.stem = #name, .shape = WHOLE(#name, equation, build_##name), .alone = true

static const struct family families[] = {
	{ "flip", &flip_shape, { &curve_parameter }, .alone = true },
	{ BUILTIN(chain, "f(2 t) / 2 below 1/2, else 1/2 + g(2 t - 1) / 2"),
	  .parameters = { &curve_parameter, &g } },
	{ "inout", &inout_shape, { &curve_parameter }, .alone = true },
	{ BUILTIN(outin, "chain(flip(f), f)"), .parameters = { &curve_parameter } },
	{ BUILTIN(reverse, "f(1 - t)"), .parameters = { &curve_parameter } },
	{ BUILTIN(yoyo, "f(2 t) below 1/2, else f(2 - 2 t)"), .parameters = { &curve_parameter } },
	{ BUILTIN(table, "f at evenly spaced points, joined by straight lines"),
	  .parameters = { &curve_parameter, &points } },
	{ BUILTIN(spring, SPRING_EQUATION),
	  .parameters = { STIFFNESS(100), DAMPING(10), MASS(1), &velocity, &rest },
	  .next_form = spring_forms,
	  .note = "The spring ends when its distance from 1 stays below rest. From then on it is "
		  "exactly 1." },
	{ "formula", SHAPE("formula", "an expression in t"), .alone = true, .body = BODY_FORMULA,
	  .note = "ease looks for its jumps, corners and poles at 4096 or more evenly spaced "
		  "points, and between them wherever a part of the expression comes near to having "
		  "one." },
	{ "path", SHAPE("path", "y against x along SVG path data, from x = 0 to 1"), .alone = true,
	  .body = BODY_PATH },
	{ 0 },
};

const struct dialect builtin_dialect = {
	.prefix = "",
	.engine = "built in",
	.source = "built in",
	.families = families,
	.idioms = stray_idioms,
	.harmless = stray_harmless,
	.annex = &remotion_annex,
	.precedence = TAKES_BARE_NAMES,
};
