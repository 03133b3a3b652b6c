/* What a figure is drawn on, and at what size. */
#include "write/pictures/figure.h"

const struct canvas text_canvas = { "dumb", CANVAS_CHARACTERS };
const struct canvas png_canvas = { "pngcairo font \"sans,11\"" };
const struct canvas svg_canvas = { "svg font \"sans-serif,14\" background \"white\"" };
const struct canvas pdf_canvas = { "pdfcairo font \"sans,15\"", CANVAS_INCHES };
const struct canvas gif_canvas = { "gif animate loop 0 font \"sans,11\"", .animates = true };
const struct canvas script_canvas = { 0 };
const struct canvas page_canvas = { 0 };
