/* The legend of a picture in the terminal. Curves that would hide one another share an item. */
#ifndef WRITE_PICTURES_LEGEND_H
#define WRITE_PICTURES_LEGEND_H

#include "write/pictures/figure.h"
#include "write/pictures/screen.h"

struct legend_item {
	int pen, dashes;
	struct strings names;
};

struct legend {
	struct arena *arena;
	struct legend_item *items;
	size_t count;
	int columns, rows;
};

/* False if it does not fit in that room. */
bool legend_new(const struct figure *figure, struct size room, struct legend *legend);

/* What stands for a trace's item where there is no colour; NULL if it has none of its own. */
const char *legend_letter(const struct legend *legend, const struct trace *trace);

void legend_draw(const struct legend *legend, struct screen *screen, int top, bool coloured);

#endif
