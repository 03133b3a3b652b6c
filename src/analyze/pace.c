/* Moves along a track's own path at another pace. */
#include "analyze/measure.h"
#include "analyze/sweep.h"
#include "base/limits.h"
#include "base/number.h"
#include "curve/route.h"
#include "track/interpolation.h"

/* A leg is a part of the path that has no corner. */
struct leg {
	double start, end;	   /* its distances from the start of the path */
	const struct route *route; /* NULL if the leg is a straight line */
	const double *from, *to;   /* the ends of that line */
};

struct path {
	struct arena *arena;
	struct track pass; /* over the times from 0 to 1 */
	struct derivatives *derivatives;
	struct leg *items;
	size_t count;
	double length;
};

static const double *point_at(const struct path *path, struct probe probe)
{
	double *point = ARENA_NEW(path->arena, double, (size_t)path->pass.type.width);

	track_probe(&path->pass, probe, point);
	return point;
}

static void add_leg(struct path *path, struct leg leg, double length)
{
	leg.start = path->length;
	leg.end = path->length += length;
	if (leg.end > leg.start)
		ARENA_APPEND(path->arena, path, leg);
}

static void add_line(struct path *path, const struct sweep *stretch, double from, double to)
{
	struct leg leg = { .from = point_at(path, sweep_probe(stretch, from)),
			   .to = point_at(path, sweep_probe(stretch, to)) };
	double move[MOST_COMPONENTS];

	for (int i = 0; i < path->pass.type.width; i++)
		move[i] = leg.to[i] - leg.from[i];
	add_leg(path, leg, vector_length(move, path->pass.type.width));
}

/* Whether two pieces differ only in their offset and their scale. */
static bool move_alike(const struct piece *a, const struct piece *b)
{
	return a->formula == b->formula &&
	       (!a->formula ||
		(a->constants == b->constants && a->origin == b->origin && a->width == b->width));
}

/*
 * Adds the legs of a stretch. If all the components move alike, the path is straight there, but it
 * may turn back on itself.
 */
static bool add_stretch(struct context *context, struct path *path, const struct sweep *stretch)
{
	const struct piece *pieces = stretch->pieces;
	int width = path->pass.type.width, lead = -1;

	for (int i = 0; i < width; i++) {
		if (piece_is_constant(&pieces[i]))
			continue;
		if (lead >= 0 && !move_alike(&pieces[lead], &pieces[i])) {
			const struct route *route =
				route_new(path->arena, pieces, width, stretch->from, stretch->to,
					  path->derivatives);

			add_leg(path, (struct leg){ .route = route }, route_length(route));
			return true;
		}
		lead = i;
	}
	if (lead < 0)
		return true;

	struct track component = track_component(&path->pass, lead);
	struct sweep sweep = sweep_new(context, sum_of_one(&component),
				       (struct window){ stretch->from, stretch->to });

	while (sweep_next(&sweep))
		for (size_t i = 1; i < sweep.turns.count; i++)
			add_line(path, stretch, sweep.turns.items[i - 1].t, sweep.turns.items[i].t);
	return sweep_finish(&sweep);
}

static bool measure_path(struct context *context, struct path *path)
{
	struct sweep sweep = sweep_new(context, length_of(&path->pass), WHOLE_PASS);

	while (sweep_advance(&sweep))
		sweep.failed = !add_stretch(context, path, &sweep);
	return sweep_finish(&sweep) &&
	       (isfinite(path->length) ||
		error_usage(context, "the length of the path is not finite"));
}

/* Returns the leg that a distance lies on, or the nearest one. `side` decides between two. */
static const struct leg *leg_at(const struct path *path, double distance, enum side side)
{
	return path->items +
	       probe_search((struct probe){ distance, KEY_TIME_SLACK * path->length, side },
			    &path->items->end, path->count - 1, sizeof *path->items);
}

/* Returns one coordinate of a point on a leg, given its distance from the start of the path. */
static struct piece coordinate_on(const struct path *path, const struct leg *leg, int component,
				  struct piece distance)
{
	distance.base -= leg->start;
	if (leg->route)
		return route_piece(path->arena, leg->route, component, &distance);
	distance.base /= leg->end - leg->start;
	distance.gain /= leg->end - leg->start;
	piece_scale(&distance, leg->from[component], leg->to[component]);
	return distance;
}

/* A pacer holds the pace, and the keys that have been made from it so far. */
struct pacer {
	const struct path *path;
	struct track pace;
	struct keyframes keys;
};

/*
 * Adds the key that starts a piece of the distance over time. That piece stays on one leg, or
 * beyond one end of the path.
 */
static void add_key(struct pacer *pacer, struct piece distance)
{
	const struct path *path = pacer->path;
	int width = path->pass.type.width;
	double t = distance.from, duration = distance.to - t;
	double now = path->length * number_clamp(track_at(&pacer->pace, 0, t), 0, 1);
	double middle = piece_value(&distance, t + duration / 2);
	double *value = ARENA_NEW(path->arena, double, (size_t)width);
	struct interpolation *whole =
		interpolation_by_component(path->arena, "along the path", width);

	if (middle <= 0 || middle >= path->length)
		distance = piece_constant(0, 1, middle <= 0 ? 0 : path->length);
	else if (duration > 0)
		piece_place(&distance, -t / duration, 1 / duration);
	distance.from = 0;
	distance.to = 1;
	for (int i = 0; i < width; i++) {
		struct piece piece =
			coordinate_on(path, leg_at(path, middle, SIDE_AT), i, distance);

		whole[1 + i] = interpolation_of_shape(whole->text,
						      curve_from_pieces(path->arena, &piece, 1));
		value[i] = coordinate_on(path, leg_at(path, now, SIDE_AT), i,
					 piece_constant(0, 1, now))
				   .base;
	}
	ARENA_APPEND(path->arena, &pacer->keys, ((struct keyframe){ t, value, whole }));
}

/* Adds keys for a time in which the distance only rises or only falls: one for each leg. */
static void add_run(struct pacer *pacer, const struct piece *distance, struct window run)
{
	const struct path *path = pacer->path;
	double at = piece_value(distance, run.start), goal = piece_value(distance, run.end);
	enum side side = goal >= at ? SIDE_AFTER : SIDE_BEFORE;
	double slack = KEY_TIME_SLACK * path->length;

	while (run.start < run.end) {
		const struct leg *leg = leg_at(path, at, side);
		double near = side == SIDE_AFTER ? leg->start : leg->end;
		double far = side == SIDE_AFTER ? leg->end : leg->start;
		double border = side * (near - at) > slack ? near : far;
		struct piece part = *distance;
		double next = run.end;

		if (side * (border - at) > slack && side * (goal - border) > slack)
			next = piece_find_crossing(distance, border, side,
						   (struct bracket){ run.start, run.end });
		piece_clip(&part, run.start, next, 0);
		add_key(pacer, part);
		at = border;
		run.start = next;
	}
}

static bool follow_pace(struct context *context, struct pacer *pacer)
{
	struct sweep sweep = sweep_new(context, sum_of_one(&pacer->pace), WHOLE_PASS);

	while (sweep_next(&sweep)) {
		struct piece distance = sweep.pieces[0];

		piece_scale(&distance, 0, pacer->path->length);
		for (size_t i = 1; i < sweep.turns.count && pacer->keys.count <= LIMIT_KEYS; i++)
			add_run(pacer, &distance,
				(struct window){ sweep.turns.items[i - 1].t,
						 sweep.turns.items[i].t });
		sweep.failed =
			pacer->keys.count > LIMIT_KEYS &&
			!error_usage(context, "the result would be over the limit of %d keys",
				     LIMIT_KEYS);
	}
	add_key(pacer, piece_constant(1, 1, 0));
	return sweep_finish(&sweep);
}

bool track_set_pace(struct context *context, struct track *track, const struct track *pace)
{
	struct path path = { context->arena, track_one_pass(track, 1),
			     derivatives_new(context->arena) };
	struct pacer pacer = { &path,
			       track_one_pass(pace, 1),
			       { .type = track->type, .length = 1 } };
	struct motion motion;

	if (!motion_find(context, track, &motion))
		return false;

	const struct point *jump = motion_first_jump(&motion, track);

	if (jump)
		return error_usage(
			context, "the path has a jump at %.9g s, so it has no length to move along",
			track->delay + jump->t * track->length);
	if (!measure_path(context, &path))
		return false;
	if (!path.count)
		return true;
	if (!follow_pace(context, &pacer))
		return false;

	struct track paced = track_from_keyframes(context->arena, &pacer.keys);

	track_copy_key_ranges(context->arena, &paced, (const struct track *[]){ track }, 1);
	track_copy_clock(&paced, track);
	*track = paced;
	return true;
}
