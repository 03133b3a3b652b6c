/* Reads, writes and rounds numbers. Nothing here depends on the locale. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

enum {
	NUMBER_PLACES = 9, /* unless the user asks for others */
	NUMBER_MOST_PLACES = 17,
	NUMBER_SIZE = 336, /* room for the text of any number */
};

/* Between these sizes number_shortest writes no exponent, as in JavaScript. */
#define SMALLEST_PLAIN 1e-7
#define LARGEST_PLAIN 1e21

/* The tolerance of number_to_whole is a fraction of the value, up to a limit. */
#define HALF_SLACK 1e-12
#define MOST_HALF_SLACK 1e-3

extern const double powers_of_ten[NUMBER_MOST_PLACES + 1];

/* Reads a finite decimal with an optional exponent. Returns its end, or NULL if there is none. */
const char *number_scan(const char *string, double *value);

/* Reads such a number, and then an optional unit, `s` or `ms`. */
const char *number_scan_seconds(const char *string, double *seconds);

/* Reads such a time; or M:SS or H:MM:SS, with an optional sign and fraction. */
const char *number_scan_clock(const char *string, double *seconds);

/*
 * Writes a finite value as printf("%.*f") would, less trailing zeros and the sign of a zero.
 * Returns the end, where it puts no NUL. `out` has NUMBER_SIZE bytes.
 */
char *number_write(char *out, double value, int places);

/* These add that text to a longer one, or return it as a string. */
void text_add_number(struct text *text, double value, int places);
const char *number_text(struct arena *arena, double value, int places);

/* Writes the shortest digits that read back as the value. */
const char *number_shortest(char out[NUMBER_SIZE], double value);

/* Adds the shortest digits with no exponent. A very small value is cut off at the most places. */
void text_add_exact(struct text *text, double value);

/* Rounds to a number of significant decimal digits. */
double number_round(double value, int digits);

/* Returns the decimal in low..high with the fewest places, and nearest to the middle. */
double number_simplest(double low, double high);

/* Adds two numbers as their decimals would be added, so that 0.1 and 0.2 make 0.3. */
double number_add_decimals(double a, double b);

/* Does what rint does, for sizes below 2^51. An x86 before SSE4.1 has no instruction for that. */
static inline double number_nearest(double value)
{
	return FLT_EVAL_METHOD == 0 ? value + 0x1.8p52 - 0x1.8p52 : rint(value);
}

/*
 * Rounds to a whole number, with halves going away from zero. A value that prints as a half may be
 * a rounding error short of it, so one within HALF_SLACK of its own size counts as the half.
 */
static inline double number_to_whole(double value)
{
	double size = fabs(value), whole = floor(size), slack = HALF_SLACK * size;
	double half = 0.5 - (slack < MOST_HALF_SLACK ? slack : MOST_HALF_SLACK);

	return copysign(whole + (size - whole >= half ? 1.0 : 0.0), value);
}

/* Applies number_to_whole to a block of values. */
void numbers_to_whole(double *values, size_t count);

/* Rounds to a number of decimal places. */
static inline double number_to_places(double value, int places)
{
	return rint(value * powers_of_ten[places]) / powers_of_ten[places];
}

/* Orders doubles for qsort. */
int number_compare(const void *left, const void *right);

/* Sorts some numbers, of which there is at least one, and returns the middle one. */
double number_median(double *numbers, size_t count);

static inline double number_clamp(double value, double low, double high)
{
	return value < low ? low : value > high ? high : value;
}

#endif
