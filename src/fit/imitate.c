#include "fit/imitate.h"

#include <string.h>

#include "base/number.h"

enum { SEEDS_PER_ARGUMENT = 48, STEPS = 40, MOST_DIGITS = 10 };

/* Rounding an argument may widen the gap by this share of it, and by this much besides. */
#define ROUNDING_SHARE 0.05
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

void likeness_take(struct likeness *likeness, const struct curve *curve)
{
	struct arena scratch = { 0 };
	struct track pass = track_from_curve(&scratch, curve, 1);

	likeness_of_pass(likeness, &pass);
	arena_clear(&scratch);
}

/* Fills the gaps, and returns the largest; infinity if the arguments give no curve. */
static double find_gaps(const struct imitation *imitation, struct call call, double *gaps)
{
	const struct likeness *likeness = imitation->likeness;
	struct arena scratch = { 0 };
	const struct curve *curve = call_build(&scratch, &call);
	struct call outer = { imitation->candidate->wrapper, .parts = { &call } };
	double largest = 0;

	if (curve && outer.entry.family)
		curve = call_build(&scratch, &outer);

	for (int i = 0; i < LIKENESS_SAMPLES; i++) {
		gaps[i] = curve ? curve_at(curve, likeness->times[i]) - likeness->values[i] :
				  INFINITY;
		largest = isfinite(gaps[i]) ? fmax(largest, fabs(gaps[i])) : INFINITY;
	}
	arena_clear(&scratch);
	return largest;
}

static double measure(void *state, const double *x, double *gaps)
{
	struct imitation *imitation = state;
	double squares = 0;

	for (int i = 0; i < imitation->candidate->free_count; i++)
		imitation->call.arguments[i] = candidate_argument(imitation->candidate, i, x[i]);
	if (!isfinite(find_gaps(imitation, imitation->call, gaps)))
		return INFINITY;
	for (int i = 0; i < LIKENESS_SAMPLES; i++)
		squares += gaps[i] * gaps[i];
	return squares;
}

static void solve(struct imitation *imitation)
{
	const struct candidate *candidate = imitation->candidate;
	struct problem problem = { measure, imitation, LIKENESS_SAMPLES };
	double best[MOST_VARIABLES] = { 0 }, least = INFINITY, gaps[LIKENESS_SAMPLES];

	candidate_bound(candidate, &problem, 0);
	for (int seed = 0; seed < SEEDS_PER_ARGUMENT * candidate->free_count; seed++) {
		double x[MOST_VARIABLES] = { 0 };

		for (int i = 0; i < candidate->free_count; i++)
			x[i] = candidate_seed(candidate, i, spread_point(seed, i));

		double squares = measure(imitation, x, gaps);

		if (squares < least) {
			least = squares;
			memcpy(best, x, sizeof best);
		}
	}
	problem_solve(&problem, best, STEPS);
	measure(imitation, best, gaps);
}

double imitate(const struct likeness *likeness, const struct candidate *candidate,
	       struct call *call)
{
	struct imitation imitation = { likeness, candidate, candidate->call };
	double gaps[LIKENESS_SAMPLES];

	if (candidate->free_count)
		solve(&imitation);
	*call = imitation.call;

	double gap = find_gaps(&imitation, *call, gaps);
	double allowed = gap * (1 + ROUNDING_SHARE) + ROUNDING_GAP;

	for (int i = 0; i < candidate->free_count; i++) {
		for (int digits = 1; digits <= MOST_DIGITS; digits++) {
			call->arguments[i] = number_round(imitation.call.arguments[i], digits);
			gap = find_gaps(&imitation, *call, gaps);
			if (gap <= allowed)
				break;
		}
	}
	return gap;
}
