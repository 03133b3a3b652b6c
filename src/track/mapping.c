#include "track/mapping.h"

#include <float.h>
#include <math.h>

#include "base/number.h"
#include "curve/classic.h"

/* CIE 1976 lightness, from 0 to 1, is linear up to the knee and a cube from there. */
#define LIGHTNESS_KNEE 0.08
#define LIGHTNESS_SLOPE 9.033

const struct mapping plain_mapping = {
	.gamma = 1,
	.from = { { VALUE_NUMBER, 1 }, { 0 } },
	.to = { { VALUE_NUMBER, 1 }, { 1 } },
	.scale = 1,
};

bool mapping_has_gamma(const struct mapping *mapping)
{
	return mapping->gamma != 1 || mapping->is_lightness;
}

bool mapping_is_affine(const struct mapping *mapping)
{
	return !mapping->clamp && !mapping_has_gamma(mapping) && mapping->mix == MIX_PLAIN;
}

double mapping_stretch(const struct mapping *mapping)
{
	double stretch = 0;

	for (int i = 0; i < mapping->from.type.width; i++)
		stretch = fmax(stretch,
			       fabs(mapping->to.components[i] - mapping->from.components[i]));
	return stretch * fabs(mapping->scale);
}

double mapping_gain(const struct mapping *mapping)
{
	double move[MOST_COMPONENTS];

	for (int i = 0; i < mapping->from.type.width; i++)
		move[i] = mapping->to.components[i] - mapping->from.components[i];
	return vector_length(move, mapping->from.type.width) * fabs(mapping->scale);
}

SIMD_KERNEL(blend_numbers,
	    (double from, double to, const double *amounts, double *values, size_t count),
	    (from, to, amounts, values, count))
{
	for (size_t row = 0; row < count; row++) {
		bool stays = from == to && fabs(amounts[row]) == INFINITY;

		values[row] = stays ? from : value_between(from, to, amounts[row]);
	}
}

/* Turns the amounts in the first column into values between a and b, in all the columns. */
static void blend(struct value_type type, enum mix mix, const double *a, const double *b,
		  double *const *columns, size_t count)
{
	if (type.kind == VALUE_COLOUR && mix != MIX_PLAIN) {
		colour_mix(mix, a, b, columns[0], columns, count);
		return;
	}
	/* The first column is overwritten last. */
	for (int i = type.width - 1; i >= 0; i--)
		blend_numbers(a[i], b[i], columns[0], columns[i], count);
}

#define LIGHTNESS_ROOT ((t + 0.16) / 1.16)

FORMULA(lightness, t == 1	       ? 1 :
		   t <= LIGHTNESS_KNEE ? t / LIGHTNESS_SLOPE :
					 LIGHTNESS_ROOT * LIGHTNESS_ROOT * LIGHTNESS_ROOT);

/* Applies a formula to the magnitudes. Signs, and values that are not finite, are kept. */
SIMD_KERNEL(darken, (const struct formula *formula, double gamma, double *values, size_t count),
	    (formula, gamma, values, count))
{
	enum { BATCH = 256 };
	double sizes[BATCH];

	for (size_t size; count; values += size, count -= size) {
		size = count < BATCH ? count : BATCH;
		for (size_t i = 0; i < size; i++)
			sizes[i] = fabs(values[i]);
		formula_run(formula, &gamma, sizes, size);
		for (size_t i = 0; i < size; i++)
			values[i] = fabs(values[i]) <= DBL_MAX ? copysign(sizes[i], values[i]) :
								 values[i];
	}
}

static double undarken(const struct mapping *mapping, double size)
{
	if (!mapping->is_lightness)
		return pow(size, 1 / mapping->gamma);
	return size * LIGHTNESS_SLOPE <= LIGHTNESS_KNEE ? size * LIGHTNESS_SLOPE :
							  1.16 * cbrt(size) - 0.16;
}

static void apply_gamma(const struct mapping *mapping, struct value_type type,
			double *const *columns, size_t count)
{
	int width = type.kind == VALUE_COLOUR ? ALPHA : type.width;

	for (int i = 0; mapping_has_gamma(mapping) && i < width; i++)
		darken(mapping->is_lightness ? &lightness_formula :
					       formula_for_power(mapping->gamma),
		       mapping->gamma, columns[i], count);
}

static void scale_and_round(const struct mapping *mapping, double *values, size_t count)
{
	if (mapping->scale != 1)
		for (size_t row = 0; row < count; row++)
			values[row] *= mapping->scale;
	if (mapping->round)
		numbers_to_whole(values, count);
}

void mapping_apply(const struct mapping *mapping, struct value_type type, double *const *columns,
		   size_t count)
{
	const double *from = mapping->from.components, *to = mapping->to.components;
	struct value_type ends = mapping->from.type;

	if (ends.kind != VALUE_COLOUR)
		apply_gamma(mapping, type, columns, count);
	if (ends.width > 1 || *from != 0 || *to != 1)
		for (int i = 0; i < type.width; i++)
			blend(ends, mapping->mix, from, to, columns + i, count);
	if (ends.kind == VALUE_COLOUR)
		apply_gamma(mapping, ends, columns, count);
	for (int i = 0; i < type.width * ends.width; i++)
		scale_and_round(mapping, columns[i], count);
}

struct bracket mapping_invert(const struct mapping *mapping, double value)
{
	/*
	 * Only the numbers' ratios matter, and an eighth of each cannot overflow in the sums below.
	 */
	double factor =
		fmax(fabs(mapping->from.components[0]), fabs(mapping->to.components[0])) > 1 ?
			0.125 :
			1;
	double from = factor * mapping->from.components[0], to = factor * mapping->to.components[0];
	double unscaled = factor * value / mapping->scale, y = (unscaled - from) / (to - from);
	/* Each of the three numbers was rounded when it was read, and so was each step here. */
	double error = 2 * DBL_EPSILON *
		       (fabs(unscaled) + fabs(from) + fabs(y) * (fabs(from) + fabs(to))) /
		       fabs(to - from);

	return (struct bracket){ copysign(undarken(mapping, fabs(y - error)), y - error),
				 copysign(undarken(mapping, fabs(y + error)), y + error) };
}
