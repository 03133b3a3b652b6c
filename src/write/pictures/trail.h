/* A vector's y against its x, with a dot for each frame, so that the spacing shows the speed. */
#ifndef WRITE_PICTURES_TRAIL_H
#define WRITE_PICTURES_TRAIL_H

#include "track/grid.h"
#include "write/pictures/drawing.h"

/* Widens the figure's `start` and `end` to the x that it covers. */
bool trail_add(struct drawing *drawing, struct panel *panel, const struct signal *signal,
	       struct grid frames, struct window window, struct styling styling);

/* Makes sure that neither side of a figure of trails is much shorter than the other. */
void trails_square(struct figure *figure);

#endif
