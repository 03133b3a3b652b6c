/* LVGL's paths, in its own whole numbers: times and handles are in 1024ths. */
#include <stdint.h>
#include <stdlib.h>

#include "curve/steps.h"
#include "dialect/shapes.h"

enum { ONE = 1024, NEWTON_TRIES = 8 };

static long long floor_of_ones(long long n)
{
	return n / ONE - (n % ONE < 0);
}

/* The product wraps, as a signed 32-bit number. */
static long long times(long long a, long long b)
{
	long long bits = (uint32_t)((uint64_t)a * (uint64_t)b);

	return floor_of_ones(bits > INT32_MAX ? bits - UINT32_MAX - 1 : bits);
}

struct axis {
	long long a, b, c;
};

static struct axis axis_new(double first, double second)
{
	long long p = (long long)first, q = (long long)second;

	return (struct axis){ ONE + 3 * p - 3 * q, 3 * q - 6 * p, 3 * p };
}

static long long axis_at(struct axis axis, long long s)
{
	return times(times(times(axis.a, s) + axis.b, s) + axis.c, s);
}

/* This follows the engine's solver step for step: Newton's method, and then bisection. */
static long long solve(struct axis axis, long long x)
{
	long long s = x, low = 0, high = ONE;

	for (int i = 0; i < NEWTON_TRIES; i++) {
		long long miss = axis_at(axis, s) - x,
			  slope = times(times(3 * axis.a, s) + 2 * axis.b, s) + axis.c;

		if (llabs(miss) <= 1)
			return s;
		if (llabs(slope) <= 1 || ONE * miss / slope == 0)
			break;
		s -= ONE * miss / slope;
	}
	for (s = x; llabs(axis_at(axis, s) - x) > 1;) {
		if (axis_at(axis, s) < x)
			low = s;
		else
			high = s;
		s = (low + high) / 2;
		if (s == low)
			break;
	}
	return s;
}

static long long bezier(long long x, const double handles[4])
{
	if (x <= 0 || x >= ONE)
		return x <= 0 ? 0 : ONE;
	return axis_at(axis_new(handles[1], handles[3]),
		       solve(axis_new(handles[0], handles[2]), x));
}

/* The constants of each level are the change, and then any handles. */
static double scaled(const double *k, long long y)
{
	return (double)floor_of_ones((long long)k[0] * y) / k[0] + 0.0;
}

static double linear_level(const double *k, double x)
{
	return scaled(k, (long long)x);
}

static double step_level_at(MAYBE_UNUSED const double *k, double x)
{
	return x >= ONE;
}

static double bezier_level(const double *k, double x)
{
	return scaled(k, bezier((long long)x, k + 1));
}

static double bounce_level(const double *k, double step)
{
	static const struct {
		int from, start, pace, divisor;
	} arcs[] = { { 0, ONE, -2500, 1 },
		     { 408, 0, 5 * ONE, 20 },
		     { 614, ONE, -5 * ONE, 20 },
		     { 819, 0, 10 * ONE, 40 },
		     { 921, ONE, -10 * ONE, 40 } };
	long long x = (long long)step, change = (long long)k[0];
	size_t i = COUNT_OF(arcs) - 1;

	while (x < arcs[i].from)
		i--;

	long long u = arcs[i].start + arcs[i].pace * (x - arcs[i].from) / ONE;
	long long left = floor_of_ones(change / arcs[i].divisor *
				       bezier(u, (double[]){ 341, 500, 683, 800 }));

	return (double)(change - left) / k[0] + 0.0;
}

#define BUILDER(name, level) \
	static struct curve *name(struct arena *arena, struct call *call) \
	{ \
		return curve_stairs(arena, ONE, level, call->arguments); \
	}

BUILDER(build_linear, linear_level)
BUILDER(build_step, step_level_at)
BUILDER(build_named, bezier_level)
BUILDER(build_bounce, bounce_level)

static struct curve *build_custom(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;

	return curve_stairs(arena, ONE, bezier_level,
			    (double[]){ given[4], given[0], given[1], given[2], given[3] });
}

static const struct domain changes = { "a whole number other than 0, from -1000000 to 1000000",
				       -1e6, 1e6, .whole = true, .without_zero = true };
static const struct domain handle_times = { "a whole number of 1024ths, from 0 to 1024", 0, ONE,
					    .whole = true };
static const struct domain handle_values = { "a whole number of 1024ths, from -32768 to 32767",
					     INT16_MIN, INT16_MAX, .whole = true };
static const struct parameter change = {
	"change",
	ONE,
	"the end value minus the start value; only ease has this parameter",
	&changes,
	.hidden = true,
	.is_never_written = true
};

#define HANDLE(name, domain) \
	PARAMETER(name, REQUIRED, "a coordinate of a handle, in 1024ths", domain)
#define STAIRS(what) "floor(change y / 1024) / change, where x = floor(1024 t), and y is " what
#define ROW(name, direction, what, ...) \
	.stem = "lv_anim_path_" name, .aliases = name, ALONE(direction), \
	.shape = WHOLE("lvgl " name, STAIRS(what), __VA_ARGS__)
#define NAMED(name, direction, ...) \
	ROW(name, direction, "LVGL's Bezier of x, with handles " #__VA_ARGS__, build_named, \
	    .constants = { 0, __VA_ARGS__ }), \
		.parameters = { &change }

static const struct family families[] = {
	{ ROW("linear", IN, "x", build_linear), .parameters = { &change } },
	{ NAMED("ease_in", IN, 430, 0, 1024, 1024) },
	{ NAMED("ease_out", OUT, 0, 0, 593, 1024) },
	{ NAMED("ease_in_out", IN_OUT, 430, 0, 593, 1024) },
	{ NAMED("overshoot", OUT, 341, 0, 683, 1300) },
	{ ROW("bounce", OUT, "a fall with two rebounds, of 1/20 and 1/40", build_bounce),
	  .parameters = { &change },
	  .note = "A move shorter than 20 does not bounce. Versions 9.0 and 9.1 have a different "
		  "bounce." },
	{ ROW("step", IN, "0, but 1024 at the end", build_step), .parameters = { &change } },
	{ ROW("custom_bezier3", IN, "LVGL's Bezier of x", build_custom),
	  .parameters = { HANDLE("x1", &handle_times), HANDLE("y1", &handle_values),
			  HANDLE("x2", &handle_times), HANDLE("y2", &handle_values), &change } },
	{ 0 },
};

static const struct idiom idioms[] = {
	{ "lv_anim_set_path_cb(#2,#1)", "$1" },
	{ "lv_anim_path_%1(&%2)", "lv_anim_path_$1" },
	{ "lv_anim_set_bezier3_param(#2,$1)", "custom_bezier3($1)" },
	{ "lv_anim_set_time(#1,#7)", "" },
	{ "lv_anim_set_duration(#1,#7)", "" },
	{ 0 },
};

const struct dialect lvgl_dialect = {
	.prefix = "lvgl",
	.engine = "LVGL",
	.source = "LVGL 9.5; 9.2 to 9.4 have the same solver and constants",
	.note = "LVGL rounds down. To get its exact numbers, give the change argument together "
		"with --from, --to and --round. Version 8 has different curves under these names, "
		"which differ by up to 0.43.",
	.families = families,
	.idioms = idioms,
	.harmless = "lv-anim-init() lv-anim-start() lv-anim-set-var() lv-anim-set-values() "
		    "lv-anim-set-*-cb()",
	.times_per_second = 1000,
	.is_integer = true,
};
