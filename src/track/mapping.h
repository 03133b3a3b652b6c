/* A mapping holds the options, such as --from and --to, that change a track's values. */
#ifndef TRACK_MAPPING_H
#define TRACK_MAPPING_H

#include <stdbool.h>
#include <stddef.h>

#include "base/solve.h"
#include "track/colour.h"

/* These are applied in this order, except that on a colour gamma comes after the mixing. */
struct mapping {
	bool clamp;
	double gamma;
	bool is_lightness;     /* CIE's curve is used in place of the power */
	struct value from, to; /* of one type; numbers if the track has several components */
	enum mix mix;
	double scale;
	bool round;
};

extern const struct mapping plain_mapping;

bool mapping_has_gamma(const struct mapping *mapping);

/* Whether straight lines stay straight, apart from --round. */
bool mapping_is_affine(const struct mapping *mapping);

/* Returns the largest factor by which an affine mapping scales a change in any component. */
double mapping_stretch(const struct mapping *mapping);

/* Returns the factor by which an affine mapping scales a speed. */
double mapping_gain(const struct mapping *mapping);

/* Maps values of a type in place. A number fills more columns if the ends are vectors. */
void mapping_apply(const struct mapping *mapping, struct value_type type, double *const *columns,
		   size_t count);

/*
 * Returns the range of numbers that map to a value, to within rounding error. It ignores --clamp
 * and --round. The range is not finite if all numbers map to one value.
 */
struct bracket mapping_invert(const struct mapping *mapping, double value);

#endif
