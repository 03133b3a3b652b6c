/* Drawing a figure with the real gnuplot. */
#ifndef WRITE_PICTURES_GNUPLOT_H
#define WRITE_PICTURES_GNUPLOT_H

#include "base/error.h"
#include "write/pictures/canvas.h"
#include "write/pictures/figure.h"

/*
 * To a file, or to standard output if `path` is NULL. On the script canvas, that is the script
 * itself.
 */
bool gnuplot_draw(struct context *context, const struct figure *figure, struct view view,
		  const char *path);

/* In a window until it is closed; or as text, where there can be none. */
bool gnuplot_show(struct context *context, const struct figure *figure);

#endif
