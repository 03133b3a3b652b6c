/* The options that turn a track's values into the user's. */
#ifndef TRACK_MAPPING_H
#define TRACK_MAPPING_H

#include <stdbool.h>
#include <stddef.h>

#include "base/solve.h"
#include "track/colour.h"

/* Applied in this order, after any clamping; on a colour, gamma comes after the mixing. */
struct mapping {
	bool clamp;
	double gamma;
	bool is_lightness;     /* CIE's curve stands in for the power */
	struct value from, to; /* of one type; numbers if the track has several components */
	enum mix mix;
	double scale;
	bool round;
};

extern const struct mapping plain_mapping;

bool mapping_has_gamma(const struct mapping *mapping);

/* Whether straight lines stay straight, but for rounding. */
bool mapping_is_affine(const struct mapping *mapping);

/* The most that an affine mapping multiplies a change by, in any component. */
double mapping_stretch(const struct mapping *mapping);

/* How much an affine mapping multiplies a speed by. */
double mapping_gain(const struct mapping *mapping);

/* From values of a type, in the first columns, to the user's, in as many as they need. */
void mapping_apply(const struct mapping *mapping, struct value_type type, double *const *columns,
		   size_t count);

/*
 * The numbers that map to a value, or to within rounding error of it; leaving aside clamping and
 * --round. Not finite if all numbers map to one value.
 */
struct bracket mapping_invert(const struct mapping *mapping, double value);

#endif
