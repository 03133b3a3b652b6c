/* Draws traces within the axes of a text chart. */
#include <math.h>

#include "base/number.h"
#include "write/pictures/screen.h"

/* A line has every dot, or every so many. */
enum { SOLID = 1, DOTTED = 3, SPARSE = 2 * DOTS_ACROSS };

/* Marks that stood closer than this, in characters, would hide their curve. */
enum { MARK_SPACING = 4 };

/* A value that is more than so many heights outside the area is drawn as if it were that far. */
#define FARTHEST 1e6

/* These give the distance from the first dot of the area to the last. */
static double dots_across(const struct area *area)
{
	return area->size.width * DOTS_ACROSS - 1;
}

static double dots_down(const struct area *area)
{
	return area->size.height * DOTS_DOWN - 1;
}

static struct bracket widened(struct bracket range, double factor)
{
	double extra = (range.high - range.low) * (factor - 1) / 2;

	return (struct bracket){ range.low - extra, range.high + extra };
}

void area_equalise(struct area *area)
{
	double x_step = (area->x.high - area->x.low) / dots_across(area);
	double y_step = (area->y.high - area->y.low) / dots_down(area);

	if (x_step < y_step)
		area->x = widened(area->x, y_step / x_step);
	else
		area->y = widened(area->y, x_step / y_step);
}

/* The position of a dot, in Braille dots from the area's top left corner. */
static struct dot place(const struct area *area, struct dot dot)
{
	double across = (dot.x - area->x.low) / (area->x.high - area->x.low);
	double down = (area->y.high - dot.y) / (area->y.high - area->y.low);

	return (struct dot){ across * dots_across(area),
			     number_clamp(down, -FARTHEST, FARTHEST) * dots_down(area) };
}

/* The screen's nearest dot. False if that is outside the area. */
static bool nearest_dot(const struct area *area, struct dot placed, struct spot *spot)
{
	bool is_inside = placed.x > -0.5 && placed.x < dots_across(area) + 0.5 && placed.y > -0.5 &&
			 placed.y < dots_down(area) + 0.5;

	if (!is_inside)
		return false;
	spot->x = area->corner.x * DOTS_ACROSS + (int)lround(placed.x);
	spot->y = area->corner.y * DOTS_DOWN + (int)lround(placed.y);
	return true;
}

bool area_locate(const struct area *area, struct dot dot, struct spot *spot)
{
	if (isnan(dot.y) || !nearest_dot(area, place(area, dot), spot))
		return false;
	spot->x /= DOTS_ACROSS;
	spot->y /= DOTS_DOWN;
	return true;
}

/* The fractions of the way from a to b between which a line is within the area's height. */
static struct bracket visible_part(const struct area *area, struct dot a, struct dot b)
{
	double rise = b.y - a.y, bottom = dots_down(area) + 1;

	if (rise == 0)
		return (struct bracket){ 0, 1 };
	return (struct bracket){ (number_clamp(a.y, -1, bottom) - a.y) / rise,
				 (number_clamp(b.y, -1, bottom) - a.y) / rise };
}

static void draw_line(const struct area *area, struct dot from, struct dot to, long ink,
		      int spacing)
{
	struct dot a = place(area, from), b = place(area, to);
	struct bracket part = visible_part(area, a, b);
	int steps = (int)ceil(fmax(fabs(b.x - a.x), fabs(b.y - a.y)) * (part.high - part.low));

	for (int i = 0; i <= steps; i += spacing) {
		double fraction = part.low + (part.high - part.low) * i / fmax(steps, 1);
		struct dot placed = { a.x + (b.x - a.x) * fraction, a.y + (b.y - a.y) * fraction };
		struct spot spot;

		if (nearest_dot(area, placed, &spot))
			screen_dot(area->screen, spot, ink);
	}
}

void area_draw_guide(const struct area *area, double y)
{
	draw_line(area, (struct dot){ area->x.low, y }, (struct dot){ area->x.high, y }, INK_DIM,
		  SPARSE);
}

static void join_dots(const struct area *area, struct dots dots, long ink, int spacing)
{
	for (size_t i = 0; i < dots.count; i++) {
		bool follows_on = i > 0 && !isnan(dots.items[i - 1].y);

		if (!isnan(dots.items[i].y))
			draw_line(area, dots.items[follows_on ? i - 1 : i], dots.items[i], ink,
				  spacing);
	}
}

static void scatter_dots(const struct area *area, struct dots dots, long ink)
{
	struct spot spot;

	FOR_EACH(const struct dot, dot, dots)
		if (nearest_dot(area, place(area, *dot), &spot))
			screen_dot(area->screen, spot, ink);
}

static void mark_dots(const struct area *area, struct dots dots, long ink, const char *glyph)
{
	struct spot spot;

	FOR_EACH(const struct dot, dot, dots)
		if (area_locate(area, *dot, &spot))
			screen_write(area->screen, spot, glyph, ink);
}

static bool is_crowded(const struct area *area, const struct trace *marks)
{
	return (int)marks->dots.count > area->size.width / MARK_SPACING;
}

static void draw_trace(const struct area *area, const struct trace *trace)
{
	long ink = (long)pen_colour(trace->pen);

	switch (trace->style) {
	case TRACE_LINE:
		join_dots(area, trace->dots, ink, SOLID);
		break;
	case TRACE_JUMPS:
		join_dots(area, trace->dots, ink, DOTTED);
		break;
	case TRACE_DATA:
		scatter_dots(area, trace->dots, ink);
		break;
	case TRACE_INSTANTS:
		mark_dots(area, trace->dots, ink, "•");
		break;
	case TRACE_KEYS:
		if (!is_crowded(area, trace))
			mark_dots(area, trace->dots, ink, "◆");
		break;
	case TRACE_FRAMES:
		if (is_crowded(area, trace))
			scatter_dots(area, trace->dots, ink);
		else
			mark_dots(area, trace->dots, ink, "•");
		break;
	case TRACE_MARKER: /* text is not animated */
		break;
	}
}

void area_draw_traces(const struct area *area, const struct panel *panel)
{
	for (size_t i = 0; i < panel->traces.count; i++) {
		const struct trace *trace = &panel->traces.items[i];
		/* Crowded frames are single dots, which the line of their path would hide. */
		bool would_hide = i + 1 < panel->traces.count && trace[1].style == TRACE_FRAMES &&
				  is_crowded(area, &trace[1]);

		if (!would_hide)
			draw_trace(area, trace);
	}
}

/* The distance in Braille dots from a point of one line to the nearest line above or below it. */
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

void area_label_trace(const struct area *area, const struct panel *panel, const struct trace *trace,
		      const char *letter)
{
	enum { PLACES_TRIED = 32 };
	struct spot best = { 0 };
	double most_room = -1;

	for (size_t i = 1; i < PLACES_TRIED; i++) {
		struct dot dot = trace->dots.items[trace->dots.count * i / PLACES_TRIED];
		struct spot spot;

		if (!area_locate(area, dot, &spot) || screen_has_glyph(area->screen, spot))
			continue;

		double room = clearance(area, panel, trace, dot);

		if (room > most_room) {
			most_room = room;
			best = spot;
		}
	}
	if (most_room >= 0)
		screen_write(area->screen, best, letter, (long)pen_colour(trace->pen));
}
