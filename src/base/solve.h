/* Searches along one variable. Each takes a function of a number and some state. */
#ifndef BASE_SOLVE_H
#define BASE_SOLVE_H

#include <stdbool.h>

struct bracket {
	double low, high;
};

/* Widens a bracket to hold a number. */
static inline void bracket_include(struct bracket *bracket, double x)
{
	if (x < bracket->low)
		bracket->low = x;
	if (x > bracket->high)
		bracket->high = x;
}

/*
 * `has_arrived` is false at `low`, true at `high`, and changes once between them. Halves the
 * bracket until it is no wider than `width`, or until its ends are neighbouring doubles.
 */
struct bracket bisect(bool (*has_arrived)(void *state, double x), void *state,
		      struct bracket bracket, double width);

/*
 * Takes one step of a scan. If `has_changed` is true at the end of the step, this moves the start
 * of the step to where that begins, and returns true.
 */
static inline bool bisect_step(bool (*has_changed)(void *state, double x), void *state,
			       struct bracket *step, double width)
{
	if (!has_changed(state, step->high))
		return false;
	step->low = bisect(has_changed, state, *step, width).high;
	return true;
}

/* Each step narrows the bracket to 0.618 of its width, so these give 1/800 and 1/5,000,000. */
enum { ROUGH_STEPS = 14, MINIMISE_STEPS = 32 };

/*
 * Golden-section search. At `*x`, within the bracket, f is `*y`, and no higher than at the ends.
 * This moves both to a local minimum, in `steps` calls of f.
 */
void minimise(double (*f)(void *state, double x), void *state, struct bracket bracket, int steps,
	      double *x, double *y);

#endif
