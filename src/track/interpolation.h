/* Makes and checks the keys and interpolations that several kinds of file have in common. */
#ifndef TRACK_INTERPOLATION_H
#define TRACK_INTERPOLATION_H

#include "base/error.h"
#include "track/keyframes.h"

/* Returns keyframes that have room for so many keys. */
struct keyframes keyframes_in_seconds(struct arena *arena, size_t count, struct value_type type,
				      double length);

const struct interpolation *interpolation_linear(struct arena *arena);
const struct interpolation *interpolation_hold(struct arena *arena);

/* This is a hold played backwards. It takes the next key's value just after its own key. */
const struct interpolation *interpolation_step_start(struct arena *arena);

/* Makes an interpolation from a curve of the values themselves. Its range is found by sampling. */
struct interpolation interpolation_of_shape(const char *text, const struct curve *curve);

/*
 * Returns an interpolation that has one for each component. Those follow it in the same array, for
 * the caller to fill in.
 */
struct interpolation *interpolation_by_component(struct arena *arena, const char *text, int width);

/* Returns the easing that a key's transition c gives in Godot, which is its ease(t, c). */
const struct interpolation *interpolation_of_transition(struct arena *arena, double transition);

/* Makes a cubic or a Bezier from its tangents, whose slopes are not copied. */
const struct interpolation *interpolation_from_tangents(struct arena *arena,
							struct tangents tangents);

/*
 * These are one component's handles from a key to the next. If either slope is infinite, it holds.
 */
struct handles {
	double leave, arrive, leave_weight, arrive_weight;
};

const struct interpolation *interpolation_from_handles(struct arena *arena,
						       const struct handles *handles, int width);

/* Fails for falling times, and for numbers that are not finite. */
bool keyframes_check(struct context *context, const struct keyframes *keyframes);

/* Checks a curve that is in no clip. Unless it has a length, it plays from 0 to its last key. */
bool keyframes_settle_alone(struct context *context, struct keyframes *keyframes);

/* rotation.c makes the interpolations from one quaternion to the next. */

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
