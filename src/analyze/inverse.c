#include "analyze/inverse.h"

#include "analyze/sweep.h"

enum { MOST_HALVINGS = 1100 };

static void reach(struct inverse *inverse, struct arena *arena, double from, struct point point)
{
	struct advance advance = { from, point.t, point.y, point.y };

	if (inverse->count) {
		const struct advance *before = &inverse->items[inverse->count - 1];

		if (point.y >= before->low && point.y <= before->high)
			return;
		advance.low = fmin(before->low, point.y);
		advance.high = fmax(before->high, point.y);
	}
	ARENA_APPEND(arena, inverse, advance);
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
		reach(inverse, context->arena, sweep.from,
		      (struct point){ sweep.from, sweep_instant(&sweep, sweep.from) });
		for (size_t i = 0; i < sweep.turns.count; i++)
			reach(inverse, context->arena, sweep.turns.items[i ? i - 1 : 0].t,
			      sweep.turns.items[i]);
	}
	reach(inverse, context->arena, window.end,
	      (struct point){ window.end, sweep_instant(&sweep, window.end) });
	inverse->noise = sweep.noise;
	return !sweep.failed;
}

/* The time within an advance at which sign * f first reaches sign * y. */
static double bisect(const struct track *track, const struct advance *advance, double sign,
		     double y)
{
	double low = advance->from, high = advance->to;
	struct span span;

	track_find(track, (struct probe){ low + (high - low) / 2, 0, SIDE_AFTER }, &span);
	for (int i = 0; i < MOST_HALVINGS; i++) {
		double middle = low + (high - low) / 2;

		if (!(middle > low && middle < high))
			break;
		*(sign * (span_value(&span, 0, middle) - y) < 0 ? &low : &high) = middle;
	}
	return high;
}

bool inverse_find(const struct inverse *inverse, double value, double *t)
{
	const struct signal *signal = inverse->signal;
	const struct advance *advances = inverse->items;
	double y = signal_unmap(signal, value), noise = inverse->noise, at_start;
	size_t low = 0, high = inverse->count;

	*t = advances->from;
	signal_at(signal, *t, &at_start);
	if (value == at_start)
		return true;
	if (!isfinite(y) ||
	    (signal->mapping.clamp && (y < signal->low[0] - noise || y > signal->high[0] + noise)))
		return false;
	while (low < high) {
		size_t middle = low + (high - low) / 2;

		if (y < advances[middle].low - noise || y > advances[middle].high + noise)
			low = middle + 1;
		else
			high = middle;
	}
	if (low == inverse->count)
		return false;

	/*
	 * Where the curve only just gets there it is flat, and the end of the advance is the exact
	 * answer.
	 */
	double sign = y > advances->high ? 1 : -1,
	       farthest = sign > 0 ? advances[low].high : advances[low].low;

	*t = fabs(y - farthest) <= noise ? advances[low].to :
					   bisect(signal->track, &advances[low], sign, y);
	return true;
}
