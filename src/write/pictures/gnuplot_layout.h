/* How large gnuplot's picture is, and how its panels and its legend share that. */
#ifndef WRITE_PICTURES_GNUPLOT_LAYOUT_H
#define WRITE_PICTURES_GNUPLOT_LAYOUT_H

#include "write/pictures/canvas.h"
#include "write/pictures/figure.h"

/* In characters. A name in a legend is never longer than the first, and seldom than the second. */
enum { LONGEST_NAME = 68, USUAL_NAME = 34 };

struct page {
	struct size size;   /* in pixels, or in characters */
	int columns, rows;  /* of panels */
	size_t legend_rows; /* if it stands beside the plot; otherwise 0 */
	size_t most_names, name_width;
};

struct page page_lay_out(const struct figure *figure, struct view view);

/* How many of a panel's traces are in its legend. */
size_t panel_count_names(const struct panel *panel);

#endif
