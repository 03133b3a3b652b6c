#include "curve/cubic.h"

FORMULA(polynomial_slope, k[0] + t * (k[1] + t * k[2]) + t * (k[1] + t * k[2] + t * k[2]));
FORMULA_AND_SLOPE(polynomial, (t * (k[0] + t * (k[1] + t * k[2]))), polynomial_slope);

static void find_cubic(const struct curve *curve, MAYBE_UNUSED struct probe probe,
		       struct piece *piece)
{
	const double *k = ((const struct cubic_curve *)curve)->coefficients;

	if (k[0] == 0 && k[1] == 0 && k[2] == 0)
		*piece = piece_constant(0, 1, curve->first);
	else
		*piece = (struct piece){ .to = 1,
					 .width = 1,
					 .high = 1,
					 .base = curve->first,
					 .gain = 1,
					 .formula = &polynomial_formula,
					 .constants = k };
}

const struct curve *cubic_curve_set(struct cubic_curve *cubic, double from, double to, double leave,
				    double arrive)
{
	double rise = to - from;

	*cubic = (struct cubic_curve){ { find_cubic, from, to },
				       { leave, 3 * rise - 2 * leave - arrive,
					 leave + arrive - 2 * rise } };
	return &cubic->curve;
}

struct bracket cubic_range(double from, double to, double leave, double arrive)
{
	struct bracket range = { from < to ? from : to, from < to ? to : from };
	double first = leave / (to - from), last = arrive / (to - from);
	struct cubic_curve cubic;
	const double *k = cubic.coefficients;

	/* Fritsch and Carlson show that the cubic cannot turn with such slopes. */
	if (first >= 0 && first <= 3 && last >= 0 && last <= 3)
		return range;
	cubic_curve_set(&cubic, from, to, leave, arrive);

	/* Scaling by a power of two keeps the squares from overflowing, and changes no root. */
	int exponent;

	frexp(fmax(fabs(k[0]), fmax(fabs(k[1]), fabs(k[2]))), &exponent);

	double c = ldexp(k[0], -exponent), b = ldexp(k[1], -exponent), a = ldexp(k[2], -exponent);

	if (!isfinite(a + b + c))
		return (struct bracket){ -INFINITY, INFINITY };

	/* These are the roots of the slope, in the form that does not cancel; or NAN. */
	double q = -(b + copysign(sqrt(b * b - 3 * a * c), b));
	double turns[] = { q / (3 * a), c / q };

	for (int i = 0; i < 2; i++)
		if (turns[i] > 0 && turns[i] < 1)
			bracket_include(&range, from + polynomial_at(k, turns[i]));
	return range;
}
