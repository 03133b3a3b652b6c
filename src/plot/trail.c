#include "plot/trail.h"

enum { SAMPLES_PER_COLUMN = 8 };

/* A step this many times as long as both of its neighbours is a jump. */
#define JUMP_RATIO 20

/* Of the longer side, the least that the shorter one covers. */
#define LEAST_SHARE 0.25

static struct dots sample(struct drawing *drawing, const struct signal *signal, struct grid grid)
{
	struct dots dots = { 0 };
	double values[MOST_COMPONENTS];

	for (size_t row = 0; row < (size_t)grid.count; row++) {
		signal_at(signal, grid_time(&grid, (double)row), values);
		ARENA_APPEND(drawing->figure->arena, &dots, ((struct dot){ values[0], values[1] }));
	}
	return dots;
}

static double step_before(struct dots dots, size_t i)
{
	return i > 0 && i < dots.count ? hypot(dots.items[i].x - dots.items[i - 1].x,
					       dots.items[i].y - dots.items[i - 1].y) :
					 0;
}

/* Joins samples of the motion, and lifts the pen at its jumps. */
static struct dots join(struct arena *arena, struct dots samples)
{
	struct dots line = { 0 };

	for (size_t i = 0; i < samples.count; i++) {
		double neighbours = fmax(step_before(samples, i - 1), step_before(samples, i + 1));

		if (step_before(samples, i) > JUMP_RATIO * neighbours)
			ARENA_APPEND(arena, &line, ((struct dot){ 0, NAN }));
		ARENA_APPEND(arena, &line, samples.items[i]);
	}
	return line;
}

bool trail_add(struct drawing *drawing, struct panel *panel, const struct signal *signal,
	       struct grid frames, struct window window, struct styling styling)
{
	struct figure *figure = drawing->figure;
	double count = SAMPLES_PER_COLUMN * drawing->columns;

	drawing->points += frames.count + count;
	if (!drawing_has_room(drawing, drawing->points))
		return false;

	struct dots samples = sample(drawing, signal, grid_of_samples(window, count, true));

	FOR_EACH(const struct dot, dot, samples) {
		if (!(fabs(dot->x) < FIGURE_REACH && fabs(dot->y) < FIGURE_REACH))
			return error_usage(drawing->context, "the values are too large to draw");
		figure->start = fmin(figure->start, dot->x);
		figure->end = fmax(figure->end, dot->x);
	}

	struct trace line = { TRACE_LINE, styling.name, styling.pen,
			      .dots = join(figure->arena, samples) };
	struct trace dots = { TRACE_FRAMES, .pen = styling.pen,
			      .dots = sample(drawing, signal, frames) };
	struct trace marker = { TRACE_MARKER, .pen = styling.pen };

	if (figure->frames)
		marker.dots =
			sample(drawing, signal, grid_of_samples(window, figure->frames, true));
	panel_add_trace(figure->arena, panel, line);
	panel_add_trace(figure->arena, panel, dots);
	panel_add_trace(figure->arena, panel, marker);
	return true;
}

static void widen(double *low, double *high, double least)
{
	double extra = fmax(0, least - (*high - *low)) / 2;

	*low -= extra;
	*high += extra;
}

void trails_square(struct figure *figure)
{
	FOR_EACH(struct panel, panel, *figure) {
		widen(&figure->start, &figure->end, LEAST_SHARE * (panel->high - panel->low));
		widen(&panel->low, &panel->high, LEAST_SHARE * (figure->end - figure->start));
	}
}
