/* Reads a Bezier track. Each point is a value, and then two handles as offsets from it. */
#include "curve/bezier.h"
#include "read/godot/godot.h"

enum { VALUE, IN_TIME, IN_VALUE, OUT_TIME, OUT_VALUE, POINT_NUMBERS };

/* A segment has four control points. `inflection` is the parameter of its time's inflection. */
struct segment {
	double t[4], y[4];
	double inflection;
	double wanted_time; /* the time that parameter_at is looking for */
};

/*
 * Returns the blossom (polar form) of a cubic. For (s, s, s) that is the point at s, and with mixed
 * arguments it gives the control points of any part of the curve.
 */
static double blossom(const double p[4], double a, double b, double c)
{
	double q[3];

	for (int i = 0; i < 3; i++)
		q[i] = value_between(p[i], p[i + 1], a);
	return value_between(value_between(q[0], q[1], b), value_between(q[1], q[2], b), c);
}

static bool has_reached(void *state, double s)
{
	const struct segment *segment = state;

	return blossom(segment->t, s, s, s) >= segment->wanted_time;
}

/* Bisects 0..1 as Godot does, which decides the answer where the curve has three at one time. */
static double parameter_at(struct segment *segment, double t)
{
	segment->wanted_time = t;
	return bisect(has_reached, segment, (struct bracket){ 0, 1 }, 0x1p-50).high;
}

static bool is_past_inflection(void *state, double t)
{
	struct segment *segment = state;

	return parameter_at(segment, t) > segment->inflection;
}

/* Adds a key for the part of a segment between two parameters, in which time never turns back. */
static void add_part(struct arena *arena, const struct segment *segment, struct bracket s,
		     struct window times, struct keyframes *keyframes)
{
	double t[4], *y = ARENA_NEW(arena, double, 4), width = times.end - times.start;
	struct interpolation *shape = ARENA_NEW(arena, struct interpolation, 1);

	for (int i = 0; i < 4; i++) {
		double a = i > 2 ? s.high : s.low, b = i > 1 ? s.high : s.low,
		       c = i ? s.high : s.low;

		t[i] = (blossom(segment->t, a, b, c) - times.start) / width;
		y[i] = blossom(segment->y, a, b, c);
	}

	struct piece piece = piece_bezier(
		arena, (double[]){ fmax(t[1], 0), y[1] - y[0], fmin(t[2], 1), y[2] - y[0] },
		y[3] - y[0]);

	piece.base = y[0];
	*shape = interpolation_of_shape("Bezier", curve_from_pieces(arena, &piece, 1));
	ARENA_APPEND(arena, keyframes, ((struct keyframe){ times.start, y, shape }));
}

/* Long handles can make time turn back. The value then jumps from the first branch to the last. */
static void add_long_segment(struct arena *arena, struct segment *segment,
			     struct keyframes *keyframes)
{
	const double *t = segment->t;
	double slack = 1e-9 * (t[3] - t[0]);

	segment->inflection = (2 * t[1] - t[0] - t[2]) / (t[3] - t[0] + 3 * (t[1] - t[2]));

	struct bracket jump =
		bisect(is_past_inflection, segment, (struct bracket){ t[0], t[3] }, 0);

	if (jump.low - t[0] < slack)
		jump = (struct bracket){ t[0], t[0] + slack };
	else
		add_part(arena, segment, (struct bracket){ 0, parameter_at(segment, jump.low) },
			 (struct window){ t[0], jump.low }, keyframes);
	if (t[3] - jump.high > slack)
		add_part(arena, segment, (struct bracket){ parameter_at(segment, jump.high), 1 },
			 (struct window){ jump.low, t[3] }, keyframes);
}

/* Returns false for a handle that is vertical or longer than its segment, as no tangent can be. */
static bool read_handle(const double *offset, double width, double *slope, double *weight)
{
	*weight = fmin(fabs(offset[0] / width), 1);
	*slope = offset[0] ? offset[1] / offset[0] : 0;
	return fabs(offset[0]) <= width * (1 + END_SLACK) && (offset[0] || !offset[1]);
}

/* Adds the key at `times.start`. `point` is followed by the next point if the times differ. */
static void add_segment(struct arena *arena, const double *point, struct window times,
			struct keyframes *keyframes)
{
	const double *next = point + POINT_NUMBERS;
	double width = times.end - times.start;
	struct handles handles = { INFINITY };
	bool has_tangents =
		!(width > 0) ||
		(read_handle(point + OUT_TIME, width, &handles.leave, &handles.leave_weight) &&
		 read_handle(next + IN_TIME, width, &handles.arrive, &handles.arrive_weight));
	struct keyframe key = { times.start, point + VALUE,
				has_tangents ? interpolation_from_handles(arena, &handles, 1) :
					       interpolation_hold(arena) };

	/* The segment before ends at this key, even if the value then jumps away from it. */
	ARENA_APPEND(arena, keyframes, key);
	if (has_tangents)
		return;

	struct segment segment = { { times.start, times.start + point[OUT_TIME],
				     times.end + next[IN_TIME], times.end },
				   { *point, *point + point[OUT_VALUE], *next + next[IN_VALUE],
				     *next } };

	if (segment.t[1] > times.end || segment.t[2] < times.start)
		add_long_segment(arena, &segment, keyframes);
	else
		add_part(arena, &segment, (struct bracket){ 0, 1 }, times, keyframes);
}

bool bezier_add_keys(struct context *context, struct tokens keys, struct keyframes *keyframes)
{
	struct arena *arena = context->arena;
	struct numbers times = value_numbers(arena, dictionary_value(arena, keys, "times"));
	struct numbers points = value_numbers(arena, dictionary_value(arena, keys, "points"));

	if (points.count != POINT_NUMBERS * times.count)
		return error_usage(context, "its points are not five numbers for each time");
	if (*times.items > keyframes->length + END_SLACK)
		return error_usage(context, "all its keys lie past the animation's length");
	/* A key past the end shapes the segment before it, unless just one key is left. */
	if (times.count > 1 && times.items[1] > keyframes->length + END_SLACK)
		times.count = 1;
	for (size_t i = 0; i < times.count; i++) {
		const double *point = points.items + i * POINT_NUMBERS,
			     *next = point + POINT_NUMBERS;
		double start = times.items[i],
		       end = i + 1 < times.count ? times.items[i + 1] : start;

		if (end > start &&
		    !(point[OUT_TIME] >= 0 && next[IN_TIME] <= 0 &&
		      isfinite(point[OUT_VALUE] + next[IN_VALUE] + point[VALUE] + next[VALUE])))
			return error_usage(context,
					   "a handle after key %zu points away from its segment, "
					   "or is not a number",
					   i + 1);
		add_segment(arena, point, (struct window){ start, end }, keyframes);
	}
	return true;
}
