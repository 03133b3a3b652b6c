/* Makes the figure for `fit --plot`, with the rows and fits above, and their residuals below. */
#include "write/pictures/drawing.h"

enum { MOST_ROWS = 2000 };  /* if there are more rows, only some are drawn */
enum { VALUES, RESIDUALS }; /* the panels */

/* The best fit's residuals are dots, and the others' are lines. */
static struct trace residuals_of(struct arena *arena, const struct signal *signal, struct dots data,
				 int pen)
{
	struct trace trace = { pen ? TRACE_LINE : TRACE_DATA, .pen = pen, .dashes = pen };

	FOR_EACH(const struct dot, dot, data) {
		double value;

		signal_at(signal, dot->x, &value);
		ARENA_APPEND(arena, &trace.dots, ((struct dot){ dot->x, dot->y - value }));
	}
	return trace;
}

bool residuals_draw(struct context *context, struct points rows, const struct fitted *fits,
		    size_t count, struct figure *figure)
{
	struct arena *arena = figure->arena;
	struct drawing drawing = {
		context, figure, SMOOTH_COLUMNS, { rows.items[0].t, rows.items[rows.count - 1].t }
	};
	struct trace data = { TRACE_DATA, "data", PEN_GREY };

	figure->start = drawing.window.start;
	figure->end = drawing.window.end;
	figure->stacked = true;
	figure_add_panel(figure, NULL)->y_label = "value";
	figure_add_panel(figure, NULL)->y_label = "residual";
	figure->items[RESIDUALS].guides[0] = 0;
	for (size_t i = 0; i < rows.count; i += 1 + rows.count / MOST_ROWS)
		ARENA_APPEND(arena, &data.dots, ((struct dot){ rows.items[i].t, rows.items[i].y }));
	panel_add_trace(arena, &figure->items[VALUES], data);
	for (int i = 0; i < (int)count; i++) {
		struct styling styling = { fits[i].name, .pen = i, .dashes = i };

		panel_add_trace(arena, &figure->items[RESIDUALS],
				residuals_of(arena, &fits[i].signal, data.dots, i));
		if (!drawing_add(&drawing, &figure->items[VALUES], &fits[i].signal, styling))
			return false;
	}
	return true;
}
