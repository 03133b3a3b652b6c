/* CSS's colours in sRGB: hex, rgb(), hsl() and the names. */
#ifndef READ_CSS_COLOURS_H
#define READ_CSS_COLOURS_H

#include "read/lexer.h"
#include "track/value.h"

bool css_read_colour(struct arena *arena, struct tokens value, double colour[COLOUR_WIDTH]);

#endif
