/* A figure says what a picture shows. Both the text renderer and gnuplot draw from it. */
#ifndef WRITE_PICTURES_FIGURE_H
#define WRITE_PICTURES_FIGURE_H

#include <stdbool.h>

#include "base/display.h"
#include "base/solve.h"
#include "base/text.h"

/* An axis reaches no farther than this from 0, and its range is at least the reciprocal of this. */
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

/* A dot whose y is NAN makes a gap in its line. */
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

/* A strip shows colours, as 0xRRGGBBAA, in equal cells across the panel. */
struct strip {
	unsigned long cells[STRIP_CELLS];
};

struct panel {
	const char *title, *y_label;
	struct bracket values; /* the range that must be visible */
	bool is_cropped;       /* the axis shows exactly that range, with no margin */
	double guides[2];      /* the values to draw a line at, or NAN */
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
	bool stacked;	 /* the panels share one time axis; otherwise they form a grid */
	bool is_path;	 /* it shows y against x at equal scales; `start` and `end` are then x */
	bool has_strips; /* a colour is also shown as a strip */
	int frames;	 /* how many frames an animation has, or 0 */
};

/* Adds an empty panel. */
struct panel *figure_add_panel(struct figure *figure, const char *title);

/* Returns a panel's title. A lone panel takes the figure's title, if there is one. */
const char *panel_title(const struct figure *figure, const struct panel *panel);

/* Whether the figure has several panels that each have their own axes. */
bool figure_is_grid(const struct figure *figure);

/* These widen the panel to show a new trace, or a value. */
void panel_add_trace(struct arena *arena, struct panel *panel, struct trace trace);
void panel_include(struct panel *panel, double y);

/* Returns a pen's colour, as 0xRRGGBB. */
unsigned long pen_colour(int pen);

/* Curves have this many pens, after which the colours repeat. */
enum { CURVE_PENS = 10 };

/* Blends a strip's colour over a grey from 0 to 255, and returns it as 0xRRGGBB. */
unsigned long colour_over(unsigned long rgba, double background);

/* These return the ranges that the two axes show, which are never empty. */
struct bracket figure_x_range(const struct figure *figure);
struct bracket panel_y_range(const struct panel *panel);

/* Widens a range about its middle, if it is narrower than `least`. */
struct bracket range_widened(struct bracket range, double least);

/* Returns a step between ticks, 1, 2 or 5 times a power of ten, that gives at most `steps`. */
double axis_step(struct bracket range, double steps);

/* A canvas is what a figure is drawn on: a gnuplot terminal, and the unit of its size. */
struct canvas {
	const char *terminal; /* NULL lets the script choose when it runs */
	enum { CANVAS_PIXELS, CANVAS_INCHES, CANVAS_CHARACTERS } unit;
	bool animates;
};

extern const struct canvas text_canvas, png_canvas, svg_canvas, pdf_canvas, gif_canvas,
	script_canvas, window_canvas;

/* This stands for the web page, which is not drawn from a figure. */
extern const struct canvas page_canvas;

/* A text picture leaves the terminal a line for the command, and one for the prompt. */
enum { SPARE_LINES = 2 };

struct view {
	const struct canvas *canvas;
	struct size size;     /* zeros for a size that suits the figure */
	struct size terminal; /* a text picture's size must also suit this */
	bool coloured;	      /* text may have colours */
};

#endif
