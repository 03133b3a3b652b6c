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

size_t panel_count_names(const struct panel *panel)
{
	size_t count = 0;

	FOR_EACH(const struct trace, trace, panel->traces)
		if (trace->name)
			count++;
	return count;
}

static double longest_name(const struct panel *panel)
{
	double longest = 0;

	FOR_EACH(const struct trace, trace, panel->traces)
		if (trace->name)
			longest = fmax(longest, (double)display_width(trace->name));
	return longest;
}

/*
 * To keep the legend that small, first its names get shorter, and then the last ones are left out.
 */
static void fit_legend(struct layout *layout, const struct panel *panel)
{
	double room = floor(LEGEND_FRACTION * layout->size.width);
	double rows = fmax(2, floor((double)(layout->size.height - MARGINS) / ROW_HEIGHT));
	double columns_needed = ceil((double)panel_count_names(panel) / rows);
	double most_columns = floor(room / (SAMPLE_WIDTH + LETTER_WIDTH * SHORT_NAME));
	double columns = fmax(1, fmin(columns_needed, most_columns));
	double letters = (room / columns - SAMPLE_WIDTH) / LETTER_WIDTH;

	layout->legend_rows = (size_t)rows;
	layout->most_names = (size_t)(columns * rows);
	layout->name_width = (size_t)number_clamp(letters, SHORTEST_NAME, LONGEST_NAME);
}

/* A picture of one panel grows with its legend, of up to two columns. */
static struct size size_for_legend(const struct panel *panel)
{
	double length = ROW_HEIGHT * (double)panel_count_names(panel);
	double height = number_clamp(MARGINS + length, PLOT_HEIGHT, TALLEST);
	double columns = fmin(ceil(length / (height - MARGINS)), 2);
	double legend =
		columns * (SAMPLE_WIDTH + LETTER_WIDTH * fmin(longest_name(panel), USUAL_NAME));
	double width = number_clamp(legend / LEGEND_FRACTION, PLOT_WIDTH + legend, WIDEST);

	return (struct size){ (int)width, (int)height };
}

static struct layout layout_with_columns(const struct figure *figure, double columns)
{
	int count = (int)figure->count;
	struct layout layout = { .most_names = MOST_NAMES_BELOW, .name_width = LONGEST_NAME };

	layout.columns = figure_is_grid(figure) ? (int)number_clamp(columns, 1, count) : 1;
	layout.rows = (count + layout.columns - 1) / layout.columns;
	return layout;
}

/* In text the legend stands below, in two columns or more. */
static void fit_text_legend(struct layout *layout, const struct panel *panel)
{
	double room = layout->size.width - TEXT_MARGINS;
	double letters =
		number_clamp(floor(room / 2) - TEXT_SAMPLE_WIDTH, SHORTEST_NAME, LONGEST_NAME);
	double columns = floor(room / (TEXT_SAMPLE_WIDTH + fmin(longest_name(panel), letters)));

	layout->name_width = (size_t)letters;
	layout->most_names =
		(size_t)fmax(2, columns * floor(LEGEND_FRACTION * layout->size.height));
}

/* Text keeps to the terminal, unless its panels would be too low to read: then it scrolls. */
static struct layout lay_out_text(const struct figure *figure, struct view view)
{
	struct size size = view.size;

	if (!size.width)
		size = (struct size){ view.terminal.width - 1, view.terminal.height - SPARE_LINES };

	struct layout layout =
		layout_with_columns(figure, floor((double)size.width / TEXT_PANEL_WIDTH));

	layout.size = size;
	if (!view.size.width && size.height < LEAST_TEXT_PANEL_HEIGHT * layout.rows)
		layout.size.height = TEXT_PANEL_HEIGHT * layout.rows;
	fit_text_legend(&layout, figure->items);
	return layout;
}

static struct layout lay_out_pixels(const struct figure *figure, struct view view)
{
	double count = (double)figure->count;
	struct layout layout = layout_with_columns(figure, count < 4 ? count : ceil(sqrt(count)));

	if (view.size.width) {
		layout.size = view.size;
	} else if (figure_is_grid(figure)) {
		layout.size.width = GRID_PANEL_WIDTH * layout.columns;
		layout.size.height =
			GRID_PANEL_HEIGHT * layout.rows + (figure->title ? TITLE_HEIGHT : 0);
	} else if (figure->stacked) {
		layout.size =
			(struct size){ STACKED_PANEL_WIDTH, STACKED_PANEL_HEIGHT * layout.rows };
	} else {
		layout.size = size_for_legend(figure->items);
	}
	if (view.canvas->terminal && figure->count == 1)
		fit_legend(&layout, figure->items);
	return layout;
}

struct layout gnuplot_lay_out(const struct figure *figure, struct view view)
{
	if (view.canvas->unit == CANVAS_CHARACTERS)
		return lay_out_text(figure, view);
	return lay_out_pixels(figure, view);
}
