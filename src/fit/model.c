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

/* Where to look for a free argument, and how far the search may go. */
struct range {
	double usual[2], allowed[2];
	bool logarithmic;
};

/* A spring is searched by its damping ratio, and by its velocity over its frequency. */
static const struct range spring_ranges[] = { { { 0.08, 2 }, { 0.01, 20 }, true },
					      { { -1, 2 }, { -20, 20 }, false } };

static struct range range_of(const struct candidate *candidate, int index)
{
	if (candidate->is_spring)
		return spring_ranges[index];

	const struct parameter *parameter = candidate->call.entry.family->parameters[index];
	double low = parameter->usual[0], high = parameter->usual[1];

	if (parameter->usual_name || parameter->domain == &zero_to_one)
		return (struct range){ { low, high }, { low, high }, low > 0 };
	return (struct range){ { low, high },
			       { low == 1 ? 1 :
				 low > 0  ? low / 4 :
					    low * 8,
				 high * 4 },
			       low > 0 };
}

static double to_variable(struct range range, double argument)
{
	return range.logarithmic ? log(argument) : argument;
}

static const struct curve *fill_progress(struct arena *arena, struct ease *ease,
					 const double *times, double *values, size_t count)
{
	const struct curve *curve = call_build(arena, &ease->call);
	struct track track = track_from_curve(curve, ease->duration);

	track.delay = ease->start;
	if (curve) {
		struct signal signal = signal_new(&track, &plain_mapping);

		signal_fill(&signal, times, &values, count);
	}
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
	double gain = variance > 1e-9 * count ? (shared - sum * data_sum / count) / variance : 0;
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
		struct range range = range_of(candidate, i);
		double x = trial->x[FIRST_FREE + i];

		found[i] = range.logarithmic ?
				   number_clamp(exp(x), range.allowed[0], range.allowed[1]) :
				   x;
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
	const struct candidate *candidate = model->candidate;
	double probe = 1e-6 * (model->data->motion.end - model->data->motion.start);
	struct problem problem = {
		measure,
		model,
		model->data->count,
		FIRST_FREE + candidate->free_count,
		.high = { 1, candidate->is_spring ? 4 : 1 },
		.probe = { probe, probe },
	};

	for (int i = 0; i < candidate->free_count; i++) {
		struct range range = range_of(candidate, i);

		problem.low[FIRST_FREE + i] = to_variable(range, range.allowed[0]);
		problem.high[FIRST_FREE + i] = to_variable(range, range.allowed[1]);
		problem.probe[FIRST_FREE + i] = 1e-6;
	}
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
	seed.x[START] = number_clamp(seed.x[START], 0, 1);
	seed.x[END] = number_clamp(seed.x[END], 0, problem->high[END]);
	for (int i = 0; i < model->candidate->free_count; i++) {
		struct range range = range_of(model->candidate, i);

		seed.x[FIRST_FREE + i] = value_between(to_variable(range, range.usual[0]),
						       to_variable(range, range.usual[1]),
						       spread_point(index, FIRST_FREE + i));
	}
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
