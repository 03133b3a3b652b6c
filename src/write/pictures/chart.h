/* One panel of a picture in the terminal: its axes, ticks and traces. */
#ifndef WRITE_PICTURES_CHART_H
#define WRITE_PICTURES_CHART_H

#include "write/pictures/legend.h"

/* In characters, with the title, the axes and their numbers. */
struct chart {
	struct screen *screen;
	const struct figure *figure;
	const struct panel *panel;
	const char *title; /* or NULL */
	struct spot corner;
	struct size size;
	int margin;		      /* for the numbers on the left; see chart_margin */
	bool has_times;		      /* below it */
	const struct legend *letters; /* to label the curves from; or NULL */
};

/* The least that leaves room for the numbers of its values. */
int chart_margin(const struct chart *chart);

/* False if it is too small. */
bool chart_draw(const struct chart *chart);

#endif
