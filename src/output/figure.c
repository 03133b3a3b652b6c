#include "output/figure.h"

#include <math.h>

const struct canvas text_canvas = { "text", "dumb", CANVAS_CHARACTERS };
const struct canvas script_canvas = { "gnuplot" };

const struct canvas *const canvases[] = {
	&text_canvas,
	&(const struct canvas){ "png", "pngcairo font \"sans,11\"" },
	&(const struct canvas){ "svg", "svg font \"sans-serif,14\" background \"white\"" },
	&(const struct canvas){ "pdf", "pdfcairo font \"sans,15\"", CANVAS_INCHES },
	&(const struct canvas){ "gif", "gif animate loop 0 font \"sans,11\"", .animates = true },
	&script_canvas,
	NULL,
};

struct panel *figure_add_panel(struct figure *figure, const char *title)
{
	ARENA_APPEND(figure->arena, figure,
		     ((struct panel){ title, .low = INFINITY, .high = -INFINITY,
				      .guides = { NAN, NAN } }));
	return &figure->items[figure->count - 1];
}

void panel_include(struct panel *panel, double y)
{
	panel->low = fmin(panel->low, y);
	panel->high = fmax(panel->high, y);
}

void panel_add_trace(struct arena *arena, struct panel *panel, struct trace trace)
{
	for (size_t i = 0; i < trace.dots.count; i++)
		panel_include(panel, trace.dots.items[i].y);
	if (trace.dots.count || trace.y_column)
		ARENA_APPEND(arena, &panel->traces, trace);
}
