/* CSS's easing functions. */
#ifndef EXPORT_CSS_H
#define EXPORT_CSS_H

#include "export/stops.h"

/* linear(), in as few bytes as can be found. */
draft_writer css_write_stops;

void css_add_bezier(struct text *text, const double handles[4]);

/* Adds the keyword or function that is exactly this curve. False if CSS has none. */
bool css_add_easing(struct text *text, const struct curve *curve);

/* The Bezier whose largest gap from the pass is least, with short handles. Sets the gap. */
bool bezier_approximate(struct approximation *approximation, double handles[4]);

#endif
