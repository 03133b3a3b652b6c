/* Lays out a text picture, or hands the figure to gnuplot. */
#include <math.h>

#include "base/sink.h"
#include "write/pictures/drawing.h"
#include "write/pictures/screen.h"

/* These sizes are in characters. */
enum { TALLEST_ALONE = 32, WIDEST_ALONE = 120, NARROWEST_PANEL = 18 };

static struct size size_of(const struct figure *figure, struct view view)
{
	struct size size = { view.terminal.width,
			     (int)fmax(view.terminal.height - SPARE_LINES, 1) };

	if (view.size.width)
		return view.size;
	if (figure->count > 1)
		return size;
	return (struct size){ (int)fmin(size.width, WIDEST_ALONE),
			      (int)fmin(size.height, TALLEST_ALONE) };
}

/* Chooses the columns so that each panel is about three characters wide for each line. */
static int count_columns(const struct figure *figure, struct size room)
{
	double count = (double)figure->count;
	double shapely = round(sqrt(count * room.width / (3.0 * room.height)));
	double most = fmin(count, floor((double)room.width / NARROWEST_PANEL));

	return figure->stacked ? 1 : (int)fmax(1, fmin(shapely, most));
}

static const char *title_of(const struct figure *figure, const struct panel *panel)
{
	const char *title = panel_title(figure, panel);

	if (!panel->y_label || figure->is_path)
		return title;
	return title ? text_format(figure->arena, "%s: %s", title, panel->y_label) : panel->y_label;
}

/* Divides the room of `model` among the panels. Stacked panels have times only below the last. */
static bool draw_charts(struct chart model)
{
	const struct figure *figure = model.figure;
	struct chart *charts = ARENA_NEW(figure->arena, struct chart, figure->count);
	int count = (int)figure->count;
	int columns = count_columns(figure, model.size);
	int rows = (count + columns - 1) / columns;
	int height = (model.size.height - (figure->stacked ? 1 : 0)) / rows;
	int margin = 0;

	for (int i = 0; i < count; i++) {
		struct chart *chart = &charts[i];

		*chart = model;
		chart->panel = &figure->items[i];
		chart->title = title_of(figure, chart->panel);
		chart->has_times = !figure->stacked || i + 1 == count;
		chart->size.width /= columns;
		chart->size.height = figure->stacked && chart->has_times ? height + 1 : height;
		chart->corner.x = i % columns * chart->size.width;
		chart->corner.y += i / columns * height;
		margin = (int)fmax(margin, chart_margin(chart));
	}
	for (int i = 0; i < count; i++) {
		charts[i].margin = margin;
		if (!chart_draw(&charts[i]))
			return false;
	}
	return true;
}

static bool draw_braille(const struct figure *figure, struct view view, struct text *out)
{
	struct screen screen = screen_new(figure->arena, size_of(figure, view));
	struct size size = screen.size;
	struct size legend_room = { size.width, (int)fmax(1, floor(size.height / 4.0)) };
	struct legend legend;
	struct chart model = { &screen, figure, .size = size, .legend = &legend };

	if (!legend_new(figure, legend_room, view.coloured, &legend))
		return false;
	if (figure->count > 1 && figure->title) {
		const char *title =
			display_shortened(figure->arena, figure->title, (size_t)size.width);

		screen_write(&screen, model.corner, title, INK_PLAIN);
		model.corner.y++;
	}
	model.size.height -= model.corner.y + legend.rows;
	if (model.size.height <= 0 || !draw_charts(model))
		return false;
	legend_draw(&legend, &screen, size.height - legend.rows);
	screen_print(&screen, view.coloured, out);
	while (text_ends_with(out->bytes, "\n\n"))
		text_cut(out, out->length - 1);
	return true;
}

bool picture_draw(struct context *context, const struct figure *figure, struct view view,
		  const char *path)
{
	struct text picture = text_new(context->arena);
	struct size size = size_of(figure, view);

	if (view.canvas != &text_canvas || !terminal_has_unicode())
		return gnuplot_draw(context, figure, view, path);
	if (draw_braille(figure, view, &picture))
		return sink_deliver(context, path, &picture);
	error_usage(context, "this picture does not fit in %dx%d characters", size.width,
		    size.height);
	return error_hint(context,
			  "draw it to a file, as with -o plot.png, or give a larger --size");
}
