#include "write/pictures/figure.h"

#include <math.h>

#include "base/number.h"

/*
 * A range that is under this fraction of its numbers is too narrow for an axis. The fraction is
 * smaller for times, since they have no rounding noise that an axis would magnify.
 */
#define FLAT_VALUES 1e-9
#define FLAT_TIMES 1e-13

const struct canvas text_canvas = { "dumb", CANVAS_CHARACTERS };
const struct canvas png_canvas = { "pngcairo font \"sans,11\"" };
const struct canvas svg_canvas = { "svg font \"sans-serif,14\" background \"white\"" };
const struct canvas pdf_canvas = { "pdfcairo font \"sans,15\"", CANVAS_INCHES };
const struct canvas gif_canvas = { "gif animate loop 0 font \"sans,11\"", .animates = true };
const struct canvas script_canvas = { 0 }, window_canvas = { 0 }, page_canvas = { 0 };

struct panel *figure_add_panel(struct figure *figure, const char *title)
{
	struct panel panel = { title, .values = { INFINITY, -INFINITY }, .guides = { NAN, NAN } };

	ARENA_APPEND(figure->arena, figure, panel);
	return &figure->items[figure->count - 1];
}

const char *panel_title(const struct figure *figure, const struct panel *panel)
{
	return figure->count == 1 && figure->title ? figure->title : panel->title;
}

bool figure_is_grid(const struct figure *figure)
{
	return figure->count > 1 && !figure->stacked;
}

void panel_include(struct panel *panel, double y)
{
	bracket_include(&panel->values, y);
}

void panel_add_trace(struct arena *arena, struct panel *panel, struct trace trace)
{
	for (size_t i = 0; i < trace.dots.count; i++)
		panel_include(panel, trace.dots.items[i].y);
	if (trace.dots.count || trace.y_column)
		ARENA_APPEND(arena, &panel->traces, trace);
}

unsigned long pen_colour(int pen)
{
	/*
	 * First come the pens of a colour's channels. Then come Okabe and Ito's colours for
	 * colour-blind readers, without the yellow, and four more.
	 */
	static const unsigned long colours[CURVE_PENS - PEN_RED] = {
		0xd62728, 0x2ca02c, 0x1f5fd0, 0x777777, 0x0072b2, 0xd55e00, 0x009e73,
		0xcc79a7, 0xe69f00, 0x56b4e9, 0x6a3d9a, 0x8c564b, 0x9aa700, 0xe7298a,
	};

	return colours[pen % CURVE_PENS - PEN_RED];
}

unsigned long colour_over(unsigned long rgba, double background)
{
	double alpha = (double)(rgba & 0xff) / 255;
	unsigned long rgb = 0;

	for (int shift = 24; shift > 0; shift -= 8)
		rgb = rgb << 8 | (unsigned long)lround((double)(rgba >> shift & 0xff) * alpha +
						       background * (1 - alpha));
	return rgb;
}

static struct bracket range_of(double low, double high, double flat)
{
	low = number_clamp(low, -FIGURE_REACH, FIGURE_REACH);
	high = number_clamp(high, -FIGURE_REACH, FIGURE_REACH);

	if (high - low > fmax(flat * fabs(high), 1 / FIGURE_REACH))
		return (struct bracket){ low, high };

	double pad = fabs(low) <= 1 / FIGURE_REACH ? 1 : fabs(low) / 2;

	return (struct bracket){ low - pad, high + pad };
}

struct bracket panel_y_range(const struct panel *panel)
{
	return range_of(panel->values.low, panel->values.high, FLAT_VALUES);
}

struct bracket range_widened(struct bracket range, double least)
{
	double extra = fmax(0, least - (range.high - range.low)) / 2;

	return (struct bracket){ range.low - extra, range.high + extra };
}

struct bracket figure_x_range(const struct figure *figure)
{
	return range_of(figure->start, figure->end, figure->is_path ? FLAT_VALUES : FLAT_TIMES);
}

double axis_step(struct bracket range, double steps)
{
	double least = (range.high - range.low) / steps;
	double power = pow(10, floor(log10(least)));

	return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}
