/* Least squares by Levenberg and Marquardt's method, for a few variables between bounds. */
#ifndef ANALYZE_LEAST_SQUARES_H
#define ANALYZE_LEAST_SQUARES_H

#include <stddef.h>

enum { MOST_VARIABLES = 6, MOST_DESCENTS = 24 };

struct problem {
	/*
	 * Fills the residuals and returns the sum of their squares, or infinity if x is unusable.
	 * It may also give up, and return infinity, once the sum is over `most`.
	 */
	double (*measure)(void *state, const double *x, double most, double *residuals);
	/* For problem_search: sets x to the starting point that has this index. */
	void (*seed)(const struct problem *problem, int index, double *x);
	void *state;
	size_t residual_count;
	int variable_count;
	double low[MOST_VARIABLES], high[MOST_VARIABLES];
	double probe[MOST_VARIABLES]; /* the step from which a derivative is estimated */
};

/* A trial is a point of a search, with the sum of squares there. */
struct trial {
	double x[MOST_VARIABLES];
	double squares;
};

/* Moves x downhill for at most `steps` steps. Returns the sum of squares, which never rises. */
double problem_solve(const struct problem *problem, double *x, int steps);

struct multistart {
	int seeds;	     /* how many starting points are measured */
	int descents, steps; /* how many of the best are improved, and for how many steps */
	double most;	     /* a starting point whose sum of squares is over this is dropped */
};

/* Returns the best trial found. Its sum of squares is infinity if no starting point was usable. */
struct trial problem_search(const struct problem *problem, struct multistart plan);

/*
 * Returns one coordinate of Halton's sequence, whose points spread evenly through 0..1 in each of
 * MOST_VARIABLES dimensions.
 */
double spread_point(int index, int dimension);

#endif
