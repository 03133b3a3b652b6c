#include "plot/trail.h"

#include "base/limits.h"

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

bool trail_add(struct drawing *drawing, struct panel *panel, const struct signal *signal,
	       struct grid frames, struct window window, struct styling styling)
{
	struct figure *figure = drawing->figure;
	struct trace line = { TRACE_LINE, styling.name, styling.pen };

	drawing->points += frames.count + SAMPLES_PER_COLUMN * drawing->columns;
	if (drawing->points > LIMIT_PLOT_POINTS)
		return error_usage(drawing->context,
				   "the plot would be over the limit of %d points",
				   LIMIT_PLOT_POINTS);

	struct dots dots =
		sample(drawing, signal,
		       grid_of_samples(window, SAMPLES_PER_COLUMN * drawing->columns, true));

	for (size_t i = 0; i < dots.count; i++) {
		if (!(fabs(dots.items[i].x) < FIGURE_REACH && fabs(dots.items[i].y) < FIGURE_REACH))
			return error_usage(drawing->context, "the values are too large to draw");
		if (step_before(dots, i) >
		    JUMP_RATIO * fmax(step_before(dots, i - 1), step_before(dots, i + 1)))
			ARENA_APPEND(figure->arena, &line.dots, ((struct dot){ 0, NAN }));
		ARENA_APPEND(figure->arena, &line.dots, dots.items[i]);
		figure->start = fmin(figure->start, dots.items[i].x);
		figure->end = fmax(figure->end, dots.items[i].x);
	}
	panel_add_trace(figure->arena, panel, line);
	panel_add_trace(figure->arena, panel,
			(struct trace){ TRACE_INSTANTS, NULL, styling.pen,
					.dots = sample(drawing, signal, frames) });
	if (figure->frames)
		panel_add_trace(
			figure->arena, panel,
			(struct trace){
				TRACE_MARKER, NULL, styling.pen,
				.dots = sample(drawing, signal,
					       grid_of_samples(window, figure->frames, true)) });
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
