#include "write/pictures/canvas.h"

#include <strings.h>

#include "base/sink.h"

const struct canvas text_canvas = { "text", "dumb", CANVAS_CHARACTERS };
const struct canvas script_canvas = { "gnuplot" };
const struct canvas page_canvas = { "html" };

const struct canvas *const canvases[] = {
	&text_canvas,
	&(const struct canvas){ "png", "pngcairo font \"sans,11\"" },
	&(const struct canvas){ "svg", "svg font \"sans-serif,14\" background \"white\"" },
	&(const struct canvas){ "pdf", "pdfcairo font \"sans,15\"", CANVAS_INCHES },
	&(const struct canvas){ "gif", "gif animate loop 0 font \"sans,11\"", .animates = true },
	&script_canvas,
	&page_canvas,
	NULL,
};

const struct canvas *canvas_for_path(const char *path)
{
	const char *extension = path_extension(path);

	if (strcasecmp(extension, "gp") == 0)
		return &script_canvas;
	if (strcasecmp(extension, "htm") == 0)
		return &page_canvas;
	for (size_t i = 0; canvases[i]; i++)
		if (strcasecmp(extension, canvases[i]->name) == 0)
			return canvases[i];
	return NULL;
}
