/* Mixes, packs and reads sRGB colours, which are given as r, g, b and alpha. */
#ifndef TRACK_COLOUR_H
#define TRACK_COLOUR_H

#include <stddef.h>

#include "track/value.h"

enum mix { MIX_PLAIN, MIX_LINEAR, MIX_OKLAB };

/*
 * Mixes a and b in linear light or Oklab, with premultiplied alpha, once for each amount. Channels
 * are clamped to 0..1. `amounts` may be one of the four `channels`.
 */
void colour_mix(enum mix mix, const double *a, const double *b, const double *amounts,
		double *const *channels, size_t count);

/* Returns the colour as 0xRRGGBBAA, with each channel clamped. */
unsigned long colour_pack(const double colour[COLOUR_WIDTH]);

/* Adds an opaque colour as #rrggbb, and any other as #rrggbbaa. */
void colour_add_hex(struct text *text, const double colour[COLOUR_WIDTH]);

/* Reads the digits of #rgb, #rgba, #rrggbb or #rrggbbaa. Returns false for anything else. */
bool colour_from_hex(const char *digits, size_t length, double colour[COLOUR_WIDTH]);

#endif
