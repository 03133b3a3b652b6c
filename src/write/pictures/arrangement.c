/* Gives each curve of a plot its panel and its pen. */
#include "write/pictures/drawing.h"

/* The thickness of a line, as a fraction of the values' range. */
#define LINE_WIDTH 0.003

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

/* Whether two curves are so near that one would hide the other. */
static bool look_alike(const struct track *a, const struct track *b)
{
	return a->type.width == 1 && b->type.width == 1 && track_cycle(a) == track_cycle(b) &&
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

	styling.has_strip = arrangement->has_strips;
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
		struct styling styling = { .name = arrangement->needs_legend ? subject->name :
									       NULL };

		add_panels(arrangement, drawing->figure, subject->title);
		if (!draw_subject(arrangement, drawing, subject, styling))
			return false;
	}
	return true;
}

/* Draws the later curves that one would hide, dashed with its pen, and notes them as drawn. */
static bool draw_lookalikes(const struct arrangement *arrangement, struct drawing *drawing,
			    size_t index, struct styling styling, bool *is_drawn)
{
	const struct signal *model = arrangement->subjects[index].signals;

	if (arrangement->quantities > 1 || model->quantity != SHOW_VALUE)
		return true;
	styling.dashes++;
	for (size_t i = index + 1; i < arrangement->count; i++) {
		const struct subject *subject = &arrangement->subjects[i];

		if (is_drawn[i] || !look_alike(model->track, subject->signals->track))
			continue;
		is_drawn[i] = true;
		styling.name = subject->name;
		if (!draw_subject(arrangement, drawing, subject, styling))
			return false;
	}
	return true;
}

static bool draw_together(const struct arrangement *arrangement, struct drawing *drawing)
{
	bool *is_drawn = ARENA_NEW(drawing->figure->arena, bool, arrangement->count);
	int pen = 0, colours = 0;

	add_panels(arrangement, drawing->figure, NULL);
	for (size_t i = 0; i < arrangement->count; i++) {
		const struct subject *subject = &arrangement->subjects[i];
		struct styling styling = { subject->name, pen };

		if (is_drawn[i])
			continue;
		/* Colours all use their channels' pens, so dashes must tell them apart. */
		if (subject->signals->type.kind == VALUE_COLOUR)
			styling.dashes = colours++;
		if (!draw_subject(arrangement, drawing, subject, styling) ||
		    !draw_lookalikes(arrangement, drawing, i, styling, is_drawn))
			return false;
		pen += drawing->figure->is_path ? 1 : subject->signals->type.width;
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
	if (figure->is_path)
		paths_square(figure);
	return true;
}
