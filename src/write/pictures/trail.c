/* Turns a vector into a figure's path. */
#include "analyze/sweep.h"
#include "write/pictures/drawing.h"

enum { SAMPLES_PER_COLUMN = 4, FEWEST_CELLS = 8 };

/* The shorter side of a figure covers at least this fraction of the longer one. */
#define LEAST_FRACTION 0.25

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

/* Follows the path piece by piece, so that no quick motion is lost. The pen is lifted at a jump. */
static bool follow(struct drawing *drawing, const struct signal *signal, struct window window,
		   struct dots *line)
{
	struct arena *arena = drawing->figure->arena;
	struct sweep sweep = sweep_new(drawing->context, length_of(signal->track), window);
	double breaks = track_complexity(signal->track, window).breaks, values[MOST_COMPONENTS];
	double least_jump =
		VALUE_TOLERANCE * mapping_stretch(&signal->mapping) * track_spread(signal->track);

	sweep.cells = fmax(FEWEST_CELLS,
			   2 * ceil(SAMPLES_PER_COLUMN * drawing->columns / (breaks + 2) / 2));
	sweep.edge_samples = 0;
	sweep.samples_lines = signal->mapping.round || signal->mapping.clamp ||
			      !mapping_is_affine(&signal->mapping);
	signal_at(signal, window.start, values);
	ARENA_APPEND(arena, line, ((struct dot){ values[0], values[1] }));
	sweep.failed = sweep.failed || !drawing_has_room(drawing, drawing->points);
	while (sweep_next(&sweep)) {
		FOR_EACH(const struct point, row, sweep.samples) {
			struct dot before = line->items[line->count - 1];

			signal_probe(signal, sweep_probe(&sweep, row->t), values);
			if (row == sweep.samples.items &&
			    hypot(values[0] - before.x, values[1] - before.y) > least_jump)
				ARENA_APPEND(arena, line, ((struct dot){ before.x, NAN }));
			ARENA_APPEND(arena, line, ((struct dot){ values[0], values[1] }));
		}
		sweep.failed = !drawing_has_room(drawing, drawing->points + (double)line->count);
	}
	return sweep_finish(&sweep);
}

bool trail_add(struct drawing *drawing, struct panel *panel, const struct signal *signal,
	       struct grid frames, struct window window, struct styling styling)
{
	struct figure *figure = drawing->figure;
	struct trace line = { TRACE_LINE, styling.name, styling.pen };

	drawing->points += frames.count;
	if (!follow(drawing, signal, window, &line.dots))
		return false;
	drawing->points += (double)line.dots.count;
	FOR_EACH(const struct dot, dot, line.dots) {
		if (!(fabs(dot->x) < FIGURE_REACH) || fabs(dot->y) >= FIGURE_REACH)
			return error_usage(drawing->context, "the values are too large to draw");
		figure->start = fmin(figure->start, dot->x);
		figure->end = fmax(figure->end, dot->x);
	}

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
		widen(&figure->start, &figure->end, LEAST_FRACTION * (panel->high - panel->low));
		widen(&panel->low, &panel->high, LEAST_FRACTION * (figure->end - figure->start));
	}
}
