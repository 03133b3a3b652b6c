#include "write/pictures/gnuplot_layout.h"

#include <math.h>

#include "base/display.h"
#include "base/number.h"

/* In pixels. */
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
	/* Of a legend. */
	MARGINS = 80,
	ROW_HEIGHT = 22,
	SAMPLE_WIDTH = 50,
	LETTER_WIDTH = 8,
};

/* In characters. */
enum {
	TEXT_PANEL_WIDTH = 38,
	TEXT_PANEL_HEIGHT = 14,
	LEAST_TEXT_PANEL_HEIGHT = 11,
	/* Of a legend. */
	TEXT_MARGINS = 10,
	TEXT_SAMPLE_WIDTH = 6,
	SHORT_NAME = 12,
	SHORTEST_NAME = 4,
};

/* Where the picture's size is not known, the legend stands below the plot and has no more names. */
enum { MOST_NAMES_BELOW = 30 };

/* A legend takes no more of the picture. */
#define LEGEND_SHARE 0.25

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

/* To keep to its share, first the names get shorter, and then the last ones are left out. */
static void fit_legend(struct page *page, const struct panel *panel)
{
	double room = floor(LEGEND_SHARE * page->size.width);
	double rows = fmax(2, floor((double)(page->size.height - MARGINS) / ROW_HEIGHT));
	double columns_needed = ceil((double)panel_count_names(panel) / rows);
	double most_columns = floor(room / (SAMPLE_WIDTH + LETTER_WIDTH * SHORT_NAME));
	double columns = fmax(1, fmin(columns_needed, most_columns));
	double letters = (room / columns - SAMPLE_WIDTH) / LETTER_WIDTH;

	page->legend_rows = (size_t)rows;
	page->most_names = (size_t)(columns * rows);
	page->name_width = (size_t)number_clamp(letters, SHORTEST_NAME, LONGEST_NAME);
}

/* A picture of one panel grows with its legend, of up to two columns. */
static struct size size_for_legend(const struct panel *panel)
{
	double length = ROW_HEIGHT * (double)panel_count_names(panel);
	double height = number_clamp(MARGINS + length, PLOT_HEIGHT, TALLEST);
	double columns = fmin(ceil(length / (height - MARGINS)), 2);
	double legend =
		columns * (SAMPLE_WIDTH + LETTER_WIDTH * fmin(longest_name(panel), USUAL_NAME));
	double width = number_clamp(legend / LEGEND_SHARE, PLOT_WIDTH + legend, WIDEST);

	return (struct size){ (int)width, (int)height };
}

static struct page page_with_columns(const struct figure *figure, double columns)
{
	int count = (int)figure->count;
	struct page page = { .most_names = MOST_NAMES_BELOW, .name_width = LONGEST_NAME };

	page.columns = figure_is_grid(figure) ? (int)number_clamp(columns, 1, count) : 1;
	page.rows = (count + page.columns - 1) / page.columns;
	return page;
}

/* In text the legend stands below, in two columns or more. */
static void fit_text_legend(struct page *page, const struct panel *panel)
{
	double room = page->size.width - TEXT_MARGINS;
	double letters =
		number_clamp(floor(room / 2) - TEXT_SAMPLE_WIDTH, SHORTEST_NAME, LONGEST_NAME);
	double columns = floor(room / (TEXT_SAMPLE_WIDTH + fmin(longest_name(panel), letters)));

	page->name_width = (size_t)letters;
	page->most_names = (size_t)fmax(2, columns * floor(LEGEND_SHARE * page->size.height));
}

/* Text keeps to the terminal, unless its panels would be too low to read: then it scrolls. */
static struct page lay_out_text(const struct figure *figure, struct view view)
{
	struct size size = view.size;

	if (!size.width)
		size = (struct size){ view.terminal.width - 1, view.terminal.height - SPARE_LINES };

	struct page page = page_with_columns(figure, floor((double)size.width / TEXT_PANEL_WIDTH));

	page.size = size;
	if (!view.size.width && size.height < LEAST_TEXT_PANEL_HEIGHT * page.rows)
		page.size.height = TEXT_PANEL_HEIGHT * page.rows;
	fit_text_legend(&page, figure->items);
	return page;
}

static struct page lay_out_pixels(const struct figure *figure, struct view view)
{
	double count = (double)figure->count;
	struct page page = page_with_columns(figure, count < 4 ? count : ceil(sqrt(count)));

	if (view.size.width) {
		page.size = view.size;
	} else if (figure_is_grid(figure)) {
		page.size.width = GRID_PANEL_WIDTH * page.columns;
		page.size.height =
			GRID_PANEL_HEIGHT * page.rows + (figure->title ? TITLE_HEIGHT : 0);
	} else if (figure->stacked) {
		page.size = (struct size){ STACKED_PANEL_WIDTH, STACKED_PANEL_HEIGHT * page.rows };
	} else {
		page.size = size_for_legend(figure->items);
	}
	if (view.canvas->terminal && figure->count == 1)
		fit_legend(&page, figure->items);
	return page;
}

struct page page_lay_out(const struct figure *figure, struct view view)
{
	if (view.canvas->unit == CANVAS_CHARACTERS)
		return lay_out_text(figure, view);
	return lay_out_pixels(figure, view);
}
