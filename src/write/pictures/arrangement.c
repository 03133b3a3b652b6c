/* Gives each curve of a plot its panel and its pen. */
#include "write/pictures/drawing.h"

/* A line is about this thick, as a fraction of the range of the values. */
#define LINE_WIDTH 0.003

/* The shorter side of a figure of paths covers at least this fraction of the longer one. */
#define LEAST_SIDE 0.25

/* The more curves there are, the fewer points each gets. */
static double columns_for(size_t curves)
{
	if (curves > 300)
		return SMOOTH_COLUMNS / 8.0;
	return curves > 30 ? SMOOTH_COLUMNS / 4.0 : SMOOTH_COLUMNS;
}

static double gap_of_tracks(const void *state, double progress)
{
	const struct track *const *tracks = state;
	double t = tracks[0]->delay + track_cycle(tracks[0]) * progress;

	return track_at(tracks[0], 0, t) - track_at(tracks[1], 0, t);
}

/* Whether two curves of one value each are so near that one would hide the other. */
static bool look_alike(const struct signal *first, const struct signal *second)
{
	const struct track *a = first->track, *b = second->track;

	return first->quantity == SHOW_VALUE && a->type.width == 1 && b->type.width == 1 &&
	       track_cycle(a) == track_cycle(b) &&
	       isfinite(sampled_gap(gap_of_tracks, (const struct track *[]){ a, b },
				    LINE_WIDTH * track_spread(a)));
}

static void add_panels(const struct arrangement *arrangement, struct figure *figure,
		       const char *title)
{
	for (size_t i = 0; i < arrangement->quantities; i++) {
		struct panel *panel =
			figure_add_panel(figure, i == 0 || arrangement->is_apart ? title : NULL);

		if (figure->is_path)
			panel->y_label = "y";
		else if (arrangement->names_quantities)
			panel->y_label = quantity_names[arrangement->subjects->signals[i].quantity];
	}
}

/* Draws each of a curve's quantities in one of the panels that were added last. */
static bool draw_subject(const struct arrangement *arrangement, struct drawing *drawing,
			 const struct subject *subject, struct styling styling)
{
	struct figure *figure = drawing->figure;
	struct panel *panels = figure->items + figure->count - arrangement->quantities;

	for (size_t i = 0; i < arrangement->quantities; i++) {
		if (!drawing_add(drawing, &panels[i], &subject->signals[i], styling))
			return false;
		styling.name = NULL; /* only the first panel has a legend */
	}
	return true;
}

/* Each curve's name is the title of its panels. */
static bool draw_apart(const struct arrangement *arrangement, struct drawing *drawing)
{
	for (size_t i = 0; i < arrangement->count; i++) {
		const struct subject *subject = &arrangement->subjects[i];
		struct styling styling = { arrangement->needs_legend ? subject->name : NULL };

		add_panels(arrangement, drawing->figure, subject->title);
		if (!draw_subject(arrangement, drawing, subject, styling))
			return false;
	}
	return true;
}

/* Each curve is followed by the later ones that it would hide, which are dashed with its pen. */
static bool draw_together(const struct arrangement *arrangement, struct drawing *drawing)
{
	const struct subject *subjects = arrangement->subjects;
	bool *is_drawn = ARENA_NEW(drawing->figure->arena, bool, arrangement->count);
	int pen = 0, colours = 0;

	add_panels(arrangement, drawing->figure, NULL);
	for (size_t i = 0; i < arrangement->count; i++) {
		if (is_drawn[i])
			continue;

		const struct signal *signal = subjects[i].signals;
		/* Colours all use their channels' pens, so dashes must tell them apart. */
		int dashes = signal->type.kind == VALUE_COLOUR ? colours++ : 0;

		for (size_t j = i; j < (arrangement->quantities > 1 ? i + 1 : arrangement->count);
		     j++) {
			struct styling styling = { subjects[j].name, pen,
						   j > i ? dashes + 1 : dashes };

			if (is_drawn[j] || (j > i && !look_alike(signal, subjects[j].signals)))
				continue;
			is_drawn[j] = true;
			if (!draw_subject(arrangement, drawing, &subjects[j], styling))
				return false;
		}
		pen += drawing->figure->is_path ? 1 : signal->type.width;
	}
	return true;
}

bool arrangement_draw(struct context *context, const struct arrangement *arrangement,
		      struct figure *figure)
{
	struct drawing drawing = { context, figure, columns_for(arrangement->count),
				   arrangement->window };
	bool is_apart = arrangement->is_apart || arrangement->count == 1;

	if (figure->is_path)
		drawing.frames =
			grid_at_frame_rate(arrangement->window, arrangement->frame_rate, true);
	figure->stacked = !arrangement->is_apart && arrangement->quantities > 1;
	figure->start = figure->is_path ? INFINITY : arrangement->window.start;
	figure->end = figure->is_path ? -INFINITY : arrangement->window.end;
	if (!(is_apart ? draw_apart(arrangement, &drawing) : draw_together(arrangement, &drawing)))
		return false;
	for (size_t i = 0; figure->is_path && i < figure->count; i++) {
		struct bracket x = { figure->start, figure->end }, *y = &figure->items[i].values;

		x = range_widened(x, LEAST_SIDE * (y->high - y->low));
		*y = range_widened(*y, LEAST_SIDE * (x.high - x.low));
		figure->start = x.low;
		figure->end = x.high;
	}
	return true;
}
