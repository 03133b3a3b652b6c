/*
 * Powers and sines in plain arithmetic, good to about one unit in the last place.
 *
 * Unlike libm's, these can be compiled to vector code, and give the same bits on every machine.
 * Angles are in turns, so that the zeros and peaks of a wave are exact.
 */
#ifndef FORMULA_ELEMENTARY_H
#define FORMULA_ELEMENTARY_H

#include <math.h>
#include <stdint.h>
#include <string.h>

#include "base/number.h"
#include "base/simd.h"

#define TURN 6.28318530717958647693 /* in radians */
#define LN_2 0.69314718055994530942

/*
 * Returns 2^n for a whole n in -1023..1023, where -1023 gives 0. Adding 2^52 puts n in the low
 * bits.
 */
SIMD_INLINE double whole_power_of_two(double n)
{
	double power = n + (0x1p52 + 1023);
	uint64_t bits;

	memcpy(&bits, &power, sizeof bits);
	bits <<= 52;
	memcpy(&power, &bits, sizeof bits);
	return power;
}

/* Returns e^x - 1 for |x| <= ln(2)/2, by its Taylor series, in groups that can run side by side. */
SIMD_INLINE double small_expm1(double x)
{
	double x2 = x * x, x4 = x2 * x2;
	double low = (1. / 2 + x * (1. / 6)) + x2 * (1. / 24 + x * (1. / 120));
	double middle = (1. / 720 + x * (1. / 5040)) + x2 * (1. / 40320 + x * (1. / 362880));
	double high = (1. / 3628800 + x * (1. / 39916800)) +
		      x2 * (1. / 479001600 + x * (1. / 6227020800));

	return x + x2 * (low + x4 * (middle + x4 * high));
}

/* Returns 2^x - less, for x below 1023. With less = 1 it keeps its precision near x = 0. */
SIMD_INLINE double power_of_two_less(double x, double less)
{
	double bounded = x < -1023 ? -1023 : x;
	double whole = number_nearest(bounded);
	double scale = whole_power_of_two(whole);

	return scale * small_expm1((bounded - whole) * LN_2) + (scale - less);
}

SIMD_INLINE double power_of_two(double x)
{
	return power_of_two_less(x, 0);
}

SIMD_INLINE double power_of_two_less_one(double x)
{
	return power_of_two_less(x, 1);
}

/*
 * Returns log2(x) for a normal x above 0: the exponent, and a series in s = (m - 1) / (m + 1) for
 * the rest.
 */
SIMD_INLINE double binary_logarithm(double x)
{
	const uint64_t root_of_half = 0x3fe6a09e667f3bcd, one = 0x3ff0000000000000,
		       two_to_52 = 0x4330000000000000;
	uint64_t bits;
	double m, exponent;

	memcpy(&bits, &x, sizeof bits);

	uint64_t biased = (bits + (one - root_of_half)) >> 52, exponent_bits = biased | two_to_52;

	bits += one - (biased << 52);
	memcpy(&m, &bits, sizeof m);
	memcpy(&exponent, &exponent_bits, sizeof exponent);

	double s = (m - 1) / (m + 1), s2 = s * s, s4 = s2 * s2, s8 = s4 * s4;
	double low = (1. / 3 + s2 * (1. / 5)) + s4 * (1. / 7 + s2 * (1. / 9));
	double high = (1. / 11 + s2 * (1. / 13)) + s4 * (1. / 15 + s2 * (1. / 17)) + s8 * (1. / 19);

	return (exponent - (0x1p52 + 1023)) + (s + s * s2 * (low + s8 * high)) * (2 / LN_2);
}

/*
 * Returns x^y for x of 0 or more and y above 0. For x up to 1 it is within 3e-16; beyond that, its
 * relative error grows with the logarithm of the result.
 */
SIMD_INLINE double power(double x, double y)
{
	double logarithm = y * binary_logarithm(x);
	double result = power_of_two(logarithm < 1023 ? logarithm : 1023);

	result = logarithm < 1023 ? result : INFINITY;
	return x >= 0x1p-1022 ? result : 0;
}

/*
 * Says whether to use `power` for an exponent. A multiple of a quarter is left to the C library,
 * because such powers of short numbers are often short too, and it gets them exactly. Below an
 * eighth, a subnormal x would matter.
 */
static inline bool power_is_quick(double y)
{
	return y > 0.125 && y < 64 && 4 * y != rint(4 * y);
}

/*
 * Returns sin(2 pi (turns + quarters/4)), for quarters 0 or 1, by a Taylor series about the nearest
 * quarter turn.
 */
SIMD_INLINE double shifted_sine(double turns, double quarters)
{
	double within = turns - (fabs(turns) < 0x1p51 ? number_nearest(turns) : turns);
	double nearest = number_nearest(4 * within);
	double x = (within - nearest * 0.25) * TURN;
	double x2 = x * x, x4 = x2 * x2, x8 = x4 * x4;
	double odd = (-1. / 6 + x2 * (1. / 120)) + x4 * (-1. / 5040 + x2 * (1. / 362880)) +
		     x8 * ((-1. / 39916800 + x2 * (1. / 6227020800)) + x4 * (-1. / 1307674368000));
	double even = (-1. / 2 + x2 * (1. / 24)) + x4 * (-1. / 720 + x2 * (1. / 40320)) +
		      x8 * ((-1. / 3628800 + x2 * (1. / 479001600)) +
			    x4 * (-1. / 87178291200 + x2 * (1. / 20922789888000)));
	double quarter = nearest + quarters; /* -2..3 */
	double size = fabs(fabs(quarter) - 2) == 1 ? 1 + x2 * even : x + x * x2 * odd;

	return fabs(quarter - 0.5) < 1 ? size : -size;
}

SIMD_INLINE double sine_of_turns(double turns)
{
	return shifted_sine(turns, 0);
}

SIMD_INLINE double cosine_of_turns(double turns)
{
	return shifted_sine(turns, 1);
}

#endif
