/* What a figure is drawn on, and at what size. */
#ifndef WRITE_PICTURES_CANVAS_H
#define WRITE_PICTURES_CANVAS_H

#include "base/terminal.h"

struct canvas {
	const char *terminal; /* gnuplot's; NULL to leave the choice to the script */
	enum { CANVAS_PIXELS, CANVAS_INCHES, CANVAS_CHARACTERS } unit;
	bool animates;
};

extern const struct canvas text_canvas, png_canvas, svg_canvas, pdf_canvas, gif_canvas,
	script_canvas;

/* A web page, which plays curves and is no figure. */
extern const struct canvas page_canvas;

/* Text leaves the terminal a line for the command, and one for the prompt. */
enum { SPARE_LINES = 2 };

struct view {
	const struct canvas *canvas;
	struct size size;     /* zeros to suit the figure... */
	struct size terminal; /* ...and this, for text */
	bool coloured;	      /* text may have colours */
};

#endif
