/* A figure in gnuplot's language. */
#ifndef WRITE_PICTURES_GNUPLOT_SCRIPT_H
#define WRITE_PICTURES_GNUPLOT_SCRIPT_H

#include "write/pictures/canvas.h"
#include "write/pictures/figure.h"

/* A whole script, but for $rows. The users' text in it stays text. */
void figure_write_script(const struct figure *figure, struct view view, struct text *out);

#endif
