/* Inverts a signal: lists the spans in which it reaches a new high or low, and bisects in one. */
#include "analyze/measure.h"
#include "analyze/sweep.h"

/* An advance is a span of time in which the track moves one way, or jumps, to a new high or low. */
struct advance {
	double from, to;
	double low, high; /* the range of all the values up to its end */
	double noise;	  /* the rounding error to expect in the value at its end */
};

/* Adds an advance from a time to a point, if that point is a new high or low. */
static void visit(struct inverse *inverse, struct arena *arena, double from, struct point point,
		  double noise)
{
	struct advance advance = { from, point.t, point.y, point.y, noise };

	if (inverse->count) {
		const struct advance *before = &inverse->items[inverse->count - 1];

		if (point.y >= before->low && point.y <= before->high)
			return;
		advance.low = fmin(before->low, point.y);
		advance.high = fmax(before->high, point.y);
	}
	ARENA_APPEND(arena, inverse, advance);
}

static void visit_instant(struct inverse *inverse, struct sweep *sweep, double t)
{
	double y = sweep_instant(sweep, t);

	visit(inverse, sweep->context->arena, t, (struct point){ t, y }, VALUE_NOISE * fabs(y));
}

/* A stretch begins exactly at its first value, so that value gets only its own rounding error. */
static void visit_turns(struct inverse *inverse, struct sweep *sweep)
{
	const struct point *turns = sweep->turns.items;
	struct arena *arena = sweep->context->arena;

	visit(inverse, arena, turns->t, *turns, VALUE_NOISE * fabs(turns->y));
	for (size_t i = 1; i < sweep->turns.count; i++)
		visit(inverse, arena, turns[i - 1].t, turns[i],
		      VALUE_NOISE * fmax(fabs(turns[i - 1].y), fabs(turns[i].y)));
}

bool inverse_prepare(struct context *context, const struct signal *signal, struct window window,
		     struct inverse *inverse)
{
	const struct track *track = signal->track;

	/* After a whole cycle, nothing new comes. */
	window.end = fmin(window.end, fmax(window.start, track->delay) + track_cycle(track));

	struct sweep sweep = sweep_new(context, sum_of_one(track), window);

	*inverse = (struct inverse){ signal };
	while (sweep_next(&sweep)) {
		visit_instant(inverse, &sweep, sweep.from);
		visit_turns(inverse, &sweep);
	}
	visit_instant(inverse, &sweep, window.end);
	return sweep_finish(&sweep);
}

static bool overlaps(struct bracket wanted, double low, double high, double noise)
{
	return wanted.high >= low - noise && wanted.low <= high + noise;
}

static double bound_of(const struct advance *advance, bool is_upper)
{
	return is_upper ? advance->high : advance->low;
}

/* Returns the first advance that reaches a wanted value, give or take its noise; or NULL. */
static const struct advance *find_advance(const struct inverse *inverse, struct bracket wanted)
{
	const struct advance *advances = inverse->items;
	size_t first = 0, last = inverse->count;

	while (first < last) {
		size_t middle = first + (last - first) / 2;

		if (overlaps(wanted, advances[middle].low, advances[middle].high, 0))
			last = middle;
		else
			first = middle + 1;
	}

	/* Before that, the nearest miss is the last advance that went in the same direction. */
	size_t nearest = first ? first - 1 : 0;
	bool is_above = wanted.low > advances->high;

	while (nearest > 0 &&
	       bound_of(&advances[nearest - 1], is_above) == bound_of(&advances[nearest], is_above))
		nearest--;
	if (overlaps(wanted, advances[nearest].low, advances[nearest].high,
		     advances[nearest].noise))
		return &advances[nearest];
	return first < inverse->count ? &advances[first] : NULL;
}

bool inverse_find(const struct inverse *inverse, double value, double *t)
{
	const struct signal *signal = inverse->signal;
	struct bracket wanted = mapping_invert(&signal->mapping, value);
	struct bracket keys = signal->track->channels->key_range;
	double at_start;

	*t = inverse->items->from;
	signal_at(signal, *t, &at_start);
	if (value == at_start)
		return true;
	if (!isfinite(wanted.high - wanted.low) ||
	    (signal->mapping.clamp && !overlaps(wanted, keys.low, keys.high, 0)))
		return false;

	const struct advance *advance = find_advance(inverse, wanted);

	if (!advance)
		return false;

	double y = wanted.low / 2 + wanted.high / 2, direction = y > inverse->items->high ? 1 : -1;
	double farthest = bound_of(advance, direction > 0);

	/* A curve that only just reaches the value is flat there, so bisection would be inexact. */
	*t = advance->to;
	if (overlaps(wanted, farthest, farthest, advance->noise))
		return true;

	struct probe middle = { advance->from + (advance->to - advance->from) / 2, 0, SIDE_AFTER };
	struct piece piece;

	track_find(signal->track, 0, middle, &piece);
	*t = piece_find_crossing(&piece, y, direction,
				 (struct bracket){ advance->from, advance->to });
	return true;
}
