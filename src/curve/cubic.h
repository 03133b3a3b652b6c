/* A spline's segment. There may be a million, so the caller gives the memory for each. */
#ifndef CURVE_CUBIC_H
#define CURVE_CUBIC_H

#include "base/solve.h"
#include "curve/curve.h"

struct cubic_curve {
	struct curve curve;
	double coefficients[3]; /* of u, u^2 and u^3 */
};

/* Sets a Hermite cubic from one value to another. The slopes are per unit of progress. */
const struct curve *cubic_curve_set(struct cubic_curve *cubic, double from, double to, double leave,
				    double arrive);

/* Returns the least and greatest value of that cubic. */
struct bracket cubic_range(double from, double to, double leave, double arrive);

#endif
