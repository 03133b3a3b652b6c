#include "fit/model.h"

#include "base/number.h"
#include "track/signal.h"

enum { START, END, FIRST_FREE };
enum {
	SEEDS = 64,
	SEEDS_PER_ARGUMENT = 128,
	MOST_DESCENTS = 24,
	SEARCH_STEPS = 12,
	POLISH_STEPS = 60
};

/*
 * How far an ease may run before its motion shows, in lengths of that motion. A quintic needs about
 * 1.
 */
#define HIDDEN_LEAD 1.3

struct model {
	const struct data *data;
	const struct candidate *candidate;
};

/* The step in the start or the end from which a derivative is estimated, as a share of the motion.
 */
#define TIME_PROBE 1e-6

/* A curve that varies less than this over the rows says nothing about `from` and `to`. */
#define FLAT_VARIANCE 1e-9

/* How far a spring's trial may run on, in lengths of the rows: its end only sets its frequency. */
#define SPRING_OVERRUN 3

static const struct curve *fill_progress(struct arena *arena, struct ease *ease,
					 const double *times, double *values, size_t count)
{
	const struct curve *curve = call_build(arena, &ease->call);

	if (!curve)
		return NULL;

	struct track track = track_from_curve(arena, curve, ease->duration);
	struct signal signal = signal_new(&track, &plain_mapping);

	track.delay = ease->start;
	signal_fill(&signal, times, &values, count);
	return curve;
}

void ease_predict(const struct ease *ease, const double *times, double *values, size_t count)
{
	struct arena scratch = { 0 };
	struct ease copy = *ease;

	fill_progress(&scratch, &copy, times, values, count);
	arena_clear(&scratch);
	for (size_t i = 0; i < count; i++)
		values[i] = value_between(ease->from, ease->to, values[i]);
}

void ease_measure(const struct data *data, struct ease *ease, double *residuals)
{
	struct arena scratch = { 0 };
	bool built = ease->duration >= data->briefest &&
		     fill_progress(&scratch, ease, data->times, residuals, data->count);
	double count = (double)data->count, sum = 0, data_sum = 0, own = 0, shared = 0, squares = 0;

	arena_clear(&scratch);
	ease->squares = INFINITY;
	if (!built)
		return;
	for (size_t i = 0; i < data->count; i++) {
		sum += residuals[i];
		data_sum += data->values[i];
		own += residuals[i] * residuals[i];
		shared += residuals[i] * data->values[i];
	}

	double variance = own - sum * sum / count;
	double gain =
		variance > FLAT_VARIANCE * count ? (shared - sum * data_sum / count) / variance : 0;
	double from = (data_sum - gain * sum) / count;

	for (size_t i = 0; i < data->count; i++) {
		residuals[i] = from + gain * residuals[i] - data->values[i];
		squares += residuals[i] * residuals[i];
	}
	ease->from = from;
	ease->to = from + gain;
	ease->squares = isfinite(squares) ? squares : INFINITY;
}

/*
 * A spring's true length leaps as each swing falls below `rest`, which would trap a search. So the
 * trial's duration only sets the frequency, such that the motion has about died out by then.
 */
static void tune_spring(const struct data *data, struct ease *ease, double ratio, double push)
{
	enum { STIFFNESS, DAMPING, MASS, VELOCITY };
	double omega = 5 * (1 / ratio + 2 * ratio) / (ease->duration * data->seconds);
	struct arena scratch = { 0 };

	ease->call.arguments[STIFFNESS] = omega * omega;
	ease->call.arguments[DAMPING] = 2 * ratio * omega;
	ease->call.arguments[VELOCITY] = push * omega;
	ease->duration = call_build(&scratch, &ease->call) ? ease->call.seconds / data->seconds : 0;
	arena_clear(&scratch);
}

struct ease trial_ease(const struct data *data, const struct candidate *candidate,
		       const struct trial *trial)
{
	struct ease ease = { candidate->call, trial->x[START], trial->x[END] - trial->x[START] };
	double found[MOST_VARIABLES] = { 0 };

	for (int i = 0; i < candidate->free_count; i++) {
		found[i] = candidate_argument(candidate, i, trial->x[FIRST_FREE + i]);
		ease.call.arguments[i] = found[i];
	}
	if (candidate->is_spring && ease.duration > 0)
		tune_spring(data, &ease, found[0], found[1]);
	return ease;
}

static double measure(void *state, const double *x, double *residuals)
{
	const struct model *model = state;
	struct trial trial = { { 0 } };

	for (int i = 0; i < FIRST_FREE + model->candidate->free_count; i++)
		trial.x[i] = x[i];

	struct ease ease = trial_ease(model->data, model->candidate, &trial);

	ease_measure(model->data, &ease, residuals);
	return ease.squares;
}

static struct problem pose(struct model *model)
{
	const struct data *data = model->data;
	struct problem problem = { measure, model, data->count };

	for (int edge = START; edge <= END; edge++) {
		problem.low[edge] = data->room.start;
		problem.high[edge] = data->room.end;
		problem.probe[edge] = TIME_PROBE * (data->motion.end - data->motion.start);
	}
	if (model->candidate->is_spring)
		problem.high[END] += SPRING_OVERRUN;
	candidate_bound(model->candidate, &problem, FIRST_FREE);
	return problem;
}

/*
 * Mostly a little outside the visible motion; now and then anywhere, in case an outlier has
 * misplaced that.
 */
static struct trial make_seed(const struct model *model, const struct problem *problem, int index)
{
	struct window motion = model->data->motion;
	double length = motion.end - motion.start, early = spread_point(index, START),
	       late = spread_point(index, END);
	struct trial seed = { { motion.start - length * (HIDDEN_LEAD * early * early - 0.02),
				motion.end + length * (HIDDEN_LEAD * late * late - 0.02) } };

	if (index % 17 == 0) {
		seed.x[START] = index ? fmin(early, late) : 0;
		seed.x[END] = index ? fmax(early, late) : 1;
	}
	for (int edge = START; edge <= END; edge++)
		seed.x[edge] = number_clamp(seed.x[edge], problem->low[edge], problem->high[edge]);
	for (int i = 0; i < model->candidate->free_count; i++)
		seed.x[FIRST_FREE + i] =
			candidate_seed(model->candidate, i, spread_point(index, FIRST_FREE + i));
	return seed;
}

struct trial model_search(const struct data *data, const struct candidate *candidate, int effort)
{
	struct model model = { data, candidate };
	struct problem problem = pose(&model);
	struct arena scratch = { 0 };
	double *residuals = ARENA_NEW(&scratch, double, data->count);
	struct trial best[MOST_DESCENTS + 1] = { { { 0 } } };
	int descents = (int)fmin(effort * (2 + candidate->free_count), MOST_DESCENTS), kept = 0,
	    winner = 0;

	for (int index = 0; index < effort * (SEEDS + SEEDS_PER_ARGUMENT * candidate->free_count);
	     index++) {
		struct trial seed = make_seed(&model, &problem, index);
		int place = kept;

		seed.squares = measure(&model, seed.x, residuals);
		for (; place > 0 && seed.squares < best[place - 1].squares; place--)
			best[place] = best[place - 1];
		best[place] = seed;
		kept += kept < descents;
	}
	arena_clear(&scratch);
	for (int i = 0; i < kept; i++) {
		best[i].squares = problem_solve(&problem, best[i].x, SEARCH_STEPS);
		winner = best[i].squares < best[winner].squares ? i : winner;
	}
	return best[winner];
}

void model_polish(const struct data *data, const struct candidate *candidate, struct trial *trial)
{
	struct model model = { data, candidate };
	struct problem problem = pose(&model);

	trial->squares = problem_solve(&problem, trial->x, POLISH_STEPS);
}
