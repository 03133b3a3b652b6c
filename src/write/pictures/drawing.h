/* From signals to the traces of a figure, for `plot` and `fit --plot`. */
#ifndef WRITE_PICTURES_DRAWING_H
#define WRITE_PICTURES_DRAWING_H

#include "base/error.h"
#include "track/signal.h"
#include "write/pictures/figure.h"

enum { SMOOTH_COLUMNS = 400 }; /* enough `columns` for a picture of the usual size */

/* Set the first three. */
struct drawing {
	struct context *context;
	struct figure *figure;
	double columns; /* about how many points it takes to look smooth across the window */
	double points;	/* so far */
};

struct styling {
	const char *name; /* for the legend; or NULL */
	int pen, dashes;
	bool has_strip; /* if it is a colour */
};

/*
 * Adds a line for each component, broken at its jumps, with keys, guides, markers and a strip where
 * they apply.
 */
bool drawing_add(struct drawing *drawing, struct panel *panel, const struct signal *signal,
		 struct styling styling);

/* Refuses a figure of so many points, if that is over the limit. */
bool drawing_has_room(const struct drawing *drawing, double points);

#endif
