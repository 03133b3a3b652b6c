/* The few cubic keys that each of the formats here prints in its own syntax. */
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

/* One component's handles between a key and the next. A hold has infinite slopes. */
struct handles key_handles(const struct keyframe *key, int component);

/* For formats whose times must rise: of two keys at one time, the first moves a little earlier. */
void keys_part_jumps(struct keyframes *keys);

/* Each of these writes a number's keys. */
void unity_add_curve(struct text *text, struct keyframes *keys);
void svg_add_path(struct text *text, const struct keyframes *keys);

#endif
