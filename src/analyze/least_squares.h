/* Levenberg and Marquardt's method, for a few variables between bounds. */
#ifndef ANALYZE_LEAST_SQUARES_H
#define ANALYZE_LEAST_SQUARES_H

#include <stddef.h>

enum { MOST_VARIABLES = 6 };

struct problem {
	/* Fills the residuals and returns the sum of their squares; infinity if x is no good. */
	double (*measure)(void *state, const double *x, double *residuals);
	void *state;
	size_t residual_count;
	int variable_count;
	double low[MOST_VARIABLES], high[MOST_VARIABLES];
	double probe[MOST_VARIABLES]; /* the step for a derivative */
};

/*
 * Moves x downhill for at most so many steps, and returns the sum of squares there. It never rises.
 */
double problem_solve(const struct problem *problem, double *x, int steps);

/*
 * The index-th of a fixed sequence of points that spread evenly through 0..1 in each of
 * MOST_VARIABLES dimensions.
 */
double spread_point(int index, int dimension);

#endif
