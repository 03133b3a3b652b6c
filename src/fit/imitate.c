/* Solves for the arguments with which one family of curves comes nearest to a given curve. */
#include "fit/stages.h"

enum { SEEDS_PER_ARGUMENT = 48, STEPS = 40, MOST_DIGITS = 10 };

/*
 * The samples are visited with this stride, so that the first few show whether a curve is far off.
 * It has no factor in common with their number.
 */
enum { SCATTERING_STRIDE = 37 };

/* The rms of the best starting point may exceed the wanted gap by this much. */
#define WORTHY_START 0.05

/* Rounding an argument may widen the gap by this fraction of it, and by this much besides. */
#define ROUNDING_FRACTION 0.05
#define ROUNDING_GAP 1e-7

struct imitation {
	const struct likeness *likeness;
	const struct candidate *candidate;
	struct call call;
};

void likeness_of_pass(struct likeness *likeness, const struct track *pass)
{
	for (int i = 0; i < LIKENESS_SAMPLES; i++) {
		likeness->times[i] = (i + 0.5) / LIKENESS_SAMPLES;
		likeness->values[i] = track_at(pass, 0, likeness->times[i]);
	}
}

/* Fills the gaps, and returns the sum of their squares; infinity once that is over `most`. */
static double find_gaps(const struct imitation *imitation, struct call call, double most,
			double *gaps)
{
	const struct likeness *likeness = imitation->likeness;
	struct arena scratch = { 0 };
	const struct curve *curve = call_build(&scratch, &call);
	struct call outer = { imitation->candidate->wrapper, .parts = { &call } };

	if (curve && outer.entry.family)
		curve = call_build(&scratch, &outer);

	double squares = curve ? 0 : NAN;

	for (int turn = 1; turn <= LIKENESS_SAMPLES && squares <= most; turn++) {
		int i = turn * SCATTERING_STRIDE % LIKENESS_SAMPLES;

		gaps[i] = curve_at(curve, likeness->times[i]) - likeness->values[i];
		squares += gaps[i] * gaps[i];
	}
	arena_clear(&scratch);
	return squares <= most ? squares : INFINITY;
}

static double largest_gap(const struct imitation *imitation, struct call call, double most)
{
	double gaps[LIKENESS_SAMPLES] = { 0 }, largest = 0;

	if (!isfinite(find_gaps(imitation, call, LIKENESS_SAMPLES * most * most, gaps)))
		return INFINITY;
	for (int i = 0; i < LIKENESS_SAMPLES; i++)
		largest = fmax(largest, fabs(gaps[i]));
	return largest;
}

static double measure(void *state, const double *x, double most, double *gaps)
{
	struct imitation *imitation = state;

	for (int i = 0; i < imitation->candidate->free_count; i++)
		imitation->call.arguments[i] = candidate_argument(imitation->candidate, i, x[i]);
	return find_gaps(imitation, imitation->call, most, gaps);
}

static void make_seed(const struct problem *problem, int index, double *x)
{
	const struct imitation *imitation = problem->state;

	for (int i = 0; i < problem->variable_count; i++)
		x[i] = candidate_seed(imitation->candidate, i, spread_point(index, i));
}

/* Returns false if no starting point is near enough to be worth descending from. */
static bool solve(struct imitation *imitation, double most)
{
	struct problem problem = { measure, make_seed, imitation, LIKENESS_SAMPLES };
	struct multistart plan = { SEEDS_PER_ARGUMENT * imitation->candidate->free_count, 1, STEPS,
				   LIKENESS_SAMPLES * pow(most + WORTHY_START, 2) };
	double gaps[LIKENESS_SAMPLES];

	candidate_bound(imitation->candidate, &problem, 0);

	struct trial best = problem_search(&problem, plan);

	return isfinite(best.squares) && isfinite(measure(imitation, best.x, INFINITY, gaps));
}

double imitate(const struct likeness *likeness, const struct candidate *candidate, double most,
	       struct call *call)
{
	struct imitation imitation = { likeness, candidate, candidate->call };

	if (candidate->free_count && !solve(&imitation, most))
		return INFINITY;
	*call = imitation.call;

	double gap = largest_gap(&imitation, *call, most);
	double allowed = gap * (1 + ROUNDING_FRACTION) + ROUNDING_GAP;

	for (int i = 0; i < candidate->free_count && isfinite(gap); i++) {
		for (int digits = 1; digits <= MOST_DIGITS; digits++) {
			call->arguments[i] = number_round(imitation.call.arguments[i], digits);
			gap = largest_gap(&imitation, *call, INFINITY);
			if (gap <= allowed)
				break;
		}
	}
	return gap;
}
