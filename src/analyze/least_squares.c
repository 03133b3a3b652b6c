#include "analyze/least_squares.h"

#include <math.h>
#include <string.h>

#include "base/arena.h"
#include "base/number.h"

enum { TRIES_PER_STEP = 8 };

/* Damping falls after a good step and rises after a bad one. */
#define FIRST_DAMPING 1e-3
#define LEAST_DAMPING 1e-10
#define LEAST_DAMPING_AFTER_FAILURE 1e-4

/* A step that gains less than this fraction of one residual's square is the last. */
#define LEAST_GAIN 0.01

/* This is added to the diagonal, so that a variable with no effect causes no division by zero. */
#define TINY_PIVOT 1e-30

/* The normal equations, for Jacobian J and residuals r: J'J, with -J'r as one more column. */
struct equations {
	double rows[MOST_VARIABLES][MOST_VARIABLES + 1];
};

static double dot(const double *a, const double *b, size_t count)
{
	double sum = 0;

	for (size_t i = 0; i < count; i++)
		sum += a[i] * b[i];
	return sum;
}

/*
 * Fills one column of the Jacobian. If the variable is pressed against a bound, the column is
 * zeros, so that the variable stays there.
 */
static void differentiate(const struct problem *problem, const double *x, int variable,
			  const double *residuals, double *column)
{
	size_t count = problem->residual_count;
	double moved[MOST_VARIABLES], step = problem->probe[variable];

	memcpy(moved, x, sizeof moved);
	step = x[variable] + step > problem->high[variable] ? -step : step;
	moved[variable] += step;

	bool usable = isfinite(problem->measure(problem->state, moved, INFINITY, column));

	for (size_t i = 0; i < count; i++)
		column[i] = usable ? (column[i] - residuals[i]) / step : 0;
	bool would_fall = dot(column, residuals, count) > 0;

	if (would_fall ? x[variable] <= problem->low[variable] :
			 x[variable] >= problem->high[variable])
		memset(column, 0, count * sizeof *column);
}

static struct equations linearise(const struct problem *problem, const double *x,
				  const double *residuals, double *jacobian)
{
	size_t count = problem->residual_count;
	struct equations equations = { { { 0 } } };

	for (int i = 0; i < problem->variable_count; i++) {
		double *column = jacobian + (size_t)i * count;

		differentiate(problem, x, i, residuals, column);
		equations.rows[i][MOST_VARIABLES] = -dot(column, residuals, count);
		for (int j = 0; j <= i; j++)
			equations.rows[i][j] = equations.rows[j][i] =
				dot(column, jacobian + (size_t)j * count, count);
	}
	return equations;
}

/*
 * Solves for the next x by Gauss-Jordan elimination. The damped matrix is positive definite, so it
 * needs no pivoting.
 */
static void take_step(const struct problem *problem, struct equations equations, double damping,
		      const double *x, double *next)
{
	int count = problem->variable_count;

	for (int i = 0; i < count; i++)
		equations.rows[i][i] = equations.rows[i][i] * (1 + damping) + TINY_PIVOT;
	for (int i = 0; i < count; i++) {
		for (int row = 0; row < count; row++) {
			double factor =
				row == i ? 0 : equations.rows[row][i] / equations.rows[i][i];

			for (int column = i; column <= MOST_VARIABLES; column++)
				equations.rows[row][column] -= factor * equations.rows[i][column];
		}
	}
	for (int i = 0; i < count; i++) {
		double step = equations.rows[i][MOST_VARIABLES] / equations.rows[i][i];

		next[i] = number_clamp(x[i] + (isfinite(step) ? step : 0), problem->low[i],
				       problem->high[i]);
	}
}

double problem_solve(const struct problem *problem, double *x, int steps)
{
	struct arena scratch = { 0 };
	size_t count = problem->residual_count;
	double *residuals = ARENA_NEW(&scratch, double, count);
	double *jacobian = ARENA_NEW(&scratch, double, (count * (size_t)problem->variable_count));
	double best = problem->measure(problem->state, x, INFINITY, residuals),
	       damping = FIRST_DAMPING;

	for (int step = 0; step < steps && isfinite(best); step++) {
		struct equations equations = linearise(problem, x, residuals, jacobian);
		double next[MOST_VARIABLES] = { 0 }, found = INFINITY, before = best;

		for (int tries = 0; tries < TRIES_PER_STEP && !(found < best); tries++) {
			take_step(problem, equations, damping, x, next);
			found = problem->measure(problem->state, next, INFINITY, residuals);
			if (found < best)
				damping = fmax(damping / 5, LEAST_DAMPING);
			else
				damping = fmax(damping * 8, LEAST_DAMPING_AFTER_FAILURE);
		}
		if (!(found < best))
			break;
		memcpy(x, next, sizeof next);
		best = found;
		if (before - best < LEAST_GAIN * best / (double)count)
			break;
	}
	arena_clear(&scratch);
	return best;
}

struct trial problem_search(const struct problem *problem, struct multistart plan)
{
	struct arena scratch = { 0 };
	double *residuals = ARENA_NEW(&scratch, double, problem->residual_count);
	struct trial seeds[MOST_DESCENTS + 1] = { 0 }, *best = seeds;
	int count = 0;

	/* An insertion sort keeps the best few starting points, in order. */
	for (int i = 0; i < plan.seeds; i++) {
		struct trial seed = { { 0 } };
		int place = count;
		double worst_kept = count == plan.descents ? seeds[count - 1].squares : INFINITY;

		problem->seed(problem, i, seed.x);
		seed.squares = problem->measure(problem->state, seed.x, fmin(worst_kept, plan.most),
						residuals);
		for (; place > 0 && seed.squares < seeds[place - 1].squares; place--)
			seeds[place] = seeds[place - 1];
		seeds[place] = seed;
		count += count < plan.descents;
	}
	arena_clear(&scratch);
	for (struct trial *trial = seeds; trial < seeds + count; trial++) {
		if (isfinite(trial->squares))
			trial->squares = problem_solve(problem, trial->x, plan.steps);
		if (trial->squares < best->squares)
			best = trial;
	}
	return *best;
}

/* The index's digits in a prime base are mirrored about the radix point. */
double spread_point(int index, int dimension)
{
	static const int bases[MOST_VARIABLES] = { 2, 3, 5, 7, 11, 13 };
	double point = 0, weight = 1;

	for (; index > 0; index /= bases[dimension]) {
		weight /= bases[dimension];
		point += weight * (index % bases[dimension]);
	}
	return point;
}
