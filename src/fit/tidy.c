#include "fit/tidy.h"

#include "base/number.h"

enum { MOST_DIGITS = 10, HALVINGS = 30, SPRING_REST = 4 };

/* The last row's time, allowing for rounding. */
#define LAST_END (1 + TIME_SLACK)

struct tidying {
	const struct data *data;
	bool is_spring;
	struct ease *ease;
	double *residuals;
	double allowed; /* a change may raise the squares to this */
};

/* Side 0 is the start, and side 1 the end. */
static double edge_of(const struct ease *ease, int side)
{
	return ease->start + side * ease->duration;
}

static void measure(const struct tidying *tidying, struct ease *ease)
{
	struct arena scratch = { 0 };

	if (tidying->is_spring)
		ease->duration = call_build(&scratch, &ease->call) ?
					 ease->call.seconds / tidying->data->seconds :
					 0;
	arena_clear(&scratch);
	/* A recording often stops just as the ease does, at a time that has been rounded. */
	if (fabs(edge_of(ease, 1) - 1) < 1e-6)
		ease->duration = 1 - ease->start;
	ease_measure(tidying->data, ease, tidying->residuals);
}

static bool try_change(const struct tidying *tidying, struct ease changed)
{
	measure(tidying, &changed);
	if (!(changed.squares <= tidying->allowed) ||
	    (edge_of(&changed, 1) > LAST_END && edge_of(tidying->ease, 1) <= LAST_END))
		return false;
	*tidying->ease = changed;
	return true;
}

static bool try_edge(const struct tidying *tidying, int side, double t)
{
	struct ease changed = *tidying->ease;

	changed.duration = side ? t - changed.start : edge_of(&changed, 1) - t;
	changed.start = side ? changed.start : t;
	return try_change(tidying, changed);
}

/*
 * Where an edge can move inwards at no cost at all, as a step's can, moves it as far as it will go.
 */
static void shorten(struct tidying tidying, int side)
{
	double good = edge_of(tidying.ease, side), bad = edge_of(tidying.ease, !side);

	tidying.allowed = tidying.ease->squares * (1 + 1e-12) + 1e-24;
	if (!try_edge(&tidying, side, value_between(good, bad, 0.01)))
		return;
	for (int i = 0; i < HALVINGS; i++)
		*(try_edge(&tidying, side, (good + bad) / 2) ? &good : &bad) = (good + bad) / 2;
}

/*
 * An ease often begins or ends on a row. A curve that jumps there fits only if it does so exactly.
 */
static void snap_to_row(struct tidying tidying, int side)
{
	const struct data *data = tidying.data;
	double t = edge_of(tidying.ease, side), nearest = 0;

	for (size_t i = 0; i < data->count; i++)
		nearest = fabs(data->times[i] - t) < fabs(nearest - t) ? data->times[i] : nearest;
	tidying.allowed = fmax(tidying.ease->squares, RMS_FLOOR * RMS_FLOOR * (double)data->count);
	try_edge(&tidying, side, nearest);
}

static void round_argument(const struct tidying *tidying, int index)
{
	for (int digits = 1; digits <= MOST_DIGITS; digits++) {
		struct ease changed = *tidying->ease;

		changed.call.arguments[index] = number_round(changed.call.arguments[index], digits);
		if (try_change(tidying, changed))
			return;
	}
}

/*
 * A spring that is still swinging at the last row is given a wider `rest`, so that it ends by then.
 */
static void end_in_time(const struct tidying *tidying)
{
	struct ease *ease = tidying->ease;
	double *rest = &ease->call.arguments[SPRING_REST];

	while (edge_of(ease, 1) > LAST_END && *rest < 0.5) {
		*rest = number_round(*rest * 1.1, 2);
		measure(tidying, ease);
	}
	if (edge_of(ease, 1) > LAST_END)
		ease->squares = INFINITY;
}

void ease_tidy(const struct data *data, const struct candidate *candidate, struct ease *ease)
{
	struct arena scratch = { 0 };
	struct tidying tidying = { data, candidate->is_spring, ease,
				   ARENA_NEW(&scratch, double, data->count) };
	double count = (double)data->count;

	measure(&tidying, ease);
	for (int side = 0; side < (candidate->is_spring ? 1 : 2); side++) {
		if (!candidate->is_spring)
			shorten(tidying, side);
		snap_to_row(tidying, side);
	}
	/* Half a row's worth of the squares is well within chance. */
	tidying.allowed = fmax(ease->squares * (1 + 0.5 / count), RMS_FLOOR * RMS_FLOOR * count);
	for (int i = 0; i < (candidate->is_spring ? SPRING_REST : candidate->free_count); i++)
		round_argument(&tidying, i);
	if (candidate->is_spring)
		end_in_time(&tidying);
	arena_clear(&scratch);
}
