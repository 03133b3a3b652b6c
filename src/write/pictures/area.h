/* The part of a chart that lies within its axes, and the drawing of traces there. */
#ifndef WRITE_PICTURES_AREA_H
#define WRITE_PICTURES_AREA_H

#include "write/pictures/figure.h"
#include "write/pictures/screen.h"

struct area {
	struct screen *screen;
	struct spot corner; /* in characters */
	struct size size;
	struct bracket x, y; /* what it shows */
};

/* Widens what it shows on one axis, so that a step is as long across as it is down. */
void area_equalise(struct area *area);

/* The character of the screen that shows a dot. False if that is outside the area. */
bool area_locate(const struct area *area, struct dot dot, struct spot *spot);

/* A dim line across, at a value. */
void area_draw_guide(const struct area *area, double y);

void area_draw_traces(const struct area *area, const struct panel *panel);

/* Puts a letter on a line, where it is farthest from the panel's other lines. */
void area_label_trace(const struct area *area, const struct panel *panel, const struct trace *trace,
		      const char *letter);

#endif
