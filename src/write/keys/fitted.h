/* Fits a few cubic keys to a track, which each of the formats here prints in its own syntax. */
#ifndef WRITE_KEYS_FITTED_H
#define WRITE_KEYS_FITTED_H

#include "track/interpolation.h"
#include "write/export.h"

/*
 * Fits keys to the exported values, after --from and --to, and records their error in the export.
 * The keys have the track's length and loop.
 */
bool export_fit_keys(struct export *export, bool allows_weights, struct keyframes *keys);

/* Fits keys to one pass of a number, with times from 0 to 1. */
bool export_fit_progress(struct export *export, bool allows_weights, struct keyframes *keys);

/* Returns one component's handles between a key and the next. A hold has infinite slopes. */
struct handles key_handles(const struct keyframe *key, int component);

/* Some formats need rising times. This moves the first of two keys at one time a little earlier. */
void keys_separate_jumps(struct keyframes *keys);

/* These write the keys of a number as Unity's AnimationCurve, and as SVG path data. */
void unity_add_curve(struct text *text, struct keyframes *keys);
void svg_add_path(struct text *text, const struct keyframes *keys);

/* tres.c and godot_keys.c have what the writers of Godot's resources share. */

/* Adds a number with a decimal point, without which Godot would take it for an integer. */
void godot_add_real(struct text *text, const char *before, double number);

/* A Curve or a Bezier track has no holds, so each becomes a flat segment and a jump. */
struct keyframes keys_without_holds(struct arena *arena, const struct keyframes *keys);

/*
 * These are the keys of a value track or a 3D track. A transition of 0 holds, and one of 1 is
 * linear.
 */
struct eased_keys {
	struct godot_key *items;
	size_t count;
	struct gap gaps[4]; /* the largest error found in each component */
};

/* This says what may join two keys: any transition, only a line, or only an arc. */
enum easing_freedom { EASING_BY_TRANSITION, EASING_BY_LINE, EASING_BY_SLERP };

/*
 * Follows one pass of a track of keys within a bound for each component. A segment that Godot can
 * play as it is keeps its two keys, and any other is divided. Fails only past the limit of keys.
 */
bool eased_keys_find(struct context *context, const struct track *track, const double *bounds,
		     enum easing_freedom freedom, struct eased_keys *keys);

#endif
