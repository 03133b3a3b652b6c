#include "fit/model.h"

#include "base/number.h"
#include "track/signal.h"

enum { START, END, FIRST_FREE };
enum {
	SEEDS = 12,
	SEEDS_PER_ARGUMENT = 16,
	MOST_DESCENTS = 24,
	SEARCH_STEPS = 12,
	SEEDS_PER_WILD_ONE = 17,
	POLISH_STEPS = 60
};

/*
 * How far an ease may run before its motion shows, in lengths of that motion. A quintic needs about
 * 1.
 */
#define HIDDEN_LEAD 1.3

/*
 * The step in the start or the end from which a derivative is estimated, as a share of the motion.
 */
#define TIME_PROBE 1e-6

/* A curve that varies less than this over the rows says nothing about `from` and `to`. */
#define FLAT_VARIANCE 1e-9

/* How far a spring's trial may run on, in lengths of the rows: its end only sets its frequency. */
#define SPRING_OVERRUN 3

/* How far within the visible motion a seed's start or end may lie, in lengths of that motion. */
#define SEED_INSET 0.02

struct model {
	const struct data *data;
	const struct candidate *candidate;
};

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

struct line {
	double offset, gain;
};

/* By least squares: the line from an ease's progress to the data's values. */
static struct line fit_line(const double *progress, const struct data *data)
{
	double count = (double)data->count;
	double sum_x = 0, sum_y = 0, sum_xx = 0, sum_xy = 0;

	for (size_t i = 0; i < data->count; i++) {
		sum_x += progress[i];
		sum_y += data->values[i];
		sum_xx += progress[i] * progress[i];
		sum_xy += progress[i] * data->values[i];
	}

	double variance = sum_xx - sum_x * sum_x / count;
	double covariance = sum_xy - sum_x * sum_y / count;
	double gain = variance > FLAT_VARIANCE * count ? covariance / variance : 0;

	return (struct line){ (sum_y - gain * sum_x) / count, gain };
}

void ease_measure(const struct data *data, struct ease *ease, double *residuals)
{
	struct arena scratch = { 0 };
	double *progress = residuals, squares = 0;
	bool is_built = ease->duration >= data->briefest &&
			fill_progress(&scratch, ease, data->times, progress, data->count);

	arena_clear(&scratch);
	ease->squares = INFINITY;
	if (!is_built)
		return;

	struct line line = fit_line(progress, data);

	for (size_t i = 0; i < data->count; i++) {
		residuals[i] = line.offset + line.gain * progress[i] - data->values[i];
		squares += residuals[i] * residuals[i];
	}
	ease->from = line.offset;
	ease->to = line.offset + line.gain;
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
		tune_spring(data, &ease, candidate->free_count ? found[0] : 1, found[1]);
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
	double length = motion.end - motion.start;
	double early = spread_point(index, START), late = spread_point(index, END);
	struct trial seed = { { 0 } };

	seed.x[START] = motion.start - length * (HIDDEN_LEAD * early * early - SEED_INSET);
	seed.x[END] = motion.end + length * (HIDDEN_LEAD * late * late - SEED_INSET);
	if (index % SEEDS_PER_WILD_ONE == 0) {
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

/* The best few trials so far, best first. */
struct shortlist {
	struct trial items[MOST_DESCENTS + 1];
	int count, room;
};

static void shortlist_offer(struct shortlist *list, struct trial trial)
{
	int place = list->count;

	for (; place > 0 && trial.squares < list->items[place - 1].squares; place--)
		list->items[place] = list->items[place - 1];
	list->items[place] = trial;
	if (list->count < list->room)
		list->count++;
}

struct trial model_search(const struct data *data, const struct candidate *candidate, int effort)
{
	struct model model = { data, candidate };
	struct problem problem = pose(&model);
	struct arena scratch = { 0 };
	double *residuals = ARENA_NEW(&scratch, double, data->count);
	int seed_count = effort * (SEEDS + SEEDS_PER_ARGUMENT * candidate->free_count);
	struct shortlist seeds = { .room = (int)number_clamp(
					   effort * (2 + candidate->free_count) / 5.0,
					   candidate->free_count ? 1 : 2, MOST_DESCENTS) };
	const struct trial *best = seeds.items;

	for (int i = 0; i < seed_count; i++) {
		struct trial seed = make_seed(&model, &problem, i);

		seed.squares = measure(&model, seed.x, residuals);
		shortlist_offer(&seeds, seed);
	}
	arena_clear(&scratch);
	for (struct trial *trial = seeds.items; trial < seeds.items + seeds.count; trial++) {
		trial->squares = problem_solve(&problem, trial->x, SEARCH_STEPS);
		if (trial->squares < best->squares)
			best = trial;
	}
	return *best;
}

void model_polish(const struct data *data, const struct candidate *candidate, struct trial *trial)
{
	struct model model = { data, candidate };
	struct problem problem = pose(&model);
	struct trial tight = *trial;

	trial->squares = problem_solve(&problem, trial->x, POLISH_STEPS);
	if (candidate->free_count < MOST_FREE)
		return;

	/*
	 * A free Bezier can imitate rest, which leaves one that is too long with no slope to
	 * descend. So descend also from the ends of the visible motion.
	 */
	tight.x[START] = fmax(tight.x[START], data->motion.start);
	tight.x[END] = fmin(tight.x[END], data->motion.end);
	tight.squares = problem_solve(&problem, tight.x, POLISH_STEPS);
	if (tight.squares < trial->squares)
		*trial = tight;
}
