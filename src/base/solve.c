#include "base/solve.h"

enum { MOST_HALVINGS = 2200 }; /* from the largest double down to the least */

/* The next point goes this far into the wider side: (3 - sqrt 5) / 2. */
#define GOLDEN_FRACTION 0.38196601125010515

struct bracket bisect(bool (*has_arrived)(void *state, double x), void *state,
		      struct bracket bracket, double width)
{
	for (int i = 0; i < MOST_HALVINGS && bracket.high - bracket.low > width; i++) {
		double middle = bracket.low + (bracket.high - bracket.low) / 2;

		if (!(middle > bracket.low && middle < bracket.high))
			break;
		if (has_arrived(state, middle))
			bracket.high = middle;
		else
			bracket.low = middle;
	}
	return bracket;
}

void minimise(double (*f)(void *state, double x), void *state, struct bracket bracket, int steps,
	      double *x, double *y)
{
	for (int step = 0; step < steps; step++) {
		double far_end = bracket.high - *x > *x - bracket.low ? bracket.high : bracket.low;
		double tried = *x + GOLDEN_FRACTION * (far_end - *x);
		double value = f(state, tried);
		double worse = tried;

		if (value < *y) {
			worse = *x;
			*x = tried;
			*y = value;
		}
		if (worse < *x)
			bracket.low = worse;
		else
			bracket.high = worse;
	}
}
