/* The parts from which picture.h is built. Those that draw text are in screen.h. */
#ifndef WRITE_PICTURES_DRAWING_H
#define WRITE_PICTURES_DRAWING_H

#include "write/pictures/picture.h"

/* drawing.c: turns signals into the traces of a figure. */

enum { SMOOTH_COLUMNS = 400 }; /* enough `columns` for a picture of the usual size */

/* The caller sets all the members but the last. */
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
};

/*
 * Adds a line for each component, broken at its jumps, with keys, guides, markers and a strip where
 * they apply. In a figure of paths it adds y against x, and widens the figure to the x covered.
 */
bool drawing_add(struct drawing *drawing, struct panel *panel, const struct signal *signal,
		 struct styling styling);

/* gnuplot_layout.c: how large gnuplot's picture is, and how its panels and legend divide it. */

/* A name in a legend has at most LONGEST_NAME characters. The layout plans for USUAL_NAME. */
enum { LONGEST_NAME = 68, USUAL_NAME = 34 };

struct layout {
	struct size size;   /* in pixels, or in characters */
	int columns, rows;  /* the grid of panels */
	size_t legend_rows; /* the height of a legend that stands beside the plot, or 0 */
	size_t most_names, name_width; /* the legend's limits, in names and in characters */
};

struct layout gnuplot_lay_out(const struct figure *figure, struct view view);

/* These say how many names a panel has in its legend, and how many columns the widest takes. */
struct names {
	size_t count, widest;
};

struct names panel_names(const struct panel *panel);

/* gnuplot.c: draws like picture_draw, but always with gnuplot. */
bool gnuplot_draw(struct context *context, const struct figure *figure, struct view view,
		  const char *path);

#endif
