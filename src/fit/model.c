/* Fits one candidate to the data, by searching for its start, its end and its free arguments. */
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
 * An ease may run for this many lengths of the visible motion before that motion shows. A quintic
 * needs about 1.
 */
#define HIDDEN_LEAD 1.3

/* A derivative is estimated from this step in the start or the end, as a fraction of the motion. */
#define TIME_PROBE 1e-6

/* A curve that varies less than this over the rows says nothing about `from` and `to`. */
#define FLAT_VARIANCE 1e-9

/* A spring's trial may end this far after the rows, since its end only sets its frequency. */
#define SPRING_OVERRUN 3

/* A seed's start or end may lie within the visible motion by this fraction of its length. */
#define SEED_INSET 0.02

struct model {
	const struct data *data;
	const struct candidate *candidate;
};

struct signal ease_signal(struct arena *arena, struct ease ease)
{
	struct track *track = ARENA_NEW(arena, struct track, 1);
	struct mapping mapping = plain_mapping;

	if (!call_build(arena, &ease.call))
		return (struct signal){ 0 };
	*track = track_from_curve(arena, ease.call.curve, ease.duration);
	track->delay = ease.start;
	mapping.from.components[0] = ease.from;
	mapping.to.components[0] = ease.to;
	return signal_new(track, &mapping);
}

bool ease_predict(const struct ease *ease, const double *times, double *values, size_t count)
{
	struct arena scratch = { 0 };
	struct signal signal = ease_signal(&scratch, *ease);
	bool has_curve = signal.track;

	if (has_curve)
		signal_fill(&signal, times, &values, count);
	arena_clear(&scratch);
	return has_curve;
}

/* The values are a linear function of the progress, so linear regression finds `from` and `to`. */
void ease_measure(const struct data *data, struct ease *ease, double *residuals)
{
	struct ease unit = { ease->call, ease->start, ease->duration, .from = 0, .to = 1 };
	double *progress = residuals, count = (double)data->count;
	double sum_x = 0, sum_y = 0, sum_xx = 0, sum_xy = 0, squares = 0;

	ease->squares = INFINITY;
	if (!(ease->duration >= data->shortest_ease) ||
	    !ease_predict(&unit, data->times, progress, data->count))
		return;
	for (size_t i = 0; i < data->count; i++) {
		sum_x += progress[i];
		sum_y += data->values[i];
		sum_xx += progress[i] * progress[i];
		sum_xy += progress[i] * data->values[i];
	}

	double variance = sum_xx - sum_x * sum_x / count;
	double covariance = sum_xy - sum_x * sum_y / count;
	double gain = variance > FLAT_VARIANCE * count ? covariance / variance : 0;

	ease->from = (sum_y - gain * sum_x) / count;
	ease->to = ease->from + gain;
	for (size_t i = 0; i < data->count; i++) {
		residuals[i] = ease->from + gain * progress[i] - data->values[i];
		squares += residuals[i] * residuals[i];
	}
	ease->squares = isfinite(squares) ? squares : INFINITY;
}

void ease_time_spring(const struct data *data, struct ease *ease)
{
	struct arena scratch = { 0 };
	struct call call = ease->call;

	ease->duration = call_build(&scratch, &call) ? call.seconds / data->seconds : 0;
	arena_clear(&scratch);
}

/*
 * A spring's true duration jumps as each swing falls below `rest`, which would trap a search. So
 * the trial's duration only sets the frequency, such that the motion has about died out by then.
 * `ratio` is the damping ratio, and `push` is the initial velocity over the frequency.
 */
static void tune_spring(const struct data *data, struct ease *ease, double ratio, double push)
{
	enum { STIFFNESS, DAMPING, MASS, VELOCITY };
	double omega = 5 * (1 / ratio + 2 * ratio) / (ease->duration * data->seconds);

	ease->call.arguments[STIFFNESS] = omega * omega;
	ease->call.arguments[DAMPING] = 2 * ratio * omega;
	ease->call.arguments[VELOCITY] = push * omega;
	ease_time_spring(data, ease);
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

static struct problem problem_of(struct model *model)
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
	struct problem problem = problem_of(&model);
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
	struct problem problem = problem_of(&model);
	struct trial tight = *trial;

	trial->squares = problem_solve(&problem, trial->x, POLISH_STEPS);
	if (candidate->free_count < MOST_FREE)
		return;

	/*
	 * A free Bezier can be flat at its ends, so a descent has no reason to shorten one that is
	 * too long. Therefore descend also from the ends of the visible motion.
	 */
	tight.x[START] = fmax(tight.x[START], data->motion.start);
	tight.x[END] = fmin(tight.x[END], data->motion.end);
	tight.squares = problem_solve(&problem, tight.x, POLISH_STEPS);
	if (tight.squares < trial->squares)
		*trial = tight;
}
