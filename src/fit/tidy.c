/* Makes a fitted ease ready to print, by changes that make the fit hardly any worse. */
#include "fit/stages.h"

enum { MOST_DIGITS = 10, SPRING_REST = 4 };

/* An end this near the last row was on it before the row's time was rounded. */
#define ROUNDED_TIME 1e-6

/* A change that raises the squares by no more than this fraction, and this much, costs nothing. */
#define FREE_FRACTION 1e-12
#define FREE_SQUARES 1e-24

/* An edge that can move at no cost is placed to within this fraction of the duration. */
#define EDGE_PRECISION 1e-9

struct tidying {
	const struct data *data;
	bool is_spring;
	struct ease *ease;
	double *residuals;
	double allowed; /* a change may raise the squares to this */
};

enum edge { START, END };

static double edge_of(const struct ease *ease, enum edge side)
{
	return side == START ? ease->start : ease->start + ease->duration;
}

static bool overruns(const struct tidying *tidying, const struct ease *ease)
{
	return edge_of(ease, END) > tidying->data->room.end * (1 + TIME_SLACK);
}

static void measure(const struct tidying *tidying, struct ease *ease)
{
	if (tidying->is_spring)
		ease_time_spring(tidying->data, ease);
	/* A recording often stops just as the ease does, at a time that has been rounded. */
	if (fabs(edge_of(ease, END) - tidying->data->room.end) < ROUNDED_TIME)
		ease->duration = tidying->data->room.end - ease->start;
	ease_measure(tidying->data, ease, tidying->residuals);
}

static bool try_change(const struct tidying *tidying, struct ease changed)
{
	measure(tidying, &changed);
	if (!(changed.squares <= tidying->allowed) ||
	    (overruns(tidying, &changed) && !overruns(tidying, tidying->ease)))
		return false;
	*tidying->ease = changed;
	return true;
}

static bool try_edge(const struct tidying *tidying, enum edge side, double t)
{
	struct ease changed = *tidying->ease;

	if (side == START)
		changed.start = t;
	changed.duration = (side == END ? t : edge_of(tidying->ease, END)) - changed.start;
	return try_change(tidying, changed);
}

struct shortening {
	struct tidying tidying;
	enum edge side;
	double edge, other_edge;
};

/* Moves the edge inwards by a fraction of the ease's length, unless that costs something. */
static bool costs_to_move(void *state, double along)
{
	const struct shortening *shortening = state;

	return !try_edge(&shortening->tidying, shortening->side,
			 value_between(shortening->edge, shortening->other_edge, along));
}

/* If an edge can move inwards at no cost, as a step's can, moves it as far as it will go. */
static void shorten(struct tidying tidying, enum edge side)
{
	struct shortening shortening = { tidying, side, edge_of(tidying.ease, side),
					 edge_of(tidying.ease, side == START ? END : START) };
	struct bracket fractions = { 0.01, 1 };

	shortening.tidying.allowed = tidying.ease->squares * (1 + FREE_FRACTION) + FREE_SQUARES;
	if (!costs_to_move(&shortening, fractions.low))
		bisect(costs_to_move, &shortening, fractions, EDGE_PRECISION);
}

/*
 * Moves an edge onto the nearest row, if that fits as well. An ease often begins or ends on a row,
 * and a curve that jumps there fits only if it does so exactly.
 */
static void snap_to_row(struct tidying tidying, enum edge side)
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

	while (overruns(tidying, ease) && *rest < 0.5) {
		*rest = number_round(*rest * 1.1, 2);
		measure(tidying, ease);
	}
	if (overruns(tidying, ease))
		ease->squares = INFINITY;
}

void ease_tidy(const struct data *data, const struct candidate *candidate, struct ease *ease)
{
	struct arena scratch = { 0 };
	struct tidying tidying = { data, candidate->is_spring, ease,
				   ARENA_NEW(&scratch, double, data->count) };
	double count = (double)data->count;

	measure(&tidying, ease);
	if (candidate->is_spring) { /* a spring's end follows from its arguments */
		snap_to_row(tidying, START);
	} else {
		for (enum edge side = START; side <= END; side++) {
			shorten(tidying, side);
			snap_to_row(tidying, side);
		}
	}
	/* Rounding the arguments may add half of one row's squares, which is well within chance. */
	tidying.allowed =
		fmax(ease->squares * (1 + 0.5 / data->evidence), RMS_FLOOR * RMS_FLOOR * count);
	for (int i = 0; i < (candidate->is_spring ? SPRING_REST : candidate->free_count); i++)
		round_argument(&tidying, i);
	if (candidate->is_spring)
		end_in_time(&tidying);
	arena_clear(&scratch);
}
