#include "fit/imitate.h"

#include <string.h>

#include "base/number.h"

enum { SEEDS_PER_ARGUMENT = 48, STEPS = 40, MOST_DIGITS = 10 };

/* Taken in this order, a few samples show that a curve is far off. It shares no factor with their
 * count. */
enum { SCATTERING_STRIDE = 37 };

/* The rms by which the best start may be farther off than the result is to be. */
#define WORTHY_START 0.05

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

static double measure_within(struct imitation *imitation, const double *x, double most,
			     double *gaps)
{
	for (int i = 0; i < imitation->candidate->free_count; i++)
		imitation->call.arguments[i] = candidate_argument(imitation->candidate, i, x[i]);
	return find_gaps(imitation, imitation->call, most, gaps);
}

static double measure(void *state, const double *x, double *gaps)
{
	return measure_within(state, x, INFINITY, gaps);
}

/* False if no start is near enough to be worth descending from. */
static bool solve(struct imitation *imitation, double most)
{
	const struct candidate *candidate = imitation->candidate;
	struct problem problem = { measure, imitation, LIKENESS_SAMPLES };
	double best[MOST_VARIABLES] = { 0 }, gaps[LIKENESS_SAMPLES];
	double farthest = LIKENESS_SAMPLES * pow(most + WORTHY_START, 2), least = farthest;

	candidate_bound(candidate, &problem, 0);
	for (int seed = 0; seed < SEEDS_PER_ARGUMENT * candidate->free_count; seed++) {
		double x[MOST_VARIABLES] = { 0 };

		for (int i = 0; i < candidate->free_count; i++)
			x[i] = candidate_seed(candidate, i, spread_point(seed, i));

		double squares = measure_within(imitation, x, least, gaps);

		if (squares < least) {
			least = squares;
			memcpy(best, x, sizeof best);
		}
	}
	if (least == farthest)
		return false;
	problem_solve(&problem, best, STEPS);
	return isfinite(measure(imitation, best, gaps));
}

double imitate(const struct likeness *likeness, const struct candidate *candidate, double most,
	       struct call *call)
{
	struct imitation imitation = { likeness, candidate, candidate->call };

	if (candidate->free_count && !solve(&imitation, most))
		return INFINITY;
	*call = imitation.call;

	double gap = largest_gap(&imitation, *call, most);
	double allowed = gap * (1 + ROUNDING_SHARE) + ROUNDING_GAP;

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
