#include "base/limits.h"
#include "curve/polyline.h"
#include "curve/spring.h"
#include "dialect/dialect.h"
#include "formula/elementary.h"

#define VELOCITY \
	"velocity", 0, "v: the speed at the start, in whole moves a second", .usual = { -20, 20 }
#define REST "rest", 0.001, "how near 1 it must stay to have ended", &fraction
#define SPRING_EQUATION \
	"y from 0 to 1, where m y'' + c y' + k (y - 1) = 0 and y'(0) = v, with t in seconds"

static const struct domain table_sizes = { "a whole number from 2 to the limit of 1000000", 2,
					   LIMIT_KEYS, .whole = true };
static const struct domain fraction = { "between 0 and 1", 0, 1, .open = true };
static const struct domain signed_fraction = { "between -1 and 1", -1, 1, .open = true };

static const struct parameter f = { "f", REQUIRED, "a curve", .is_curve = true };
static const struct parameter g = { "g", REQUIRED, "another curve", .is_curve = true };
static const struct parameter points = { "points", 101, "how many points, the ends included",
					 &table_sizes, .counts_points = true };
static const struct parameter stiffness = { "stiffness", 100, "k: the pull towards 1",
					    &above_zero };
static const struct parameter damping = { "damping", 10, "c: the friction", &above_zero };
static const struct parameter mass = { "mass", 1, "m: the inertia", &above_zero };
static const struct parameter velocity = { VELOCITY },
			      optional_velocity = { VELOCITY, .hidden = true };
static const struct parameter rest = { REST }, optional_rest = { REST, .hidden = true };
static const struct parameter duration = { "duration", 0.5,
					   "d: the period without damping, in seconds",
					   &above_zero };
static const struct parameter bounce = { "bounce", 0,
					 "b: above 0 it overshoots, and below 0 it creeps",
					 &signed_fraction };

static struct curve *build_flip(struct arena *arena, struct call *call)
{
	return curve_flip(arena, call->parts[0]->curve);
}

static struct curve *build_chain(struct arena *arena, struct call *call)
{
	return curve_chain(arena, call->parts[0]->curve, call->parts[1]->curve);
}

static struct curve *build_inout(struct arena *arena, struct call *call)
{
	return curve_chain(arena, call->parts[0]->curve, build_flip(arena, call));
}

static struct curve *build_outin(struct arena *arena, struct call *call)
{
	return curve_chain(arena, build_flip(arena, call), call->parts[0]->curve);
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

static struct curve *settle(struct arena *arena, struct call *call, struct spring spring,
			    double within)
{
	struct swing swing = swing_new(arena, &spring);

	call->spring = spring;
	call->seconds = swing_settling_time(&swing, within);
	return curve_from_swing(arena, &swing, call->seconds);
}

static struct curve *build_spring(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;

	return settle(arena, call, (struct spring){ given[0], given[1], given[2], given[3] },
		      given[4]);
}

static struct curve *build_felt_spring(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;

	return settle(arena, call,
		      spring_from_ratio(TURN / given[0], ratio_from_bounce(given[1]), given[2]),
		      given[3]);
}

#define BUILTIN(name, equation) \
	.stem = #name, \
	.shape = &(const struct shape){ #name, equation, .build = build_##name, \
					.gives = GIVES_WHOLE }, \
	.alone = true

static const struct shape felt_spring = {
	"spring()",
	SPRING_EQUATION
	", m = 1, k = (2 pi / d)^2, and a damping ratio of 1 - b, or 1 / (1 + b) for b < 0",
	.build = build_felt_spring,
	.gives = GIVES_WHOLE,
};

static const struct family spring_by_feel = {
	"spring",
	&felt_spring,
	{ &duration, &bounce, &optional_velocity, &optional_rest },
	.alone = true,
	.note = "SwiftUI's form. The mapping fits Apple's two documented examples; it was not run "
		"against SwiftUI.",
};

static const struct family families[] = {
	{ BUILTIN(flip, "1 - f(1 - t)"), .parameters = { &f } },
	{ BUILTIN(chain, "f(2 t) / 2 below 1/2, else 1/2 + g(2 t - 1) / 2"),
	  .parameters = { &f, &g } },
	{ BUILTIN(inout, "chain(f, flip(f))"), .parameters = { &f } },
	{ BUILTIN(outin, "chain(flip(f), f)"), .parameters = { &f } },
	{ BUILTIN(reverse, "f(1 - t)"), .parameters = { &f } },
	{ BUILTIN(yoyo, "f(2 t) below 1/2, else f(2 - 2 t)"), .parameters = { &f } },
	{ BUILTIN(table, "f at even points, joined by straight lines"),
	  .parameters = { &f, &points } },
	{ BUILTIN(spring, SPRING_EQUATION),
	  .parameters = { &stiffness, &damping, &mass, &velocity, &rest },
	  .next_form = &spring_by_feel,
	  .note = "Its length is the time from which it stays within rest of 1. From then on it "
		  "is exactly 1." },
	{ "formula", &(const struct shape){ "formula", "an expression in t" }, .alone = true,
	  .body = BODY_FORMULA,
	  .note = "Its jumps and corners are sought at 4096 even steps, and then refined; a narrower feature can be missed." },
	{ "path",
	  &(const struct shape){ "path", "y against x along SVG path data, from x = 0 to 1" },
	  .alone = true, .body = BODY_PATH },
	{ 0 },
};

const struct dialect builtin_dialect = {
	.prefix = "",
	.engine = "built in",
	.source = "built in",
	.families = families,
};
