#include "plot/chart.h"

#include <math.h>
#include <string.h>

#include "base/number.h"

enum { FEWEST_COLUMNS = 4, FEWEST_ROWS = 2, COLUMNS_PER_TICK = 7, MOST_TICKS = 100 };

/* The part that holds the traces, and what it shows. */
struct area {
	const struct chart *chart;
	struct spot corner;
	struct size size;
	struct bracket x, y;
};

static struct bracket widened(struct bracket range, double factor)
{
	double extra = (range.high - range.low) * (factor - 1) / 2;

	return (struct bracket){ range.low - extra, range.high + extra };
}

static struct area area_of(const struct chart *chart)
{
	int above = chart->title != NULL,
	    below = (chart->has_times ? 2 : 1) + (int)chart->panel->strips.count;
	struct area area = { chart,
			     { chart->corner.x + chart->margin + 1, chart->corner.y + above },
			     { chart->size.width - chart->margin - 2,
			       chart->size.height - above - below },
			     axis_range(chart->figure->start, chart->figure->end),
			     axis_range(chart->panel->low, chart->panel->high) };

	if (chart->figure->is_path && area.size.width > 0 && area.size.height > 0) {
		double excess = (area.x.high - area.x.low) / (area.size.width * DOTS_ACROSS - 1) /
				((area.y.high - area.y.low) / (area.size.height * DOTS_DOWN - 1));

		area.x = widened(area.x, fmax(1, 1 / excess));
		area.y = widened(area.y, fmax(1, excess));
	}
	return area;
}

/* In dots from the area's top left corner. */
static struct dot place(const struct area *area, struct dot dot)
{
	return (struct dot){ (dot.x - area->x.low) / (area->x.high - area->x.low) *
				     (area->size.width * DOTS_ACROSS - 1),
			     number_clamp((area->y.high - dot.y) / (area->y.high - area->y.low),
					  -1e6, 1e6) *
				     (area->size.height * DOTS_DOWN - 1) };
}

/* On the screen, in dots. False if that is outside the area. */
static bool locate(const struct area *area, struct dot placed, struct spot *spot)
{
	if (!(placed.x > -0.5 && placed.x < area->size.width * DOTS_ACROSS - 0.5 &&
	      placed.y > -0.5 && placed.y < area->size.height * DOTS_DOWN - 0.5))
		return false;
	*spot = (struct spot){ area->corner.x * DOTS_ACROSS + (int)lround(placed.x),
			       area->corner.y * DOTS_DOWN + (int)lround(placed.y) };
	return true;
}

static bool locate_character(const struct area *area, struct dot dot, struct spot *spot)
{
	if (isnan(dot.y) || !locate(area, place(area, dot), spot))
		return false;
	*spot = (struct spot){ spot->x / DOTS_ACROSS, spot->y / DOTS_DOWN };
	return true;
}

/* Every `pace`-th dot of the part that is within the area's height. */
static void draw_line(const struct area *area, struct dot from, struct dot to, long ink, int pace)
{
	struct dot a = place(area, from), b = place(area, to);
	double rise = b.y - a.y, bottom = area->size.height * DOTS_DOWN;
	double first = rise != 0 ? (number_clamp(a.y, -1, bottom) - a.y) / rise : 0,
	       last = rise != 0 ? (number_clamp(b.y, -1, bottom) - a.y) / rise : 1;
	int steps = (int)ceil(fmax(fabs(b.x - a.x), fabs(rise)) * (last - first));
	struct spot spot;

	for (int i = 0; i <= steps; i += pace) {
		double share = first + (last - first) * i / fmax(steps, 1);

		if (locate(area, (struct dot){ a.x + (b.x - a.x) * share, a.y + rise * share },
			   &spot))
			screen_dot(area->chart->screen, spot, ink);
	}
}

static void draw_trace(const struct area *area, const struct trace *trace)
{
	long ink = (long)pen_colour(trace->pen);
	bool is_joined = trace->style == TRACE_LINE || trace->style == TRACE_JUMPS;
	struct spot spot;

	if (trace->style == TRACE_MARKER ||
	    (trace->style == TRACE_KEYS && (int)trace->dots.count > area->size.width / 4))
		return;
	FOR_EACH(const struct dot, dot, trace->dots) {
		const struct dot *before =
			is_joined && dot > trace->dots.items && !isnan(dot[-1].y) ? dot - 1 : dot;

		if (isnan(dot->y))
			continue;
		if (is_joined || trace->style == TRACE_DATA)
			draw_line(area, *before, *dot, ink, trace->style == TRACE_JUMPS ? 3 : 1);
		else if (locate_character(area, *dot, &spot))
			screen_write(area->chart->screen, spot,
				     trace->style == TRACE_KEYS ? "\u25c6" : "\u2022", ink);
	}
}

/* How far a spot is from the nearest other line, in the same column. */
static double clearance(const struct area *area, const struct trace *own, struct dot dot)
{
	double least = area->size.height * DOTS_DOWN;

	FOR_EACH(const struct trace, trace, area->chart->panel->traces) {
		const struct dot *near = trace->dots.items;

		if (trace->style != TRACE_LINE || (trace->pen == own->pen && own->pen >= 0) ||
		    trace == own)
			continue;
		while (near + 1 < trace->dots.items + trace->dots.count && near->x < dot.x)
			near++;
		least = fmin(least, fabs(place(area, *near).y - place(area, dot).y));
	}
	return least;
}

/* Where the line is farthest from the others, of a few dozen places. */
static void label_trace(const struct area *area, const struct trace *trace, const char *letter)
{
	enum { PLACES = 32 };
	struct spot best = { 0 }, spot;
	double most = -1;

	for (size_t i = 1; i < PLACES; i++) {
		struct dot dot = trace->dots.items[trace->dots.count * i / PLACES];

		if (locate_character(area, dot, &spot) &&
		    !screen_has_glyph(area->chart->screen, spot) &&
		    clearance(area, trace, dot) > most) {
			most = clearance(area, trace, dot);
			best = spot;
		}
	}
	if (most >= 0)
		screen_write(area->chart->screen, best, letter, (long)pen_colour(trace->pen));
}

struct ticks {
	double values[MOST_TICKS];
	const char *texts[MOST_TICKS];
	int count, widest;
};

static void find_ticks(struct arena *arena, struct bracket range, double steps, struct ticks *ticks)
{
	double step = axis_step(range, number_clamp(steps, 2, 10)),
	       first = ceil(range.low / step - 1e-9);

	*ticks = (struct ticks){ 0 };
	while (ticks->count < MOST_TICKS && first + ticks->count <= range.high / step + 1e-9) {
		double value = (first + ticks->count) * step + 0.0;
		const char *text = text_format(arena, "%.12g", value);

		ticks->widest = (int)fmax(ticks->widest, (double)strlen(text));
		ticks->values[ticks->count] = value;
		ticks->texts[ticks->count++] = text;
	}
}

static void find_value_ticks(const struct area *area, struct ticks *ticks)
{
	find_ticks(area->chart->figure->arena, area->y, (area->size.height + 1) / 2.2, ticks);
}

int chart_margin(const struct chart *chart)
{
	struct area area = area_of(chart);
	struct ticks ticks;

	find_value_ticks(&area, &ticks);
	return ticks.widest + 1;
}

static void draw_value_axis(const struct area *area)
{
	struct screen *screen = area->chart->screen;
	int axis = area->corner.x - 1;
	struct ticks ticks;
	struct spot spot;

	for (int y = 0; y < area->size.height; y++)
		screen_write(screen, (struct spot){ axis, area->corner.y + y }, "\u2502", INK_DIM);
	find_value_ticks(area, &ticks);
	for (int i = 0; i < ticks.count; i++) {
		if (!locate_character(area, (struct dot){ area->x.low, ticks.values[i] }, &spot))
			continue;
		screen_write(screen, (struct spot){ axis, spot.y }, "\u2524", INK_DIM);
		screen_write(screen,
			     (struct spot){ axis - 1 - (int)strlen(ticks.texts[i]), spot.y },
			     ticks.texts[i], INK_PLAIN);
	}
}

static void draw_time_axis(const struct area *area)
{
	const struct chart *chart = area->chart;
	int axis = area->corner.y + area->size.height + (int)chart->panel->strips.count,
	    free = chart->corner.x;
	struct ticks ticks;
	struct spot spot;

	for (int x = -1; x < area->size.width; x++)
		screen_write(chart->screen, (struct spot){ area->corner.x + x, axis },
			     x < 0 ? "\u2514" : "\u2500", INK_DIM);
	find_ticks(chart->figure->arena, area->x, (double)area->size.width / COLUMNS_PER_TICK / 1.1,
		   &ticks);
	for (int i = 0; i < ticks.count; i++) {
		int length = (int)strlen(ticks.texts[i]);

		if (!locate_character(area, (struct dot){ ticks.values[i], area->y.low }, &spot))
			continue;

		int left = (int)fmin(spot.x - floor(length / 2.0),
				     chart->corner.x + chart->size.width - length);

		screen_write(chart->screen, (struct spot){ spot.x, axis }, "\u252c", INK_DIM);
		if (chart->has_times && left >= free) {
			screen_write(chart->screen, (struct spot){ left, axis + 1 }, ticks.texts[i],
				     INK_PLAIN);
			free = left + length + 1;
		}
	}
}

static void draw_strips(const struct area *area)
{
	const struct panel *panel = area->chart->panel;

	for (size_t i = 0; i < panel->strips.count; i++)
		for (int x = 0; x < area->size.width; x++)
			screen_write(area->chart->screen,
				     (struct spot){ area->corner.x + x,
						    area->corner.y + area->size.height + (int)i },
				     "\u2588",
				     (long)colour_over(
					     panel->strips.items[i]
						     .cells[x * STRIP_CELLS / area->size.width],
					     0));
}

bool chart_draw(const struct chart *chart)
{
	struct area area = area_of(chart);
	const struct panel *panel = chart->panel;

	if (area.size.width < FEWEST_COLUMNS || area.size.height < FEWEST_ROWS)
		return false;
	if (chart->title)
		screen_write(
			chart->screen, (struct spot){ area.corner.x, chart->corner.y },
			text_shortened(chart->figure->arena, chart->title, (size_t)area.size.width),
			INK_PLAIN);
	draw_value_axis(&area);
	draw_time_axis(&area);
	draw_strips(&area);
	for (int i = 0; i < 2; i++)
		if (!isnan(panel->guides[i]))
			draw_line(&area, (struct dot){ area.x.low, panel->guides[i] },
				  (struct dot){ area.x.high, panel->guides[i] }, INK_DIM,
				  2 * DOTS_ACROSS);
	FOR_EACH(const struct trace, trace, panel->traces)
		draw_trace(&area, trace);
	FOR_EACH(const struct trace, trace, panel->traces)
		if (chart->letters && trace->style == TRACE_LINE &&
		    legend_letter(chart->letters, trace))
			label_trace(&area, trace, legend_letter(chart->letters, trace));
	return true;
}
