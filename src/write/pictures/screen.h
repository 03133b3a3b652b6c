/* The parts of a picture that is drawn as text: the grid of characters, the legend and charts. */
#ifndef WRITE_PICTURES_SCREEN_H
#define WRITE_PICTURES_SCREEN_H

#include "base/display.h"
#include "write/pictures/figure.h"

/* screen.c: a grid of characters, each of which is a glyph or two by four Braille dots. */

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

/* An ink is 0xRRGGBB, or one of these. */
enum { INK_PLAIN = -1, INK_DIM = -2 };

struct screen {
	struct size size;
	struct cell *cells;
};

/* A spot is a position, counted from the top left. */
struct spot {
	int x, y;
};

struct screen screen_new(struct arena *arena, struct size size);

/* Text that would lie outside the screen is left out. */
void screen_write(struct screen *screen, struct spot spot, const char *text, long ink);

/* The position is counted in Braille dots, not in characters. */
void screen_dot(struct screen *screen, struct spot dot, long ink);

/* Whether a character is taken by text, or lies outside the screen. */
bool screen_has_glyph(const struct screen *screen, struct spot spot);

void screen_print(const struct screen *screen, bool coloured, struct text *out);

/* legend.c: the legend, in which curves that would hide one another have one item. */

struct legend_item {
	int pen, dashes;
	struct strings names;
};

struct legend {
	struct arena *arena;
	struct legend_item *items;
	size_t count;
	int columns, rows;
	bool has_letters; /* letters tell the curves apart, because colours cannot */
};

/* Returns false if the legend does not fit in that room. */
bool legend_new(const struct figure *figure, struct size room, bool coloured,
		struct legend *legend);

/* Returns the letter that marks a trace's line, or NULL if it has none. */
const char *legend_letter(const struct legend *legend, const struct trace *trace);

void legend_draw(const struct legend *legend, struct screen *screen, int top);

/* chart.c: one panel, with its title, axes, ticks and traces. Its sizes are in characters. */

struct chart {
	struct screen *screen;
	const struct figure *figure;
	const struct panel *panel;
	const char *title; /* or NULL */
	struct spot corner;
	struct size size;
	int margin;	/* the room for the numbers on the left; see chart_margin */
	bool has_times; /* the time axis has numbers */
	const struct legend *legend;
};

/* Returns the least margin that leaves room for the numbers on the value axis. */
int chart_margin(const struct chart *chart);

/* Returns false if the chart is too small. */
bool chart_draw(const struct chart *chart);

#endif
