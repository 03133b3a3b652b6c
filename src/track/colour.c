#include "track/colour.h"

#include <math.h>
#include <string.h>

#include "base/number.h"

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

static double encode(double x)
{
	return x >= 1 ? 1 : x <= 0.0031308 ? x * 12.92 : 1.055 * pow(x, 1 / 2.4) - 0.055;
}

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

static void leave_space(enum mix mix, double *point)
{
	if (mix == MIX_OKLAB) {
		for (int i = 0; i < 3; i++)
			point[i] = point[i] * point[i] * point[i];
		transform(from_cones, point);
	}
	for (int i = 0; i < 3; i++)
		point[i] = encode(unit(point[i]));
}

void colour_mix(enum mix mix, const double *a, const double *b, const double *amounts,
		double *const *channels, size_t count)
{
	double from[COLOUR_WIDTH], to[COLOUR_WIDTH];

	enter_space(mix, a, from);
	enter_space(mix, b, to);
	for (size_t row = 0; row < count; row++) {
		double amount = amounts[row], point[COLOUR_WIDTH];
		double alpha = value_between(from[ALPHA], to[ALPHA], amount);
		/*
		 * Premultiplying, mixing and dividing again comes to this share of the second
		 * colour.
		 */
		double share = alpha > 0 ? amount * to[ALPHA] / alpha : unit(amount);

		for (int i = 0; i < 3; i++)
			point[i] = value_between(from[i], to[i], share);
		leave_space(mix, point);
		if (share == 0 || share == 1)
			memcpy(point, share == 0 ? a : b, sizeof point);
		point[ALPHA] = alpha;
		for (int i = 0; i < COLOUR_WIDTH; i++)
			channels[i][row] = unit(point[i]);
	}
}

unsigned long colour_pack(const double colour[COLOUR_WIDTH])
{
	unsigned long packed = 0;

	for (int i = 0; i < COLOUR_WIDTH; i++)
		packed = packed << 8 | (unsigned long)lround(unit(colour[i]) * 255);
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
