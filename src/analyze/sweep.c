#include "analyze/sweep.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/solve.h"

enum {
	CELLS_IN_ALL = 1 << 19, /* the stretches divide this many cells among them */
	FEWEST_CELLS = 12,	/* each stretch gets at least this many */
	MOST_CELLS = 1024,
	MANY_STRETCHES = 2000,
	FEWEST_EDGE_SAMPLES = 2,
	MOST_EDGE_SAMPLES = 24,
	WAVES_PER_STRETCH = 64, /* a longer wave is cut up, to bound the memory */
};

static bool check_limits(struct sweep *sweep, double breaks, double evaluations)
{
	if (!(breaks <= LIMIT_BREAKS))
		sweep->failed = !error_usage(
			sweep->context,
			"this is over the limit of %d jumps and corners in a window", LIMIT_BREAKS);
	else if (!(evaluations <= LIMIT_EVALUATIONS))
		sweep->failed = !error_usage(
			sweep->context, "this is over the limit of %d evaluations in an analysis",
			LIMIT_EVALUATIONS);
	return !sweep->failed;
}

struct sweep sweep_new(struct context *context, struct sum sum, struct window window)
{
	struct sweep sweep = { .to = window.start,
			       .context = context,
			       .sum = sum,
			       .window = window,
			       .unbounded_at = NAN,
			       .piece_count = sum.is_length ? sum.tracks[0]->type.width :
							      1 + (sum.tracks[1] != NULL) };
	struct complexity most = { 0, 0 };

	sweep.is_last = window.start == window.end;
	sweep.time_scale = window.end - window.start;
	for (int i = 0; i < 2 && sum.tracks[i]; i++) {
		struct complexity complexity = track_complexity(sum.tracks[i], window);

		most.breaks = fmax(most.breaks, complexity.breaks);
		most.waves = fmax(most.waves, complexity.waves);
		sweep.time_scale = fmin(sweep.time_scale, sum.tracks[i]->length);
	}
	/* Only a table has that many stretches, and the curve between two of its rows is simple. */
	sweep.cells = most.breaks > MANY_STRETCHES ?
			      FEWEST_CELLS :
			      fmin(2 * floor(CELLS_IN_ALL / (most.breaks + 1) / 2), MOST_CELLS);
	sweep.edge_samples = sweep.cells > FEWEST_CELLS ? MOST_EDGE_SAMPLES : FEWEST_EDGE_SAMPLES;
	check_limits(&sweep, most.breaks, most.waves * (CELLS_PER_WAVE + 2 * MINIMISE_STEPS));
	return sweep;
}

static void find_piece(const struct sweep *sweep, int index, struct probe probe,
		       struct piece *piece)
{
	if (sweep->sum.is_length)
		track_find(sweep->sum.tracks[0], index, probe, piece);
	else
		track_find(sweep->sum.tracks[index], 0, probe, piece);
}

static double sum_pieces(struct sweep *sweep, const struct piece *pieces, double t)
{
	double y = sweep->sum.offset;

	for (int i = 0; i < sweep->piece_count; i++) {
		double weight = sweep->sum.is_length ? 1 : sweep->sum.weights[i];
		double term = weight * piece_value(&pieces[i], t);
		double size = fabs(term) + fabs(weight * pieces[i].base) / 4;

		if (VALUE_NOISE * size > sweep->noise)
			sweep->noise = VALUE_NOISE * size;
		if (sweep->sum.is_length)
			y = i ? hypot(y, term) : fabs(term);
		else
			y += term;
	}
	sweep->evaluations++;
	/* The difference of two values must be finite too. */
	if (fabs(y) < DBL_MAX / 2)
		return y;
	if (!sweep->failed) {
		error_usage(sweep->context,
			    "the curve is not finite, or too large, at or beside t = %.9g", t);
		sweep->unbounded_at = t;
	}
	sweep->failed = true;
	return 0;
}

double sweep_value(struct sweep *sweep, double t)
{
	return sum_pieces(sweep, sweep->pieces, t);
}

double sweep_instant(struct sweep *sweep, double t)
{
	struct piece pieces[MOST_COMPONENTS];

	for (int i = 0; i < sweep->piece_count; i++)
		find_piece(sweep, i, probe_at(t), &pieces[i]);
	return sum_pieces(sweep, pieces, t);
}

static double size_of_time(const struct sweep *sweep, double t)
{
	return fmax(fabs(t), sweep->time_scale);
}

/* Returns the shortest period of a wave in the current pieces, in seconds, or else infinity. */
static double shortest_period(const struct sweep *sweep)
{
	double period = INFINITY;

	for (int i = 0; i < sweep->piece_count; i++) {
		const struct piece *piece = &sweep->pieces[i];

		if (piece->period > 0)
			period = fmin(period, piece->period * fabs(piece->width));
	}
	return period;
}

double sweep_count_waves(const struct sweep *sweep)
{
	return fmin((sweep->to - sweep->from) / shortest_period(sweep), WAVES_PER_STRETCH);
}

bool sweep_is_curved(const struct sweep *sweep)
{
	for (int i = 0; i < sweep->piece_count; i++)
		if (sweep->pieces[i].formula)
			return true;
	return false;
}

struct probe sweep_probe(const struct sweep *sweep, double t)
{
	double slack = fmin(TIME_SLACK * size_of_time(sweep, t), (sweep->to - sweep->from) / 2);

	if (t <= sweep->from)
		return (struct probe){ t, slack, SIDE_AFTER };
	return (struct probe){ t, t >= sweep->to ? slack : 0, SIDE_BEFORE };
}

/* Edges that differ only by rounding become one, so that the limits there are exact. */
static void align_edge(const struct sweep *sweep, double *edge, double t)
{
	if (fabs(*edge - t) <= 8 * DBL_EPSILON * size_of_time(sweep, t))
		*edge = t;
}

/*
 * Finds the next stretch, which is where the next pieces of all the tracks overlap. If two pieces
 * start within rounding error of each other, it starts at the later one, and so skips the sliver
 * between them.
 */
static void find_stretch(struct sweep *sweep)
{
	struct probe probe = { sweep->to, TIME_SLACK * size_of_time(sweep, sweep->to), SIDE_AFTER };
	double from = probe.t, to = sweep->window.end;

	for (int i = 0; i < sweep->piece_count; i++) {
		struct piece *piece = &sweep->pieces[i];

		find_piece(sweep, i, probe, piece);
		align_edge(sweep, &piece->from, probe.t);
		align_edge(sweep, &piece->to, sweep->window.end);
		from = number_clamp(piece->from, from, probe.t + probe.slack);
		to = fmin(to, piece->to);
	}
	to = fmin(to, from + WAVES_PER_STRETCH * shortest_period(sweep));
	to = fmax(to, nextafter(from, INFINITY)); /* so that the sweep always advances */
	for (int i = 0; i < sweep->piece_count; i++)
		align_edge(sweep, &sweep->pieces[i].to, to);
	sweep->from = from;
	sweep->to = to;
	sweep->is_last = sweep->window.end - to <= TIME_SLACK * size_of_time(sweep, to);
}

static void take_sample(struct sweep *sweep, double t)
{
	struct points *samples = &sweep->samples;

	if (!samples->count || t > samples->items[samples->count - 1].t)
		ARENA_APPEND(&sweep->arena, samples, ((struct point){ t, sweep_value(sweep, t) }));
}

static void take_samples(struct sweep *sweep)
{
	int cells =
		sweep->samples_lines || sweep_is_curved(sweep) ?
			(int)ceil(fmax(sweep->cells, CELLS_PER_WAVE * sweep_count_waves(sweep))) :
			1;
	double step = (sweep->to - sweep->from) / cells;
	int edge_samples = cells > 1 ? sweep->edge_samples : 0;

	sweep->samples.count = 0;
	take_sample(sweep, sweep->from);
	for (int halvings = edge_samples; halvings > 0; halvings--)
		take_sample(sweep, sweep->from + ldexp(step, -halvings));
	for (int cell = 1; cell < cells; cell++)
		take_sample(sweep, sweep->from + cell * step);
	for (int halvings = 1; halvings <= edge_samples; halvings++)
		take_sample(sweep, sweep->to - ldexp(step, -halvings));
	take_sample(sweep, sweep->to);
}

/*
 * A peak is too flat for its values to show where it is. This moves it to the vertex of the
 * parabola through the points that lie `reach` to each side.
 */
static void centre_turn(struct sweep *sweep, struct point *turn, double reach)
{
	double before = sweep_value(sweep, turn->t - reach);
	double after = sweep_value(sweep, turn->t + reach);
	double shift = reach * (before - after) / (2 * (before - 2 * turn->y + after));

	if (fabs(shift) < reach &&
	    fabs(sweep_value(sweep, turn->t + shift) - turn->y) <= sweep->noise)
		turn->t += shift;
}

struct descent {
	struct sweep *sweep;
	double sign; /* -1 turns a peak into a trough */
};

static double depth_at(void *state, double t)
{
	const struct descent *descent = state;

	return descent->sign * sweep_value(descent->sweep, t);
}

/* Moves a sample onto the peak (direction 1) or trough (-1) between its two neighbours. */
static void refine_turn(struct sweep *sweep, struct point *sample, double direction)
{
	struct descent descent = { sweep, -direction };
	double depth = descent.sign * sample->y;

	minimise(depth_at, &descent, (struct bracket){ sample[-1].t, sample[1].t }, MINIMISE_STEPS,
		 &sample->t, &depth);
	sample->y = descent.sign * depth;
	centre_turn(sweep, sample, fmin(sample->t - sample[-1].t, sample[1].t - sample->t) / 64);
}

/* Finds the peaks and troughs. One counts once the samples have come back by more than noise. */
static void find_turns(struct sweep *sweep)
{
	struct point *samples = sweep->samples.items, *end = samples + sweep->samples.count;
	struct point *farthest = samples;
	struct arena *arena = &sweep->arena;
	double direction = 0;

	sweep->turns.count = 0;
	ARENA_APPEND(arena, &sweep->turns, *samples);
	for (struct point *sample = samples + 1; sample < end; sample++) {
		double change = sample->y - farthest->y;

		if (direction * change > 0) {
			farthest = sample;
		} else if (fabs(change) > sweep->noise) {
			if (direction != 0) {
				refine_turn(sweep, farthest, direction);
				ARENA_APPEND(arena, &sweep->turns, *farthest);
			}
			direction = copysign(1, change);
			farthest = sample;
		}
	}
	ARENA_APPEND(arena, &sweep->turns, end[-1]);
}

bool sweep_advance(struct sweep *sweep)
{
	/*
	 * Allow three times the limit: each of two tracks may reach it, and waves are cut up too.
	 */
	if (sweep->failed || sweep->is_last ||
	    !check_limits(sweep, sweep->stretches / 3, sweep->evaluations))
		return false;
	sweep->stretches++;
	find_stretch(sweep);
	return true;
}

bool sweep_next(struct sweep *sweep)
{
	if (!sweep_advance(sweep))
		return false;
	take_samples(sweep);
	find_turns(sweep);
	return !sweep->failed;
}

bool sweep_finish(struct sweep *sweep)
{
	arena_clear(&sweep->arena);
	return !sweep->failed;
}

struct crossing {
	const struct piece *piece;
	double y, direction;
};

static bool has_crossed(void *state, double t)
{
	const struct crossing *crossing = state;

	return crossing->direction * (piece_value(crossing->piece, t) - crossing->y) >= 0;
}

double piece_find_crossing(const struct piece *piece, double y, double direction,
			   struct bracket times)
{
	return bisect(has_crossed, &(struct crossing){ piece, y, direction }, times, 0).high;
}
