/* What a picture shows, whatever draws it. */
#ifndef WRITE_PICTURES_FIGURE_H
#define WRITE_PICTURES_FIGURE_H

#include <stdbool.h>

#include "base/display.h"
#include "base/solve.h"
#include "base/text.h"

/* An axis goes no further than this from 0, nor covers less than its inverse. */
#define FIGURE_REACH 1e290

enum trace_style {
	TRACE_LINE,
	TRACE_JUMPS,	/* a dotted line across each jump */
	TRACE_INSTANTS, /* the value at a jump itself */
	TRACE_KEYS,
	TRACE_FRAMES, /* a dot for each frame along a path */
	TRACE_DATA,
	TRACE_MARKER, /* one point for each frame of an animation */
};

/* A y of NAN lifts the pen. */
struct dot {
	double x, y;
};

struct dots {
	struct dot *items;
	size_t count;
};

struct trace {
	enum trace_style style;
	const char *name; /* NULL to leave it out of the legend */
	int pen;	  /* its colour: 0, 1, 2 and so on, or a colour channel's pen */
	int dashes;	  /* 0 for a solid line */
	struct dots dots;
	size_t x_column, y_column; /* if not 0, its dots are in the datablock $rows instead */
};

enum { PEN_RED = -4, PEN_GREEN, PEN_BLUE, PEN_GREY };

enum { STRIP_CELLS = 200 };

/* Colours, as 0xRRGGBBAA, in even cells from one side of the panel to the other. */
struct strip {
	unsigned long cells[STRIP_CELLS];
};

struct panel {
	const char *title, *y_label;
	double low, high; /* the range of values that must be seen */
	bool is_cropped;  /* the axis shows exactly that range, with no margin */
	double guides[2]; /* the values to draw a line at, or NAN */
	struct {
		struct trace *items;
		size_t count;
	} traces;
	struct {
		struct strip *items;
		size_t count;
	} strips;
};

struct figure {
	struct arena *arena;
	const char *title;
	double start, end;
	struct panel *items;
	size_t count;
	bool stacked; /* the panels have one axis of time; otherwise they form a grid */
	bool is_path; /* y against x, which runs from `start` to `end`, at equal scales */
	int frames;   /* how many frames an animation has, or 0 */
};

/* Adds an empty panel. */
struct panel *figure_add_panel(struct figure *figure, const char *title);

/* A lone panel has the figure's title, if there is one. */
const char *panel_title(const struct figure *figure, const struct panel *panel);

/* Whether it has several panels, each with axes of its own. */
bool figure_is_grid(const struct figure *figure);

/* These widen the panel to show a new trace, or a value. */
void panel_add_trace(struct arena *arena, struct panel *panel, struct trace trace);
void panel_include(struct panel *panel, double y);

/* A pen's colour, as 0xRRGGBB. */
unsigned long pen_colour(int pen);

/* How many pens there are for curves, after which the colours come round again. */
enum { CURVE_PENS = 10 };

/* A colour of a strip over a grey from 0 to 255, as 0xRRGGBB. */
unsigned long colour_over(unsigned long rgba, double background);

/* The range that an axis shows for these values. It is never empty. */
struct bracket axis_range(double low, double high);

/* The range of the horizontal axis, which shows times or a path's x. */
struct bracket figure_across(const struct figure *figure);

/* The step between ticks: 1, 2 or 5 times a power of ten, for at most so many steps in a range. */
double axis_step(struct bracket range, double steps);

/* canvas.c: what a figure is drawn on, and at what size. */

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
