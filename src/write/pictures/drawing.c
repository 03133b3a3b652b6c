/* Turns a signal into a figure's traces, piece by piece. */
#include "write/pictures/drawing.h"
#include "analyze/sweep.h"
#include "base/limits.h"

enum { FEWEST_CELLS = 8, EDGE_SAMPLES = 8, MOST_MARKS = 200 };

/*
 * A jump smaller than this fraction of the range gets no dot, which would be larger than the jump.
 */
#define VISIBLE_JUMP 0.01

/* The traces of one component. */
struct outline {
	struct dots line, jumps, instants, keys, marker;
};

struct sketch {
	struct drawing *drawing;
	const struct signal *signal;
	struct arena *arena;
	struct outline outlines[MOST_COMPONENTS];
	int first, end;			/* the components that come from the channel being drawn */
	double before[MOST_COMPONENTS]; /* the limit at the end of the last stretch */
	double spread;			/* the rough range of the values */
};

static void add_dot(struct sketch *sketch, struct dots *dots, double x, double y)
{
	ARENA_APPEND(sketch->arena, dots, ((struct dot){ x, y }));
}

static void draw_boundary(struct sketch *sketch, double t, const double *after)
{
	double instant[MOST_COMPONENTS];

	signal_at(sketch->signal, t, instant);
	for (int i = sketch->first; i < sketch->end; i++) {
		struct outline *outline = &sketch->outlines[i];
		double low = fmin(instant[i], fmin(sketch->before[i], after[i]));
		double high = fmax(instant[i], fmax(sketch->before[i], after[i]));

		if (!isfinite(high - low) || high - low <= VALUE_TOLERANCE * sketch->spread)
			continue;
		add_dot(sketch, &outline->line, t, NAN);
		add_dot(sketch, &outline->jumps, t, low);
		add_dot(sketch, &outline->jumps, t, high);
		add_dot(sketch, &outline->jumps, t, NAN);
		if (high - low > VISIBLE_JUMP * sketch->spread)
			add_dot(sketch, &outline->instants, t, instant[i]);
	}
}

static void mark_key(struct sketch *sketch, double t)
{
	const struct track *track = sketch->signal->track;
	double values[MOST_COMPONENTS];

	if (sketch->signal->quantity != SHOW_VALUE || !track_is_at_key(track, t))
		return;
	signal_at(sketch->signal, t, values);
	for (int i = sketch->first; i < sketch->end; i++)
		add_dot(sketch, &sketch->outlines[i].keys, t, values[i]);
}

bool drawing_has_room(const struct drawing *drawing, double points)
{
	if (points > LIMIT_PLOT_POINTS)
		return error_usage(drawing->context,
				   "the plot would be over the limit of %d points",
				   LIMIT_PLOT_POINTS);
	return true;
}

static bool draw_point(struct sketch *sketch, struct probe probe)
{
	struct drawing *drawing = sketch->drawing;

	signal_probe(sketch->signal, probe, sketch->before);
	for (int i = sketch->first; i < sketch->end; i++) {
		if (!isfinite(sketch->before[i])) {
			if (sketch->signal->quantity == SHOW_VALUE)
				return error_usage(drawing->context,
						   "the value at t = %.9g is not finite", probe.t);
			warning_add(drawing->context, "where a velocity or an acceleration is "
						      "unbounded, its line has a gap");
			sketch->before[i] = NAN;
		}
		add_dot(sketch, &sketch->outlines[i].line, probe.t, sketch->before[i]);
	}
	drawing->points += sketch->end - sketch->first;
	return drawing_has_room(drawing, drawing->points);
}

static bool draw_stretch(struct sketch *sketch, const struct sweep *sweep)
{
	double after[MOST_COMPONENTS];

	signal_probe(sketch->signal, sweep_probe(sweep, sweep->from), after);
	draw_boundary(sketch, sweep->from, after);
	mark_key(sketch, sweep->from);
	FOR_EACH(const struct point, sample, sweep->samples)
		if (!draw_point(sketch, sweep_probe(sweep, sample->t)))
			return false;
	return true;
}

/* How many channels are drawn one by one. A speed has them all in one. */
static int count_channels(const struct signal *signal)
{
	return signal->quantity == SHOW_SPEED ? 1 : signal->track->type.width;
}

/* Divides the drawing's columns among the pieces, and gives their edges more if they are few. */
static void set_density(struct sweep *sweep, const struct sketch *sketch, double breaks)
{
	const struct signal *signal = sketch->signal;
	double columns = sketch->drawing->columns;

	sweep->cells = fmax(breaks < columns ? FEWEST_CELLS : 2, ceil(2 * columns / (breaks + 2)));
	sweep->edge_samples =
		breaks < MOST_MARKS && signal->quantity == SHOW_VALUE ? EDGE_SAMPLES : 0;
	sweep->samples_lines = signal->mapping.round || signal->quantity == SHOW_SPEED ||
			       !mapping_is_affine(&signal->mapping);
}

static bool draw_channel(struct sketch *sketch, int channel, struct window window)
{
	struct drawing *drawing = sketch->drawing;
	const struct signal *signal = sketch->signal;
	struct track track = track_component(signal->track, channel);
	struct complexity complexity = track_complexity(&track, window);
	double last[MOST_COMPONENTS];

	track.order = 0; /* a rate has the same pieces as its value, which is finite everywhere */

	struct sweep sweep = sweep_new(drawing->context, sum_of_one(&track), window);
	double least_points = fmax(complexity.breaks, CELLS_PER_WAVE * complexity.waves);

	if (!sweep.failed && !drawing_has_room(drawing, least_points))
		return false;
	set_density(&sweep, sketch, complexity.breaks);
	sketch->first = channel;
	sketch->end = count_channels(signal) > 1 ? channel + 1 : signal->type.width;
	signal_at(signal, window.start, sketch->before);
	while (sweep_next(&sweep))
		sweep.failed = !draw_stretch(sketch, &sweep);
	if (!sweep_finish(&sweep))
		return false;
	signal_at(signal, window.end, last);
	draw_boundary(sketch, window.end, last);
	mark_key(sketch, window.end);
	return draw_point(sketch, probe_at(window.end));
}

static void draw_marker(struct sketch *sketch, const struct figure *figure)
{
	double values[MOST_COMPONENTS];

	for (int frame = 0; frame < figure->frames; frame++) {
		double t =
			value_between(figure->start, figure->end, frame / (figure->frames - 1.0));

		signal_at(sketch->signal, t, values);
		for (int i = 0; i < sketch->signal->type.width; i++)
			add_dot(sketch, &sketch->outlines[i].marker, t,
				isfinite(values[i]) ? values[i] : 0);
	}
}

static void draw_strip(const struct signal *signal, struct figure *figure, struct panel *panel)
{
	struct signal unscaled = *signal;
	double colour[MOST_COMPONENTS];
	struct strip strip;

	unscaled.mapping.scale = 1;
	unscaled.mapping.round = false;
	for (int cell = 0; cell < STRIP_CELLS; cell++) {
		signal_at(&unscaled,
			  value_between(figure->start, figure->end, (cell + 0.5) / STRIP_CELLS),
			  colour);
		strip.cells[cell] = colour_pack(colour);
	}
	ARENA_APPEND(figure->arena, &panel->strips, strip);
}

/* The first curve to ask for one of the two guides places it. */
static void add_guide(struct panel *panel, int index, double y)
{
	if (isnan(panel->guides[index]))
		panel->guides[index] = y;
	panel_include(panel, y);
}

/* Guides stand at the ends of an ease, wherever they are mapped to; else at 0 and 1, if near. */
static void draw_guides(const struct signal *signal, struct panel *panel)
{
	const struct mapping *mapping = &signal->mapping;
	struct bracket keys = signal->track->channels->key_range;
	bool is_colour = signal->type.kind == VALUE_COLOUR;
	double one = mapping->scale;

	if (keys.low == 0 && keys.high == 1 && signal->type.width == 1) {
		add_guide(panel, 0, mapping->scale * mapping->from.components[0]);
		add_guide(panel, 1, mapping->scale * mapping->to.components[0]);
		return;
	}
	if (is_colour || (panel->low <= 0 && panel->high >= 0))
		add_guide(panel, 0, 0);

	bool is_clear_of_zero = panel->high - panel->low < 10 * one;

	if (is_colour || (panel->low <= one && panel->high >= one && is_clear_of_zero))
		add_guide(panel, 1, one);
}

/* The name of a component in the legend: "NAME", "NAME.x", "x" or NULL. */
static const char *trace_name(struct arena *arena, const char *curve, struct value_type type,
			      int component)
{
	if (type.width == 1)
		return curve;
	if (!curve)
		return component_label(type, component);
	return text_format(arena, "%s.%s", curve, component_label(type, component));
}

static void add_traces(struct sketch *sketch, struct panel *panel, struct styling styling,
		       int component)
{
	const struct outline *outline = &sketch->outlines[component];
	struct value_type type = sketch->signal->type;
	int pen = (type.kind == VALUE_COLOUR ? PEN_RED : styling.pen) + component;
	struct trace line = {
		.style = outline->line.count > 1 ? TRACE_LINE : TRACE_DATA,
		.name = trace_name(sketch->arena, styling.name, type, component),
		.pen = pen,
		.dashes = styling.dashes,
		.dots = outline->line,
	};
	struct trace jumps = { TRACE_JUMPS, .pen = pen, .dots = outline->jumps };
	struct trace marks[] = {
		{ TRACE_INSTANTS, .pen = pen, .dots = outline->instants },
		{ TRACE_KEYS, .pen = pen, .dots = outline->keys },
		{ TRACE_MARKER, .pen = pen, .dots = outline->marker },
	};

	panel_add_trace(sketch->arena, panel, line);
	panel_add_trace(sketch->arena, panel, jumps);
	for (size_t i = 0; i < COUNT_OF(marks); i++)
		if (marks[i].dots.count <= MOST_MARKS)
			panel_add_trace(sketch->arena, panel, marks[i]);
}

static double spread_of(const struct signal *signal)
{
	const struct track *track = signal->track;
	double spread = mapping_stretch(&signal->mapping) * track_spread(track);

	return track->length > 0 ? spread / pow(track->length, track->order) : spread;
}

bool drawing_add(struct drawing *drawing, struct panel *panel, const struct signal *signal,
		 struct styling styling)
{
	struct figure *figure = drawing->figure;
	struct sketch sketch = { drawing, signal, figure->arena, .spread = spread_of(signal) };

	for (int i = 0; i < count_channels(signal); i++)
		if (!draw_channel(&sketch, i, (struct window){ figure->start, figure->end }))
			return false;
	draw_marker(&sketch, figure);
	for (int i = 0; i < signal->type.width; i++)
		add_traces(&sketch, panel, styling, i);
	if (signal->quantity == SHOW_VALUE)
		draw_guides(signal, panel);
	else
		add_guide(panel, 0, 0);
	if (signal->type.kind == VALUE_COLOUR && signal->quantity == SHOW_VALUE &&
	    styling.has_strip)
		draw_strip(signal, figure, panel);

	double reach = fmax(fmax(-panel->low, panel->high), fmax(-figure->start, figure->end));

	if (!(reach < FIGURE_REACH))
		return error_usage(drawing->context,
				   "the values or the times are too large to draw");
	return true;
}
