/* Draws one panel as text, with its title, axes and ticks. */
#include <math.h>
#include <string.h>

#include "base/number.h"
#include "write/pictures/screen.h"

enum { FEWEST_COLUMNS = 4, FEWEST_ROWS = 2, FEWEST_STEPS = 2, MOST_STEPS = 10 };

/* The least room from one tick to the next, in characters. */
#define COLUMNS_PER_TICK 7.7
#define ROWS_PER_TICK 2.2

/* An end of the axis has a tick if it misses one by no more than this fraction of a step. */
#define TICK_SLACK 1e-9

struct ticks {
	double values[MOST_STEPS + 1];
	const char *texts[MOST_STEPS + 1];
	int count, widest;
};

/* Chooses round numbers, with at most so many steps between them. */
static struct ticks find_ticks(struct arena *arena, struct bracket range, double steps)
{
	double step = axis_step(range, number_clamp(steps, FEWEST_STEPS, MOST_STEPS));
	double first = ceil(range.low / step - TICK_SLACK), last = range.high / step + TICK_SLACK;
	struct ticks ticks = { 0 };

	for (int i = 0; i <= MOST_STEPS && first + i <= last; i++) {
		ticks.values[i] = (first + i) * step + 0.0; /* which is never -0 */
		ticks.texts[i] = text_format(arena, "%.14g", ticks.values[i]);
		ticks.widest = (int)fmax(ticks.widest, (double)strlen(ticks.texts[i]));
		ticks.count++;
	}
	return ticks;
}

static struct ticks find_value_ticks(const struct chart *chart, const struct area *area)
{
	return find_ticks(chart->figure->arena, area->y, (area->size.height + 1) / ROWS_PER_TICK);
}

/*
 * The area that is left by the title, the strips, the axes, their numbers and a free column on the
 * right.
 */
static struct area area_of(const struct chart *chart)
{
	int left = chart->margin + 1, above = chart->title ? 1 : 0;
	int below = (int)chart->panel->strips.count + (chart->has_times ? 2 : 1);
	struct area area = {
		.screen = chart->screen,
		.corner = { chart->corner.x + left, chart->corner.y + above },
		.size = { chart->size.width - left - 1, chart->size.height - above - below },
		.x = figure_across(chart->figure),
		.y = axis_range(chart->panel->low, chart->panel->high),
	};

	if (chart->figure->is_path && area.size.width > 0 && area.size.height > 0)
		area_equalise(&area);
	return area;
}

int chart_margin(const struct chart *chart)
{
	struct area area = area_of(chart);

	return find_value_ticks(chart, &area).widest + 1;
}

static void draw_value_axis(const struct chart *chart, const struct area *area)
{
	struct ticks ticks = find_value_ticks(chart, area);
	int axis = area->corner.x - 1;

	for (int y = 0; y < area->size.height; y++)
		screen_write(chart->screen, (struct spot){ axis, area->corner.y + y }, "│",
			     INK_DIM);
	for (int i = 0; i < ticks.count; i++) {
		int left = axis - 1 - (int)strlen(ticks.texts[i]);
		struct spot spot;

		if (!area_locate(area, (struct dot){ area->x.low, ticks.values[i] }, &spot))
			continue;
		screen_write(chart->screen, (struct spot){ axis, spot.y }, "┤", INK_DIM);
		screen_write(chart->screen, (struct spot){ left, spot.y }, ticks.texts[i],
			     INK_PLAIN);
	}
}

/* A number is centred under its tick, and left out if it would touch the one before. */
static void draw_time_axis(const struct chart *chart, const struct area *area)
{
	struct ticks ticks =
		find_ticks(chart->figure->arena, area->x, area->size.width / COLUMNS_PER_TICK);
	int axis = area->corner.y + area->size.height + (int)chart->panel->strips.count;
	int first_free = chart->corner.x, right = chart->corner.x + chart->size.width;

	screen_write(chart->screen, (struct spot){ area->corner.x - 1, axis }, "└", INK_DIM);
	for (int x = 0; x < area->size.width; x++)
		screen_write(chart->screen, (struct spot){ area->corner.x + x, axis }, "─",
			     INK_DIM);
	for (int i = 0; i < ticks.count; i++) {
		int length = (int)strlen(ticks.texts[i]);
		struct spot spot;

		if (!area_locate(area, (struct dot){ ticks.values[i], area->y.low }, &spot))
			continue;
		screen_write(chart->screen, (struct spot){ spot.x, axis }, "┬", INK_DIM);

		int left = spot.x - length / 2;

		if (left + length > right)
			left = right - length;
		if (chart->has_times && left >= first_free) {
			screen_write(chart->screen, (struct spot){ left, axis + 1 }, ticks.texts[i],
				     INK_PLAIN);
			first_free = left + length + 1;
		}
	}
}

static void draw_strips(const struct panel *panel, const struct area *area)
{
	int y = area->corner.y + area->size.height;

	FOR_EACH(const struct strip, strip, panel->strips) {
		for (int x = 0; x < area->size.width; x++) {
			unsigned long colour = strip->cells[x * STRIP_CELLS / area->size.width];

			screen_write(area->screen, (struct spot){ area->corner.x + x, y }, "█",
				     (long)colour_over(colour, 0));
		}
		y++;
	}
}

/* The title stands over the area. A long one reaches over the numbers too. */
static void draw_title(const struct chart *chart, const struct area *area)
{
	const char *title = display_shortened(chart->figure->arena, chart->title,
					      (size_t)chart->size.width - 1);
	int right = area->corner.x + area->size.width;
	int left = (int)fmin(area->corner.x, right - (int)display_width(title));

	screen_write(chart->screen, (struct spot){ left, chart->corner.y }, title, INK_PLAIN);
}

static void label_traces(const struct chart *chart, const struct area *area)
{
	FOR_EACH(const struct trace, trace, chart->panel->traces) {
		const char *letter = legend_letter(chart->letters, trace);

		if (letter && trace->style == TRACE_LINE)
			area_label_trace(area, chart->panel, trace, letter);
	}
}

bool chart_draw(const struct chart *chart)
{
	const struct panel *panel = chart->panel;
	struct area area = area_of(chart);

	if (area.size.width < FEWEST_COLUMNS || area.size.height < FEWEST_ROWS)
		return false;
	if (chart->title)
		draw_title(chart, &area);
	draw_value_axis(chart, &area);
	draw_time_axis(chart, &area);
	draw_strips(panel, &area);
	for (size_t i = 0; i < COUNT_OF(panel->guides); i++)
		if (!isnan(panel->guides[i]))
			area_draw_guide(&area, panel->guides[i]);
	area_draw_traces(&area, panel);
	if (chart->letters)
		label_traces(chart, &area);
	return true;
}
