/* Measurements with the curves that were fitted to them, and what each curve leaves unexplained. */
#ifndef WRITE_PICTURES_RESIDUALS_H
#define WRITE_PICTURES_RESIDUALS_H

#include "write/pictures/drawing.h"

struct fitted {
	const char *name;
	struct signal signal;
};

/* Fills a figure that has no panels yet. */
bool residuals_draw(struct context *context, struct points rows, const struct fitted *fits,
		    size_t count, struct figure *figure);

#endif
