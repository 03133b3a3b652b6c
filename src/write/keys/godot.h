/* What the writers of Godot's Curve and Animation resources share. */
#ifndef WRITE_KEYS_GODOT_H
#define WRITE_KEYS_GODOT_H

#include "write/keys/fitted.h"

/* Adds a number with a decimal point, without which Godot would take it for an integer. */
void godot_add_real(struct text *text, const char *before, double number);

/* A Curve or a Bezier track has no holds, so each becomes a flat segment and a jump. */
struct keyframes keys_without_holds(struct arena *arena, const struct keyframes *keys);

/* The keys of a value track or a 3D track. A transition of 0 holds, and one of 1 is linear. */
struct eased_keys {
	struct eased_key {
		double time, transition, value[4];
	} * items;
	size_t count;
	struct gap gaps[4]; /* the largest error found in each component */
};

enum easing_freedom { EASING_BY_TRANSITION, EASING_BY_LINE, EASING_BY_SLERP };

/*
 * Follows one pass of a track of keys within a bound for each component. A segment that Godot can
 * play as it is keeps its two keys, and any other is divided. Fails only past the limit of keys.
 */
bool eased_keys_find(struct context *context, const struct track *track, const double *bounds,
		     enum easing_freedom freedom, struct eased_keys *keys);

#endif
