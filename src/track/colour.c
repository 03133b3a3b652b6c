#include "track/colour.h"

#include <math.h>
#include <string.h>

#include "base/number.h"
#include "formula/elementary.h"
#include "formula/formula.h"

/* Björn Ottosson's matrices, between linear sRGB and the cone responses of Oklab. */
static const double to_cones[3][3] = {
	{ 0.4122214708, 0.5363325363, 0.0514459929 },
	{ 0.2119034982, 0.6806995451, 0.1073969566 },
	{ 0.0883024619, 0.2817188376, 0.6299787005 },
};
static const double from_cones[3][3] = {
	{ 4.0767416621, -3.3077115913, 0.2309699292 },
	{ -1.2684380046, 2.6097574011, -0.3413193965 },
	{ -0.0041960863, -0.7034186147, 1.7076147010 },
};

static double unit(double x)
{
	return number_clamp(x, 0, 1);
}

/* The sRGB transfer function and its inverse, from IEC 61966-2-1. */
static double decode(double x)
{
	return x <= 0.04045 ? x / 12.92 : pow((x + 0.055) / 1.055, 2.4);
}

FORMULA(encode, t >= 1	       ? 1 :
		t <= 0	       ? 0 :
		t <= 0.0031308 ? t * 12.92 :
				 1.055 * power(t, 1 / 2.4) - 0.055);

static void transform(const double matrix[3][3], double colour[3])
{
	double old[3] = { colour[0], colour[1], colour[2] };

	for (int i = 0; i < 3; i++)
		colour[i] = matrix[i][0] * old[0] + matrix[i][1] * old[1] + matrix[i][2] * old[2];
}

/*
 * L, a and b are linear in the cube roots of the cone responses, so mixing those is mixing in
 * Oklab.
 */
static void enter_space(enum mix mix, const double *colour, double *point)
{
	for (int i = 0; i < 3; i++)
		point[i] = decode(unit(colour[i]));
	point[ALPHA] = unit(colour[ALPHA]);
	if (mix != MIX_OKLAB)
		return;
	transform(to_cones, point);
	for (int i = 0; i < 3; i++)
		point[i] = cbrt(point[i]);
}

enum { BATCH = 128 };

/* Finds the weight of the second colour in a mix with premultiplied alpha, and the mix's alpha. */
static void find_weights(double from, double to, const double *amounts, double *weights,
			 double *alphas, size_t count)
{
	for (size_t row = 0; row < count; row++) {
		double alpha = value_between(from, to, amounts[row]);

		weights[row] = alpha > 0 ? amounts[row] * to / alpha : unit(amounts[row]);
		alphas[row] = unit(alpha);
	}
}

/* Mixes two points by their weights, and gives the result in linear light. */
static void mix_points(enum mix mix, const double *from, const double *to, const double *weights,
		       double light[3][BATCH], size_t count)
{
	for (int i = 0; i < 3; i++)
		for (size_t row = 0; row < count; row++)
			light[i][row] = from[i] + (to[i] - from[i]) * weights[row];
	for (size_t row = 0; mix == MIX_OKLAB && row < count; row++) {
		double cones[3];

		for (int i = 0; i < 3; i++)
			cones[i] = light[i][row] * light[i][row] * light[i][row];
		transform(from_cones, cones);
		for (int i = 0; i < 3; i++)
			light[i][row] = cones[i];
	}
}

void colour_mix(enum mix mix, const double *a, const double *b, const double *amounts,
		double *const *channels, size_t count)
{
	double from[COLOUR_WIDTH], to[COLOUR_WIDTH], weights[BATCH], light[3][BATCH];

	enter_space(mix, a, from);
	enter_space(mix, b, to);
	for (size_t done = 0, size; done < count; done += size) {
		size = count - done < BATCH ? count - done : BATCH;
		find_weights(from[ALPHA], to[ALPHA], amounts + done, weights,
			     channels[ALPHA] + done, size);
		mix_points(mix, from, to, weights, light, size);
		for (int i = 0; i < 3; i++) {
			double first = unit(a[i]), last = unit(b[i]);

			formula_run(&encode_formula, NULL, light[i], size);
			for (size_t row = 0; row < size; row++)
				channels[i][done + row] = weights[row] == 0 ? first :
							  weights[row] == 1 ? last :
									      light[i][row];
		}
	}
}

/* This rounds as number_to_whole does, but is quicker because the value is small and positive. */
static unsigned long to_byte(double x)
{
	return (unsigned long)(int)(unit(x) * (255 * (1 + HALF_SLACK)) + 0.5);
}

unsigned long colour_pack(const double colour[COLOUR_WIDTH])
{
	unsigned long packed = 0;

	for (int i = 0; i < COLOUR_WIDTH; i++)
		packed = packed << 8 | to_byte(colour[i]);
	return packed;
}

void colour_add_hex(struct text *text, const double colour[COLOUR_WIDTH])
{
	if (colour[ALPHA] == 1)
		text_print(text, "#%06lx", colour_pack(colour) >> 8);
	else
		text_print(text, "#%08lx", colour_pack(colour));
}

static int hex_digit(char c)
{
	return text_is_digit(c) ? c - '0' : text_lower(c) - 'a' + 10;
}

bool colour_from_hex(const char *digits, size_t length, double colour[COLOUR_WIDTH])
{
	size_t step = length < 6 ? 1 : 2;

	if (strspn(digits, "0123456789abcdefABCDEF") < length || length < 3 || length > 8 ||
	    length == 5 || length == 7)
		return false;
	colour[ALPHA] = 1;
	for (size_t i = 0; i < length; i += step)
		colour[i / step] =
			(16 * hex_digit(digits[i]) + hex_digit(digits[i + step - 1])) / 255.0;
	return true;
}
