/* The model of a fit: one candidate, with a start and an end, against the rows. */
#include "fit/stages.h"

enum { START, END, FIRST_FREE };
enum {
	SEEDS = 12,
	SEEDS_PER_ARGUMENT = 16,
	SEARCH_STEPS = 12,
	SEEDS_PER_FAR_ONE = 17,
	POLISH_STEPS = 60
};

/*
 * How far an ease may run before its motion shows, in lengths of that motion. A quintic needs about
 * 1.
 */
#define HIDDEN_LEAD 1.3

/*
 * The step in the start or the end from which a derivative is estimated, as a fraction of the
 * motion.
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

/* Sets a track to the ease's progress. Returns false if its call gives no curve. */
static bool build_track(struct arena *arena, struct ease *ease, struct track *track)
{
	if (!call_build(arena, &ease->call))
		return false;
	*track = track_from_curve(arena, ease->call.curve, ease->duration);
	track->delay = ease->start;
	return true;
}

struct signal ease_signal(struct arena *arena, struct ease ease)
{
	struct track *track = ARENA_NEW(arena, struct track, 1);
	struct mapping mapping = plain_mapping;

	build_track(arena, &ease, track);
	mapping.from.components[0] = ease.from;
	mapping.to.components[0] = ease.to;
	return signal_new(track, &mapping);
}

void ease_predict(const struct ease *ease, const double *times, double *values, size_t count)
{
	struct arena scratch = { 0 };
	struct signal signal = ease_signal(&scratch, *ease);

	signal_fill(&signal, times, &values, count);
	arena_clear(&scratch);
}

struct line {
	double offset, gain;
};

/* Finds, by least squares, the line from an ease's progress to the data's values. */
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
	struct track track;
	bool is_built = ease->duration >= data->briefest && build_track(&scratch, ease, &track);

	if (is_built) {
		struct signal signal = signal_new(&track, &plain_mapping);

		signal_fill(&signal, data->times, &progress, data->count);
	}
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

struct ease trial_ease(const struct data *data, const struct candidate *candidate, const double *x)
{
	struct ease ease = { candidate->call, x[START], x[END] - x[START] };
	double found[MOST_VARIABLES] = { 0 };

	for (int i = 0; i < candidate->free_count; i++) {
		found[i] = candidate_argument(candidate, i, x[FIRST_FREE + i]);
		ease.call.arguments[i] = found[i];
	}
	if (candidate->is_spring && ease.duration > 0)
		tune_spring(data, &ease, candidate->free_count ? found[0] : 1, found[1]);
	return ease;
}

static double measure(void *state, const double *x, MAYBE_UNUSED double most, double *residuals)
{
	const struct model *model = state;
	struct ease ease = trial_ease(model->data, model->candidate, x);

	ease_measure(model->data, &ease, residuals);
	return ease.squares;
}

/*
 * Most seeds start and end a little outside the visible motion. A few lie anywhere, in case an
 * outlier has misplaced that motion.
 */
static void make_seed(const struct problem *problem, int index, double *x)
{
	const struct model *model = problem->state;
	struct window motion = model->data->motion;
	double length = motion.end - motion.start;
	double early = spread_point(index, START), late = spread_point(index, END);

	x[START] = motion.start - length * (HIDDEN_LEAD * early * early - SEED_INSET);
	x[END] = motion.end + length * (HIDDEN_LEAD * late * late - SEED_INSET);
	if (index % SEEDS_PER_FAR_ONE == 0) {
		x[START] = index ? fmin(early, late) : 0;
		x[END] = index ? fmax(early, late) : 1;
	}
	for (int edge = START; edge <= END; edge++)
		x[edge] = number_clamp(x[edge], problem->low[edge], problem->high[edge]);
	for (int i = 0; i < model->candidate->free_count; i++)
		x[FIRST_FREE + i] =
			candidate_seed(model->candidate, i, spread_point(index, FIRST_FREE + i));
}

static struct problem pose(struct model *model)
{
	const struct data *data = model->data;
	struct problem problem = { measure, make_seed, model, data->count };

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

struct trial model_search(const struct data *data, const struct candidate *candidate, int effort)
{
	struct model model = { data, candidate };
	struct problem problem = pose(&model);
	int free_count = candidate->free_count;
	double descents =
		number_clamp(effort * (2 + free_count) / 5.0, free_count ? 1 : 2, MOST_DESCENTS);

	return problem_search(
		&problem, (struct multistart){ effort * (SEEDS + SEEDS_PER_ARGUMENT * free_count),
					       (int)descents, SEARCH_STEPS, INFINITY });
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
