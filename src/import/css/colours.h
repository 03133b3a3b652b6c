/* CSS's colours in sRGB: hex, rgb(), hsl() and the names. */
#ifndef IMPORT_CSS_COLOURS_H
#define IMPORT_CSS_COLOURS_H

#include "input/tokens.h"
#include "track/value.h"

bool css_read_colour(struct arena *arena, struct tokens value, double colour[COLOUR_WIDTH]);

#endif
