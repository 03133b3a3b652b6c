/* Turns tracks into a figure, and draws a figure in the terminal or with gnuplot. */
#ifndef WRITE_PICTURES_PICTURE_H
#define WRITE_PICTURES_PICTURE_H

#include "base/error.h"
#include "track/grid.h"
#include "track/signal.h"
#include "write/pictures/figure.h"

/* arrangement.c: gives each curve of a plot, which is called a subject, its panel and its pen. */

struct subject {
	const struct signal *signals; /* one for each quantity that is shown */
	const char *name;	      /* what a legend calls it */
	const char *title;	      /* the title of a panel that it has to itself */
};

struct arrangement {
	struct subject *subjects;
	size_t count, quantities;
	bool is_apart;	       /* each curve has its own panels */
	bool names_quantities; /* the axes are labelled with the quantities */
	bool needs_legend;     /* there is a legend even for a lone curve */
	struct window window;
	struct frame_rate frame_rate; /* a path has a dot for each frame at this rate */
};

/* Fills a figure that has no panels yet. */
bool arrangement_draw(struct context *context, const struct arrangement *arrangement,
		      struct figure *figure);

/* residuals.c: shows measurements, the curves fitted to them, and their residuals. */

struct fitted {
	const char *name;
	struct signal signal;
};

/* Fills a figure that has no panels yet. */
bool residuals_draw(struct context *context, struct points rows, const struct fitted *fits,
		    size_t count, struct figure *figure);

/*
 * Draws a figure to a file, or to standard output if `path` is NULL. Text is drawn in Braille where
 * the locale has it, and everything else by gnuplot. The script canvas gets gnuplot's script. The
 * window canvas waits until the window is closed, or gets text if there can be no window.
 */
bool picture_draw(struct context *context, const struct figure *figure, struct view view,
		  const char *path);

/* Writes a whole gnuplot script, except for the datablock $rows. Users' text in it stays text. */
void figure_write_script(const struct figure *figure, struct view view, struct text *out);

#endif
