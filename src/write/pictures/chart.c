/* Draws one panel as text: its title, its axes, and the traces within them. */
#include <math.h>
#include <string.h>

#include "base/number.h"
#include "write/pictures/screen.h"

enum { FEWEST_COLUMNS = 4, FEWEST_ROWS = 2, FEWEST_STEPS = 2, MOST_STEPS = 10 };

/* Ticks are at least this many characters apart. */
#define COLUMNS_PER_TICK 7.7
#define ROWS_PER_TICK 2.2

/* An end of the axis has a tick if it misses one by no more than this fraction of a step. */
#define TICK_SLACK 1e-9

/* A line has every Braille dot, or one in so many. */
enum { SOLID = 1, DOTTED = 3, SPARSE = 2 * DOTS_ACROSS };

/* Marks that stood closer than this, in characters, would hide their curve. */
enum { MARK_SPACING = 4 };

/* A value that is more than so many heights outside the area is drawn as if it were that far. */
#define FARTHEST 1e6

/* The area is the part of a chart that lies within its axes. */
struct area {
	struct screen *screen;
	struct spot corner; /* in characters */
	struct size size;
	struct dot last;     /* its bottom right Braille dot, counted from its top left one */
	struct bracket x, y; /* the ranges that it shows */
};

/* Leaves room for the title, the strips, the axes, their numbers and one column on the right. */
static struct area area_of(const struct chart *chart)
{
	int left = chart->margin + 1, above = chart->title ? 1 : 0;
	int below = (int)chart->panel->strips.count + (chart->has_times ? 2 : 1);
	struct size size = { chart->size.width - left - 1, chart->size.height - above - below };
	struct bracket x = figure_x_range(chart->figure), y = panel_y_range(chart->panel);
	struct dot last = { size.width * DOTS_ACROSS - 1, size.height * DOTS_DOWN - 1 };
	struct spot corner = { chart->corner.x + left, chart->corner.y + above };

	if (chart->figure->is_path && size.width > 0 && size.height > 0) {
		double step = fmax((x.high - x.low) / last.x, (y.high - y.low) / last.y);

		x = range_widened(x, step * last.x);
		y = range_widened(y, step * last.y);
	}
	return (struct area){ chart->screen, corner, size, last, x, y };
}

/* Returns the position of a dot, in Braille dots from the area's top left corner. */
static struct dot place(const struct area *area, struct dot dot)
{
	double across = (dot.x - area->x.low) / (area->x.high - area->x.low);
	double down = (area->y.high - dot.y) / (area->y.high - area->y.low);

	return (struct dot){ across * area->last.x,
			     number_clamp(down, -FARTHEST, FARTHEST) * area->last.y };
}

/* Finds the screen's Braille dot for such a position. Returns false if it is outside the area. */
static bool nearest_dot(const struct area *area, struct dot placed, struct spot *spot)
{
	if (!(placed.x > -0.5 && placed.x < area->last.x + 0.5 && placed.y > -0.5 &&
	      placed.y < area->last.y + 0.5))
		return false;
	spot->x = area->corner.x * DOTS_ACROSS + (int)lround(placed.x);
	spot->y = area->corner.y * DOTS_DOWN + (int)lround(placed.y);
	return true;
}

/* Finds the character that shows a dot. Returns false if it is outside the area. */
static bool locate(const struct area *area, struct dot dot, struct spot *spot)
{
	if (!nearest_dot(area, place(area, dot), spot))
		return false;
	*spot = (struct spot){ spot->x / DOTS_ACROSS, spot->y / DOTS_DOWN };
	return true;
}

static void draw_line(const struct area *area, struct dot from, struct dot to, long ink,
		      int spacing)
{
	struct dot a = place(area, from), b = place(area, to);
	double rise = b.y - a.y, bottom = area->last.y + 1;
	/* Between these fractions of its length, the line is within the area's height. */
	double first = rise ? (number_clamp(a.y, -1, bottom) - a.y) / rise : 0;
	double last = rise ? (number_clamp(b.y, -1, bottom) - a.y) / rise : 1;
	int steps = (int)ceil(fmax(fabs(b.x - a.x), fabs(rise)) * (last - first));

	for (int i = 0; i <= steps; i += spacing) {
		double fraction = first + (last - first) * i / fmax(steps, 1);
		struct dot placed = { a.x + (b.x - a.x) * fraction, a.y + rise * fraction };
		struct spot spot;

		if (nearest_dot(area, placed, &spot))
			screen_dot(area->screen, spot, ink);
	}
}

static bool is_crowded(const struct area *area, const struct trace *marks)
{
	return (int)marks->dots.count > area->size.width / MARK_SPACING;
}

/* Returns the character that marks each dot of a trace, or NULL if it is drawn in Braille. */
static const char *glyph_of(const struct area *area, const struct trace *trace)
{
	if (trace->style == TRACE_INSTANTS ||
	    (trace->style == TRACE_FRAMES && !is_crowded(area, trace)))
		return "•";
	return trace->style == TRACE_KEYS ? "◆" : NULL;
}

/* Crowded keys would hide their line, and a path's line would hide its crowded frames. */
static bool is_left_out(const struct area *area, const struct panel *panel,
			const struct trace *trace)
{
	bool has_frames = trace + 1 < panel->traces.items + panel->traces.count &&
			  trace[1].style == TRACE_FRAMES;

	return has_frames ? is_crowded(area, trace + 1) :
			    trace->style == TRACE_KEYS && is_crowded(area, trace);
}

static void draw_trace(const struct area *area, const struct trace *trace)
{
	const char *glyph = glyph_of(area, trace);
	long ink = (long)pen_colour(trace->pen);
	bool is_line = trace->style == TRACE_LINE || trace->style == TRACE_JUMPS;
	struct spot spot;

	FOR_EACH(const struct dot, dot, trace->dots) {
		bool is_joined = is_line && dot > trace->dots.items && !isnan(dot[-1].y);

		if (glyph && locate(area, *dot, &spot))
			screen_write(area->screen, spot, glyph, ink);
		else if (!glyph && !isnan(dot->y))
			draw_line(area, is_joined ? dot[-1] : *dot, *dot, ink,
				  trace->style == TRACE_JUMPS ? DOTTED : SOLID);
	}
}

/* Returns the distance in Braille dots from a point of one line to the nearest other line. */
static double clearance(const struct area *area, const struct panel *panel, const struct trace *own,
			struct dot dot)
{
	double least = area->size.height * DOTS_DOWN;

	FOR_EACH(const struct trace, trace, panel->traces) {
		bool is_lookalike = trace->pen == own->pen && own->pen >= 0;
		size_t i = 0;

		if (trace->style != TRACE_LINE || trace == own || is_lookalike)
			continue;
		while (i + 1 < trace->dots.count && trace->dots.items[i].x < dot.x)
			i++;
		least = fmin(least, fabs(place(area, trace->dots.items[i]).y - place(area, dot).y));
	}
	return least;
}

/* Puts a line's letter, if it has one, where the line is farthest from the others. */
static void label_line(const struct chart *chart, const struct area *area, const struct trace *line)
{
	enum { PLACES_TRIED = 32 };
	const char *letter = legend_letter(chart->legend, line);
	struct spot best = { -1, -1 }, spot;
	double most_room = -1;

	for (size_t i = 1; letter && i < PLACES_TRIED; i++) {
		struct dot dot = line->dots.items[line->dots.count * i / PLACES_TRIED];
		double room = clearance(area, chart->panel, line, dot);

		if (room > most_room && locate(area, dot, &spot) &&
		    !screen_has_glyph(area->screen, spot)) {
			most_room = room;
			best = spot;
		}
	}
	if (most_room >= 0)
		screen_write(area->screen, best, letter, (long)pen_colour(line->pen));
}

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
		ticks.values[i] = (first + i) * step + 0.0; /* adding 0 turns -0 into 0 */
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

		if (!locate(area, (struct dot){ area->x.low, ticks.values[i] }, &spot))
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

		if (!locate(area, (struct dot){ ticks.values[i], area->y.low }, &spot))
			continue;
		screen_write(chart->screen, (struct spot){ spot.x, axis }, "┬", INK_DIM);

		int left = (int)fmin(spot.x - floor(length / 2.0), right - length);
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
			draw_line(&area, (struct dot){ area.x.low, panel->guides[i] },
				  (struct dot){ area.x.high, panel->guides[i] }, INK_DIM, SPARSE);
	FOR_EACH(const struct trace, trace, panel->traces)
		if (!is_left_out(&area, panel, trace))
			draw_trace(&area, trace);
	FOR_EACH(const struct trace, trace, panel->traces)
		if (trace->style == TRACE_LINE)
			label_line(chart, &area, trace);
	return true;
}
