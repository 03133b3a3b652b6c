/* The few cubic keys that each of the formats here prints in its own way. */
#ifndef WRITE_KEYS_FITTED_H
#define WRITE_KEYS_FITTED_H

#include "track/interpolation.h"
#include "write/export.h"

enum { ALL_COMPONENTS = -1 };

/* Of the exported values, with --from and --to. Their gaps are taken into the export. */
bool export_fit_keys(struct export *export, int component, bool allows_weights,
		     struct keyframes *keys);

/* The same for a number, over progress from 0 to 1. */
bool export_fit_progress(struct export *export, bool allows_weights, struct keyframes *keys);

/* The way from a key to the next, in one component. A hold has infinite slopes. */
struct handles key_handles(const struct keyframe *key, int component);

/* For formats whose times must rise: of two keys at one time, the first moves a little earlier. */
void keys_part_jumps(struct keyframes *keys);

/* Each of these writes a number's keys. */
void unity_add_curve(struct text *text, struct keyframes *keys);
void svg_add_path(struct text *text, const struct keyframes *keys);

#endif
