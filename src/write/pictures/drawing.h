/* The parts that picture.h is built from, apart from the drawing of text, which is in screen.h. */
#ifndef WRITE_PICTURES_DRAWING_H
#define WRITE_PICTURES_DRAWING_H

#include "write/pictures/picture.h"

/* drawing.c: from signals to the traces of a figure. */

enum { SMOOTH_COLUMNS = 400 }; /* enough `columns` for a picture of the usual size */

/* The caller sets the first five members. */
struct drawing {
	struct context *context;
	struct figure *figure;
	double columns; /* about how many points it takes to look smooth across the window */
	struct window window;
	struct grid frames; /* the times of the dots along a path, whose spacing shows its speed */
	double points;	    /* how many have been drawn so far */
};

struct styling {
	const char *name; /* the name in the legend, or NULL */
	int pen, dashes;
	bool has_strip; /* a colour is also shown as a strip */
};

/*
 * Adds a line for each component, broken at its jumps, with keys, guides, markers and a strip where
 * they apply. In a figure of paths it adds y against x, and widens the figure to the x covered.
 */
bool drawing_add(struct drawing *drawing, struct panel *panel, const struct signal *signal,
		 struct styling styling);

/* Makes sure that neither side of a figure of paths is much shorter than the other. */
void paths_square(struct figure *figure);

/* gnuplot_layout.c: how large gnuplot's picture is, and how its panels and legend divide it. */

/* A name in a legend never has more characters than the first, and seldom than the second. */
enum { LONGEST_NAME = 68, USUAL_NAME = 34 };

struct layout {
	struct size size;   /* in pixels, or in characters */
	int columns, rows;  /* the grid of panels */
	size_t legend_rows; /* the height of a legend that stands beside the plot, or 0 */
	size_t most_names, name_width;
};

struct layout gnuplot_lay_out(const struct figure *figure, struct view view);

/* Counts the traces of a panel that are in its legend. */
size_t panel_count_names(const struct panel *panel);

#endif
