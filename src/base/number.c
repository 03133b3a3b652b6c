#include "base/number.h"

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/simd.h"

const double powers_of_ten[NUMBER_MOST_PLACES + 1] = {
	1e0, 1e1,  1e2,	 1e3,  1e4,  1e5,  1e6,	 1e7,  1e8,
	1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17,
};

/* The powers of ten that a double holds exactly. */
enum { MOST_EXACT_POWER = 22 };

static double exact_power(int exponent)
{
	return exponent <= NUMBER_MOST_PLACES ?
		       powers_of_ten[exponent] :
		       powers_of_ten[NUMBER_MOST_PLACES] *
			       powers_of_ten[exponent - NUMBER_MOST_PLACES];
}

SELDOM_CALLED static const char *scan_by_library(const char *string, double *value)
{
	char *end;

	*value = strtod(string, &end);
	return isfinite(*value) ? end : NULL;
}

/* Appends the digits at the start of a string to a whole number, and returns their end. */
static inline const char *scan_digits(const char *c, uint64_t *number)
{
	for (uint64_t digit; (digit = (unsigned char)*c - (uint64_t)'0') < 10; c++)
		*number = 10 * *number + digit;
	return c;
}

const char *number_scan(const char *string, double *value)
{
	const char *start = string + (*string == '-' || *string == '+');
	uint64_t digits = 0;
	const char *point = scan_digits(start, &digits), *fraction = point + (*point == '.');
	const char *end = scan_digits(fraction, &digits);
	ptrdiff_t count = (point - start) + (end - fraction);

	/* strtod alone would take spaces, nan, inf and hexadecimal. */
	if (!count)
		return NULL;
	if (count > DBL_DIG || *end == 'e' || *end == 'E')
		return scan_by_library(string, value);

	/* Up to 15 digits are exact as a whole number, so one division rounds as strtod does. */
	double size = (double)(int64_t)digits / powers_of_ten[end - fraction];

	*value = *string == '-' ? -size : size;
	return end;
}

const char *number_scan_seconds(const char *string, double *seconds)
{
	const char *end = number_scan(string, seconds);

	if (end && end[0] == 'm' && end[1] == 's') {
		*seconds /= 1000;
		return end + 2;
	}
	return end && *end == 's' ? end + 1 : end;
}

const char *number_scan_clock(const char *string, double *seconds)
{
	const char *c = string + (*string == '-');
	size_t digits = strspn(c, "0123456789");

	if (!digits || c[digits] != ':')
		return number_scan_seconds(string, seconds);
	c = number_scan(c, seconds);
	for (int field = 0; c && *c == ':' && field < 2; field++) {
		double sixtieths;

		if (strspn(c + 1, "0123456789") != 2 || *seconds != floor(*seconds))
			return NULL;
		c = number_scan(c + 1, &sixtieths);
		if (!c || sixtieths >= 60)
			return NULL;
		*seconds = *seconds * 60 + sixtieths;
	}
	if (*string == '-')
		*seconds = -*seconds;
	return c;
}

/*
 * Returns fraction * 10^places, rounded exactly to the nearest integer, with halves to even. The
 * rounded product is enough unless it looks like a tie or has no bits below 1; then fma gives what
 * it lost.
 */
static uint64_t scale_fraction(double fraction, int places)
{
	double product = fraction * powers_of_ten[places];
	double nearest = rint(product);
	double excess = product - nearest;
	int64_t scaled = (int64_t)nearest;

	if (fabs(excess) == 0.5 || places > 15) {
		double lost = fma(fraction, powers_of_ten[places], -product);

		scaled += (int64_t)rint(lost) + (excess == 0.5 && lost > 0) -
			  (excess == -0.5 && lost < 0);
	}
	return (uint64_t)scaled;
}

/* Writes the last `count` digits of a number, two at a time. */
static char *write_digits(char *out, uint64_t number, int count)
{
	static const char pairs[] = "00010203040506070809101112131415161718192021222324"
				    "25262728293031323334353637383940414243444546474849"
				    "50515253545556575859606162636465666768697071727374"
				    "75767778798081828384858687888990919293949596979899";
	int left = count;

	for (; left >= 2; left -= 2, number /= 100)
		memcpy(out + left - 2, pairs + number % 100 * 2, 2);
	if (left)
		*out = (char)('0' + number);
	return out + count;
}

/* A triple is three digits, and then their number without trailing zeros. */
#define TRIPLE(a, b, c) \
	{ \
		'0' + (a), '0' + (b), '0' + (c), (c) ? 3 : (b) ? 2 : (a) ? 1 : 0 \
	}
#define EACH_DIGIT(f, ...) \
	f(__VA_ARGS__, 0), f(__VA_ARGS__, 1), f(__VA_ARGS__, 2), f(__VA_ARGS__, 3), \
		f(__VA_ARGS__, 4), f(__VA_ARGS__, 5), f(__VA_ARGS__, 6), f(__VA_ARGS__, 7), \
		f(__VA_ARGS__, 8), f(__VA_ARGS__, 9)
#define TEN(a, b) EACH_DIGIT(TRIPLE, a, b)
#define HUNDRED(a) \
	TEN(a, 0), TEN(a, 1), TEN(a, 2), TEN(a, 3), TEN(a, 4), TEN(a, 5), TEN(a, 6), TEN(a, 7), \
		TEN(a, 8), TEN(a, 9)

static const char triples[1000][4] = { HUNDRED(0), HUNDRED(1), HUNDRED(2), HUNDRED(3), HUNDRED(4),
				       HUNDRED(5), HUNDRED(6), HUNDRED(7), HUNDRED(8), HUNDRED(9) };

SELDOM_CALLED static char *write_any(char *out, double value, int places)
{
	double size = places ? fabs(value) : rint(fabs(value));

	if (size >= powers_of_ten[NUMBER_MOST_PLACES])
		return out + snprintf(out, NUMBER_SIZE, "%.0f", value);

	int64_t whole = (int64_t)size;
	uint64_t fraction = scale_fraction(size - (double)whole, places);
	int count = 1;

	if (fraction == (uint64_t)(int64_t)powers_of_ten[places]) {
		whole++;
		fraction = 0;
	}
	if (value < 0 && (whole || fraction))
		*out++ = '-';
	while ((double)whole >= powers_of_ten[count])
		count++;
	out = write_digits(out, (uint64_t)whole, count);
	if (!fraction)
		return out;
	*out++ = '.';
	out = write_digits(out, fraction, places);
	while (out[-1] == '0')
		out--;
	return out;
}

/*
 * Most values are under a thousand, have nine places at most, and are not on a tie. Those are
 * written three digits at a time.
 */
char *number_write(char *out, double value, int places)
{
	double scaled = fabs(value) * powers_of_ten[places];

	if (places > NUMBER_PLACES || !(fabs(value) < 999))
		return write_any(out, value, places);

	double nearest = number_nearest(scaled);

	if (fabs(scaled - nearest) == 0.5)
		return write_any(out, value, places);

	uint64_t billionths = (uint64_t)(int64_t)(nearest * powers_of_ten[NUMBER_PLACES - places]);
	uint32_t whole = (uint32_t)(billionths / 1000000000),
		 fraction = (uint32_t)(billionths % 1000000000);
	const char *high = triples[fraction / 1000000], *middle = triples[fraction / 1000 % 1000],
		   *low = triples[fraction % 1000];
	int skipped = (whole < 100) + (whole < 10);

	*out = '-';
	out += value < 0 && billionths;
	memcpy(out, (const char *)triples + sizeof *triples * whole + skipped, 4);
	out += 3 - skipped;
	*out = '.';
	memcpy(out + 1, high, 4);
	memcpy(out + 4, middle, 4);
	memcpy(out + 7, low, 4);
	return out + (low[3] ? 7 + low[3] : middle[3] ? 4 + middle[3] : high[3] ? 1 + high[3] : 0);
}

/* A magnitude that is rounded to some significant digits is `digits` / 10^places. */
struct decimal {
	uint64_t digits;
	int places;
	double excess; /* what rounding took off, in units of the last place */
};

/* Returns false if the rounding needs an inexact power of ten, or is too near a tie to tell. */
static bool round_to_digits(double size, int count, struct decimal *decimal)
{
	int places = size >= 1e-9 && size < 1e15 ? count - 1 - (int)floor(log10(size)) : -1;

	if (places < 0 || places > MOST_EXACT_POWER || count > DBL_DECIMAL_DIG)
		return false;

	double product = size * exact_power(places), nearest = rint(product);
	double rest = (product - nearest) + fma(size, exact_power(places), -product);

	*decimal = (struct decimal){ (uint64_t)((int64_t)nearest + (int64_t)rint(rest)), places,
				     rest - rint(rest) };
	return fabs(decimal->excess) < 0.499 && product > powers_of_ten[count - 1] &&
	       product < powers_of_ten[count];
}

/*
 * Writes the shortest digits without the C library, which takes twenty times as long. Returns false
 * if the result might differ from that of the library.
 */
static bool write_shortest(char *out, double value)
{
	double size = fabs(value), half_gap = (size - nextafter(size, 0)) / 2;
	struct decimal decimal;

	for (int count = DBL_DIG; size >= SMALLEST_PLAIN && round_to_digits(size, count, &decimal);
	     count++) {
		double reach = fabs(decimal.excess) / (half_gap * exact_power(decimal.places));

		/* Above a power of two the gap is twice as wide. */
		if (fabs(reach - 1) < 0.001 ||
		    (reach > 1 && nextafter(size, INFINITY) - size > 2 * half_gap))
			return false;
		if (reach > 1)
			continue;

		int length = count > decimal.places ? count : decimal.places + 1;
		char *end = write_digits(stpcpy(out, value < 0 ? "-" : ""), decimal.digits, length),
		     *point = end - decimal.places;

		memmove(point + 1, point, (size_t)decimal.places);
		for (*point = '.'; *end == '0'; end--)
			continue;
		end[end > point] = '\0';
		return true;
	}
	return false;
}

void text_add_number(struct text *text, double value, int places)
{
	char *end = number_write(text_reserve(text, NUMBER_SIZE), value, places);

	text_cut(text, (size_t)(end - text->bytes));
}

const char *number_text(struct arena *arena, double value, int places)
{
	char digits[NUMBER_SIZE];

	return arena_copy(arena, digits, (size_t)(number_write(digits, value, places) - digits));
}

const char *number_shortest(char out[NUMBER_SIZE], double value)
{
	/* Most numbers were typed, and have few places. */
	if (fabs(value) < 1e6 && rint(value * 1e7) / 1e7 == value) {
		*number_write(out, value, 7) = '\0';
		return out;
	}
	if (write_shortest(out, value))
		return out;

	int digits = fabs(value) < DBL_MIN ? 0 : DBL_DIG - 1;

	do
		snprintf(out, NUMBER_SIZE, "%.*g", ++digits, value);
	while (digits < DBL_DECIMAL_DIG && strtod(out, NULL) != value);

	char *mark = strchr(out, 'e');

	if (mark && fabs(value) >= SMALLEST_PLAIN && fabs(value) < LARGEST_PLAIN) {
		int decimals = strchr(out, '.') ? (int)(mark - strchr(out, '.')) - 1 : 0;
		int places = decimals - (int)strtol(mark + 1, NULL, 10);

		snprintf(out, NUMBER_SIZE, "%.*f", places > 0 ? places : 0, value);
	} else if (mark && mark[2] == '0') {
		memmove(mark + 2, mark + 3, strlen(mark + 2));
	}
	return out;
}

void text_add_exact(struct text *text, double value)
{
	char digits[NUMBER_SIZE];

	if (fabs(value) < SMALLEST_PLAIN)
		text_add_number(text, value, NUMBER_MOST_PLACES);
	else
		text_add(text, number_shortest(digits, value));
}

SIMD_KERNEL(round_block, (double *values, size_t count), (values, count))
{
	for (size_t i = 0; i < count; i++)
		values[i] = number_to_whole(values[i]);
}

void numbers_to_whole(double *values, size_t count)
{
	round_block(values, count);
}

double number_round(double value, int digits)
{
	char rounded[32];
	struct decimal decimal;

	if (value == 0)
		return value;
	if (digits <= DBL_DIG && round_to_digits(fabs(value), digits, &decimal))
		return copysign((double)decimal.digits / exact_power(decimal.places), value);

	snprintf(rounded, sizeof rounded, "%.*g", digits, value);
	return strtod(rounded, NULL);
}

double number_simplest(double low, double high)
{
	double middle = low / 2 + high / 2;

	for (int places = 0; places <= NUMBER_MOST_PLACES; places++) {
		double decimal = number_to_places(middle, places);

		if (decimal >= low && decimal <= high)
			return decimal;
	}
	return middle;
}

double number_add_decimals(double a, double b)
{
	double sum = a + b, noise = 2 * DBL_EPSILON * fmax(fabs(sum), fmax(fabs(a), fabs(b)));

	if (a == 0 || b == 0 || !isfinite(fabs(sum) + noise))
		return sum;
	return number_simplest(sum - noise, sum + noise) + 0.0;
}

int number_compare(const void *left, const void *right)
{
	double a = *(const double *)left, b = *(const double *)right;

	return (a > b) - (a < b);
}

double number_median(double *numbers, size_t count)
{
	qsort(numbers, count, sizeof *numbers, number_compare);
	return numbers[count / 2];
}
