/* A figure in gnuplot's language. */
#ifndef OUTPUT_SCRIPT_H
#define OUTPUT_SCRIPT_H

#include "output/canvas.h"
#include "output/figure.h"

/* A whole script, but for $rows. The users' text in it stays text. */
void figure_write_script(const struct figure *figure, struct view view, struct text *out);

#endif
