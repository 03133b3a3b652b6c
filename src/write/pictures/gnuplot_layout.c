/* Chooses the size of gnuplot's picture, its grid of panels and the shape of its legend. */
#include <math.h>

#include "base/display.h"
#include "base/number.h"
#include "write/pictures/drawing.h"

/* These sizes are in pixels. */
enum {
	PLOT_WIDTH = 800,
	PLOT_HEIGHT = 540,
	WIDEST = 2000,
	TALLEST = 1000,
	GRID_PANEL_WIDTH = 320,
	GRID_PANEL_HEIGHT = 260,
	TITLE_HEIGHT = 30,
	STACKED_PANEL_WIDTH = 900,
	STACKED_PANEL_HEIGHT = 350,
	/* The rest are parts of a legend. */
	MARGINS = 80,
	ROW_HEIGHT = 22,
	SAMPLE_WIDTH = 50,
	LETTER_WIDTH = 8,
};

/* These sizes are in characters. */
enum {
	TEXT_PANEL_WIDTH = 38,
	TEXT_PANEL_HEIGHT = 14,
	LEAST_TEXT_PANEL_HEIGHT = 11,
	/* The rest are parts of a legend. */
	TEXT_MARGINS = 10,
	TEXT_SAMPLE_WIDTH = 6,
	SHORT_NAME = 12,
	SHORTEST_NAME = 4,
};

/* Where the picture's size is not known, the legend stands below it and has at most these names. */
enum { MOST_NAMES_BELOW = 30 };

/* A legend takes no more than this fraction of the picture. */
#define LEGEND_FRACTION 0.25

struct names panel_names(const struct panel *panel)
{
	struct names names = { 0 };

	FOR_EACH(const struct trace, trace, panel->traces) {
		names.count += trace->name != NULL;
		if (trace->name && display_width(trace->name) > names.widest)
			names.widest = display_width(trace->name);
	}
	return names;
}

/* Keeps the legend to that fraction, first by shortening names and then by leaving some out. */
static void fit_legend(struct layout *layout, struct names names)
{
	double room = floor(LEGEND_FRACTION * layout->size.width);
	double rows = fmax(2, floor((double)(layout->size.height - MARGINS) / ROW_HEIGHT));
	double columns_needed = ceil((double)names.count / rows);
	double most_columns = floor(room / (SAMPLE_WIDTH + LETTER_WIDTH * SHORT_NAME));
	double columns = fmax(1, fmin(columns_needed, most_columns));
	double letters = (room / columns - SAMPLE_WIDTH) / LETTER_WIDTH;

	layout->legend_rows = (size_t)rows;
	layout->most_names = (size_t)(columns * rows);
	layout->name_width = (size_t)number_clamp(letters, SHORTEST_NAME, LONGEST_NAME);
}

/* A picture of one panel grows with its legend, of up to two columns. */
static struct size size_for_legend(struct names names)
{
	double length = ROW_HEIGHT * (double)names.count;
	double height = number_clamp(MARGINS + length, PLOT_HEIGHT, TALLEST);
	double columns = fmin(ceil(length / (height - MARGINS)), 2);
	double legend = columns * (SAMPLE_WIDTH + LETTER_WIDTH * fmin(names.widest, USUAL_NAME));
	double width = number_clamp(legend / LEGEND_FRACTION, PLOT_WIDTH + legend, WIDEST);

	return (struct size){ (int)width, (int)height };
}

/* In text the legend stands below, in two columns or more. */
static void fit_text_legend(struct layout *layout, struct names names)
{
	double room = layout->size.width - TEXT_MARGINS;
	double letters =
		number_clamp(floor(room / 2) - TEXT_SAMPLE_WIDTH, SHORTEST_NAME, LONGEST_NAME);
	double columns = floor(room / (TEXT_SAMPLE_WIDTH + fmin(names.widest, letters)));

	layout->name_width = (size_t)letters;
	layout->most_names =
		(size_t)fmax(2, columns * floor(LEGEND_FRACTION * layout->size.height));
}

/* Text fills the terminal. It is taller, and scrolls, if its panels would be too low to read. */
static struct size size_of_text(struct size terminal, int rows)
{
	int height = terminal.height - SPARE_LINES;

	return (struct size){ terminal.width - 1, height < LEAST_TEXT_PANEL_HEIGHT * rows ?
							  TEXT_PANEL_HEIGHT * rows :
							  height };
}

static struct size size_in_pixels(const struct figure *figure, struct layout layout)
{
	int title = figure->title ? TITLE_HEIGHT : 0;

	if (figure_is_grid(figure))
		return (struct size){ GRID_PANEL_WIDTH * layout.columns,
				      GRID_PANEL_HEIGHT * layout.rows + title };
	if (figure->stacked)
		return (struct size){ STACKED_PANEL_WIDTH, STACKED_PANEL_HEIGHT * layout.rows };
	return size_for_legend(panel_names(figure->items));
}

struct layout gnuplot_lay_out(const struct figure *figure, struct view view)
{
	struct layout layout = { view.size, .most_names = MOST_NAMES_BELOW,
				 .name_width = LONGEST_NAME };
	bool is_text = view.canvas->unit == CANVAS_CHARACTERS;
	int count = (int)figure->count;
	int text_columns =
		(view.size.width ? view.size.width : view.terminal.width - 1) / TEXT_PANEL_WIDTH;
	double columns = is_text ? text_columns : count < 4 ? count : ceil(sqrt(count));

	layout.columns = figure_is_grid(figure) ? (int)number_clamp(columns, 1, count) : 1;
	layout.rows = (count + layout.columns - 1) / layout.columns;
	if (!view.size.width)
		layout.size = is_text ? size_of_text(view.terminal, layout.rows) :
					size_in_pixels(figure, layout);
	if (is_text)
		fit_text_legend(&layout, panel_names(figure->items));
	else if (view.canvas->terminal && count == 1)
		fit_legend(&layout, panel_names(figure->items));
	return layout;
}
