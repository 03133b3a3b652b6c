/* Draws a figure: as text in Braille where the locale has it, and otherwise with gnuplot. */
#ifndef WRITE_PICTURES_PICTURE_H
#define WRITE_PICTURES_PICTURE_H

#include "base/error.h"
#include "write/pictures/canvas.h"
#include "write/pictures/figure.h"

/* To a file, or to standard output if `path` is NULL. */
bool picture_draw(struct context *context, const struct figure *figure, struct view view,
		  const char *path);

#endif
