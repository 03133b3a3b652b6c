/* The options of a command that draws. */
#ifndef CLI_PICTURE_OPTIONS_H
#define CLI_PICTURE_OPTIONS_H

#include "base/error.h"
#include "write/pictures/canvas.h"

/*
 * How to draw to a path: on the canvas given, or else by its extension, or else as text. NULL is
 * standard output.
 */
struct view view_for_path(struct context *context, const char *path, const struct canvas *canvas);

#endif
