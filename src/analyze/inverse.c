/* Inverts a signal: lists the times at which it breaks new ground, and bisects within one. */
#include "analyze/measure.h"
#include "analyze/sweep.h"

/* A time in which the track moves steadily, or jumps, to a value beyond all before it. */
struct advance {
	double from, to;
	double low, high; /* the range of all the values up to its end */
	double noise;	  /* the rounding error to expect in the value at its end */
};

static void reach(struct inverse *inverse, struct arena *arena, double from, struct point point,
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

static void reach_instant(struct inverse *inverse, struct sweep *sweep, double t)
{
	double y = sweep_instant(sweep, t);

	reach(inverse, sweep->context->arena, t, (struct point){ t, y }, VALUE_NOISE * fabs(y));
}

/* A stretch begins exactly at its first value, even one as near 0 as a double can be. */
static void reach_turns(struct inverse *inverse, struct sweep *sweep)
{
	const struct point *turns = sweep->turns.items;
	struct arena *arena = sweep->context->arena;

	reach(inverse, arena, turns->t, *turns, VALUE_NOISE * fabs(turns->y));
	for (size_t i = 1; i < sweep->turns.count; i++)
		reach(inverse, arena, turns[i - 1].t, turns[i],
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
		reach_instant(inverse, &sweep, sweep.from);
		reach_turns(inverse, &sweep);
	}
	reach_instant(inverse, &sweep, window.end);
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

/* The first advance that gets to one of the wanted values, or within its noise of one; or NULL. */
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

	double y = wanted.low / 2 + wanted.high / 2, heading = y > inverse->items->high ? 1 : -1;
	double farthest = bound_of(advance, heading > 0);

	/* Where the curve only just gets there it is flat, and the end of the advance is exact. */
	*t = advance->to;
	if (overlaps(wanted, farthest, farthest, advance->noise))
		return true;

	struct probe middle = { advance->from + (advance->to - advance->from) / 2, 0, SIDE_AFTER };
	struct piece piece;

	track_find(signal->track, 0, middle, &piece);
	*t = piece_find_crossing(&piece, y, heading,
				 (struct bracket){ advance->from, advance->to });
	return true;
}
