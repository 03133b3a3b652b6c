/* A vector's y against its x, with a dot for each frame, so that the spacing shows the speed. */
#ifndef PLOT_TRAIL_H
#define PLOT_TRAIL_H

#include "plot/drawing.h"
#include "track/grid.h"

/* Widens the figure's `start` and `end` to the x that it covers. */
bool trail_add(struct drawing *drawing, struct panel *panel, const struct signal *signal,
	       struct grid frames, struct window window, struct styling styling);

/* Makes sure that neither side of a figure of trails is much shorter than the other. */
void trails_square(struct figure *figure);

#endif
