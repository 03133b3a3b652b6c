/* Which panel and pen each curve of a plot gets. */
#ifndef WRITE_PICTURES_ARRANGEMENT_H
#define WRITE_PICTURES_ARRANGEMENT_H

#include "track/grid.h"
#include "write/pictures/drawing.h"

struct subject {
	const struct signal *signals; /* one for each quantity that is shown */
	const char *name;	      /* in a legend */
	const char *title;	      /* over a panel that it has to itself */
};

struct arrangement {
	struct subject *subjects;
	size_t count, quantities;
	bool is_apart;	       /* each curve has its own panels */
	bool names_quantities; /* on the axes */
	bool needs_legend;     /* even for a lone curve */
	bool has_strips;       /* under colours */
	struct window window;
	struct frame_rate frame_rate; /* of the dots on a path */
};

/* Fills a figure that has no panels yet. */
bool arrangement_draw(struct context *context, const struct arrangement *arrangement,
		      struct figure *figure);

#endif
