#include "analyze/sweep.h"

#include <float.h>

#include "base/limits.h"
#include "base/number.h"

enum {
	CELLS_IN_ALL = 1 << 19, /* shared out among the stretches... */
	FEWEST_CELLS = 12,	/* ...within these bounds */
	MOST_CELLS = 1024,
	CELLS_PER_WAVE = 32,
	WAVES_PER_STRETCH = 64, /* a longer wave is cut up, to bound the memory */
	GOLDEN_STEPS = 32,	/* each narrows a bracket to 0.618 of its width */
};

struct sum sum_of_one(const struct track *track)
{
	return (struct sum){ { track }, { 1 } };
}

static bool refuse(struct sweep *sweep, int limit, const char *what)
{
	sweep->failed = true;
	return error_usage(sweep->context, "this is over the limit of %d %s", limit, what);
}

static bool is_within_limits(struct sweep *sweep, double breaks, double evaluations)
{
	if (!(breaks <= LIMIT_BREAKS))
		return refuse(sweep, LIMIT_BREAKS, "jumps and corners in a window");
	return evaluations <= LIMIT_EVALUATIONS ||
	       refuse(sweep, LIMIT_EVALUATIONS, "evaluations in an analysis");
}

struct sweep sweep_new(struct context *context, struct sum sum, struct window window)
{
	struct sweep sweep = {
		.to = window.start, .context = context, .sum = sum, .window = window
	};
	struct census most = { 0, 0 };

	sweep.is_last = window.start == window.end;
	sweep.slack_floor = window.end - window.start;
	for (int i = 0; i < 2 && sum.tracks[i]; i++) {
		struct census census = track_census(sum.tracks[i], window);

		most = (struct census){ fmax(most.breaks, census.breaks),
					fmax(most.waves, census.waves) };
		sweep.slack_floor = fmin(sweep.slack_floor, sum.tracks[i]->length);
	}
	sweep.cells =
		floor(number_clamp(CELLS_IN_ALL / (most.breaks + 1), FEWEST_CELLS, MOST_CELLS));
	sweep.rungs = sweep.cells > FEWEST_CELLS ? 24 : 2;
	is_within_limits(&sweep, most.breaks, most.waves * (CELLS_PER_WAVE + 2 * GOLDEN_STEPS));
	return sweep;
}

static double add_up(struct sweep *sweep, const struct span *spans, double t)
{
	double y = sweep->sum.offset;

	for (int i = 0; i < 2 && sweep->sum.tracks[i]; i++) {
		double term =
			sweep->sum.weights[i] * span_value(&spans[i], sweep->sum.component, t);

		if (16 * DBL_EPSILON * fabs(term) > sweep->noise)
			sweep->noise = 16 * DBL_EPSILON * fabs(term);
		y += term;
	}
	sweep->evaluations++;
	/* The difference of two values must be finite too. */
	if (fabs(y) < DBL_MAX / 2)
		return y;
	if (!sweep->failed)
		error_usage(sweep->context,
			    "the curve is not finite, or too large, at or beside t = %.9g", t);
	sweep->failed = true;
	return 0;
}

double sweep_value(struct sweep *sweep, double t)
{
	return add_up(sweep, sweep->spans, t);
}

double sweep_instant(struct sweep *sweep, double t)
{
	struct span spans[2];

	for (int i = 0; i < 2 && sweep->sum.tracks[i]; i++)
		track_find_at(sweep->sum.tracks[i], t, &spans[i]);
	return add_up(sweep, spans, t);
}

static double slack_at(const struct sweep *sweep, double t)
{
	return TIME_SLACK * fmax(fabs(t), sweep->slack_floor);
}

/* Edges that differ only by rounding become one, so that the limits there are exact. */
static void align_edge(const struct sweep *sweep, double *edge, double t)
{
	if (fabs(*edge - t) <= 8 * DBL_EPSILON / TIME_SLACK * slack_at(sweep, t))
		*edge = t;
}

/*
 * Finds the next stretch, and says how many cells it needs. Slivers between edges that coincide are
 * passed over.
 */
static double find_stretch(struct sweep *sweep)
{
	struct probe probe = { sweep->to, slack_at(sweep, sweep->to), SIDE_AFTER };
	double from = probe.t, to = sweep->window.end, period = INFINITY;
	bool curved = sweep->samples_lines;

	for (int i = 0; i < 2 && sweep->sum.tracks[i]; i++) {
		struct piece *piece = &sweep->spans[i].piece;

		track_find(sweep->sum.tracks[i], probe, &sweep->spans[i]);
		align_edge(sweep, &piece->from, probe.t);
		align_edge(sweep, &piece->to, sweep->window.end);
		from = fmax(from, fmin(piece->from, probe.t + probe.slack));
		to = fmin(to, piece->to);
		curved = curved || piece->formula;
		if (piece->period > 0)
			period = fmin(period, piece->period * fabs(piece->width));
	}
	to = fmax(fmin(to, from + WAVES_PER_STRETCH * period), nextafter(from, INFINITY));
	for (int i = 0; i < 2 && sweep->sum.tracks[i]; i++)
		align_edge(sweep, &sweep->spans[i].piece.to, to);
	sweep->from = from;
	sweep->to = to;
	sweep->is_last = sweep->window.end - to <= slack_at(sweep, to);
	return curved ? ceil(fmax(sweep->cells,
				  CELLS_PER_WAVE * fmin((to - from) / period, WAVES_PER_STRETCH))) :
			1;
}

static void take_sample(struct sweep *sweep, double t)
{
	struct points *samples = &sweep->samples;

	if (!samples->count || t > samples->items[samples->count - 1].t)
		ARENA_APPEND(sweep->context->arena, samples,
			     ((struct point){ t, sweep_value(sweep, t) }));
}

static void take_samples(struct sweep *sweep, int cells)
{
	double step = (sweep->to - sweep->from) / cells;
	int rungs = cells > 1 ? sweep->rungs : 0;

	sweep->samples.count = 0;
	take_sample(sweep, sweep->from);
	for (int rung = rungs; rung > 0; rung--)
		take_sample(sweep, sweep->from + ldexp(step, -rung));
	for (int cell = 1; cell < cells; cell++)
		take_sample(sweep, sweep->from + cell * step);
	for (int rung = 1; rung <= rungs; rung++)
		take_sample(sweep, sweep->to - ldexp(step, -rung));
	take_sample(sweep, sweep->to);
}

/*
 * A peak is too flat for its values to place it. The vertex of a parabola through points `reach` to
 * each side does.
 */
static void centre_turn(struct sweep *sweep, struct point *turn, double reach)
{
	double before = sweep_value(sweep, turn->t - reach),
	       after = sweep_value(sweep, turn->t + reach);
	double shift = reach * (before - after) / (2 * (before - 2 * turn->y + after));

	if (fabs(shift) < reach &&
	    fabs(sweep_value(sweep, turn->t + shift) - turn->y) <= sweep->noise)
		turn->t += shift;
}

/* Golden-section search for the peak of sign * y between a sample's two neighbours. */
static void refine_turn(struct sweep *sweep, struct point *sample, double sign)
{
	const double share = 0.38196601125010515; /* (3 - sqrt 5) / 2 */
	double low = sample[-1].t, high = sample[1].t;

	for (int step = 0; step < GOLDEN_STEPS; step++) {
		bool later = high - sample->t > sample->t - low;
		double t = sample->t + share * ((later ? high : low) - sample->t);
		double y = sweep_value(sweep, t);

		if (sign * (y - sample->y) > 0) {
			*(later ? &low : &high) = sample->t;
			*sample = (struct point){ t, y };
		} else {
			*(later ? &high : &low) = t;
		}
	}
	centre_turn(sweep, sample, fmin(sample->t - sample[-1].t, sample[1].t - sample->t) / 64);
}

/* A turn counts once the samples have come back from it by more than rounding error. */
static void find_turns(struct sweep *sweep)
{
	struct point *samples = sweep->samples.items, *end = samples + sweep->samples.count,
		     *farthest = samples;
	struct arena *arena = sweep->context->arena;
	double heading = 0;

	sweep->turns.count = 0;
	ARENA_APPEND(arena, &sweep->turns, *samples);
	for (struct point *sample = samples + 1; sample < end; sample++) {
		double change = sample->y - farthest->y;

		if (heading * change > 0) {
			farthest = sample;
		} else if (fabs(change) > sweep->noise) {
			if (heading != 0) {
				refine_turn(sweep, farthest, heading);
				ARENA_APPEND(arena, &sweep->turns, *farthest);
			}
			heading = copysign(1, change);
			farthest = sample;
		}
	}
	ARENA_APPEND(arena, &sweep->turns, end[-1]);
}

bool sweep_next(struct sweep *sweep)
{
	/*
	 * Two tracks may each have their fill of jumps and corners, and waves are cut up besides.
	 */
	if (sweep->failed || sweep->is_last ||
	    !is_within_limits(sweep, sweep->stretches++ / 3, sweep->evaluations))
		return false;
	take_samples(sweep, (int)find_stretch(sweep));
	find_turns(sweep);
	return !sweep->failed;
}
