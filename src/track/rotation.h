/* Interpolations from one quaternion to the next. */
#ifndef TRACK_ROTATION_H
#define TRACK_ROTATION_H

#include "track/keyframes.h"

enum { QUATERNION_WIDTH = 4 };

/*
 * Follows the shorter arc at an even pace. It may end on the negative of `to`, which is the same
 * rotation.
 */
const struct interpolation *interpolation_slerp(struct arena *arena, const double *from,
						const double *to);

/* Follows the cubic from a key to the next, with these slopes per second, and normalises it. */
const struct interpolation *interpolation_normalised_cubic(struct arena *arena,
							   const struct keyframe *key,
							   const double *leave,
							   const double *arrive);

#endif
