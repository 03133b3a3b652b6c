/*
 * Turns a signal into a figure's traces, piece by piece: a line over time for each component, or in
 * a figure of paths one line of y against x.
 */
#include "write/pictures/drawing.h"
#include "analyze/sweep.h"
#include "base/limits.h"

enum { FEWEST_CELLS = 8, PATH_DENSITY = 2, EDGE_SAMPLES = 8, MOST_MARKS = 200 };

/* A jump under this fraction of the range gets no dot, since the dot would cover it. */
#define VISIBLE_JUMP 0.01

/* A sketch holds the dots of one signal, until they are added to a panel. */
struct sketch {
	struct drawing *drawing;
	const struct signal *signal;
	struct arena *arena;
	struct dots dots[MOST_COMPONENTS][TRACE_MARKER + 1]; /* by line, and then by style */
	bool is_path;
	int lines;			/* one for each component, or one for a path */
	double before[MOST_COMPONENTS]; /* the limit at the end of the last stretch */
	double spread;			/* the rough range of the values */
};

static void add_dot(struct sketch *sketch, struct dots *dots, double x, double y)
{
	ARENA_APPEND(sketch->arena, dots, ((struct dot){ x, y }));
}

/* Adds a dot in this style to each line, for the values at a time. */
static void add_values(struct sketch *sketch, enum trace_style style, double t,
		       const double *values)
{
	if (sketch->is_path)
		add_dot(sketch, &sketch->dots[0][style], values[0], values[1]);
	for (int i = 0; !sketch->is_path && i < sketch->lines; i++)
		add_dot(sketch, &sketch->dots[i][style], t, values[i]);
}

/* Marks a key, and breaks the line at a jump. Except on a path, a jump is dotted and marked. */
static void draw_boundary(struct sketch *sketch, double t, const double *after)
{
	double instant[MOST_COMPONENTS];

	signal_at(sketch->signal, t, instant);
	for (int i = 0; i < (sketch->is_path ? 2 : sketch->lines); i++) {
		struct dots *dots = sketch->dots[sketch->is_path ? 0 : i];
		double low = fmin(instant[i], fmin(sketch->before[i], after[i]));
		double high = fmax(instant[i], fmax(sketch->before[i], after[i]));

		if (!isfinite(high - low) || high - low <= VALUE_TOLERANCE * sketch->spread)
			continue;
		add_dot(sketch, &dots[TRACE_LINE], sketch->is_path ? *after : t, NAN);
		if (sketch->is_path)
			return;
		add_dot(sketch, &dots[TRACE_JUMPS], t, low);
		add_dot(sketch, &dots[TRACE_JUMPS], t, high);
		add_dot(sketch, &dots[TRACE_JUMPS], t, NAN);
		if (high - low > VISIBLE_JUMP * sketch->spread)
			add_dot(sketch, &dots[TRACE_INSTANTS], t, instant[i]);
	}
	if (!sketch->is_path && sketch->signal->quantity == SHOW_VALUE &&
	    track_is_at_key(sketch->signal->track, t))
		add_values(sketch, TRACE_KEYS, t, instant);
}

/* Fails if a figure of so many points is over the limit. */
static bool has_room(const struct drawing *drawing, double points)
{
	return points <= LIMIT_PLOT_POINTS ||
	       error_usage(drawing->context, "the plot would be over the limit of %d points",
			   LIMIT_PLOT_POINTS);
}

static bool draw_point(struct sketch *sketch, struct probe probe)
{
	struct drawing *drawing = sketch->drawing;

	signal_probe(sketch->signal, probe, sketch->before);
	for (int i = 0; i < sketch->signal->type.width; i++) {
		if (isfinite(sketch->before[i]))
			continue;
		if (sketch->signal->quantity == SHOW_VALUE)
			return error_usage(drawing->context, "the value at t = %.9g is not finite",
					   probe.t);
		warning_add(drawing->context, "where a velocity or an acceleration is "
					      "unbounded, its line has a gap");
		sketch->before[i] = NAN;
	}
	add_values(sketch, TRACE_LINE, probe.t, sketch->before);
	drawing->points += sketch->lines;
	return has_room(drawing, drawing->points);
}

static bool draw_stretch(struct sketch *sketch, const struct sweep *sweep)
{
	double after[MOST_COMPONENTS];

	signal_probe(sketch->signal, sweep_probe(sweep, sweep->from), after);
	draw_boundary(sketch, sweep->from, after);
	FOR_EACH(const struct point, sample, sweep->samples)
		if (!draw_point(sketch, sweep_probe(sweep, sample->t)))
			return false;
	return true;
}

/* Divides the drawing's columns among the pieces. If those are few, their ends get more. */
static void set_density(struct sweep *sweep, const struct sketch *sketch, double breaks)
{
	const struct signal *signal = sketch->signal;
	double columns = sketch->drawing->columns * (sketch->is_path ? PATH_DENSITY : 1);

	sweep->cells = fmax(breaks < columns ? FEWEST_CELLS : 2, ceil(2 * columns / (breaks + 2)));
	sweep->edge_samples =
		breaks < MOST_MARKS && signal->quantity == SHOW_VALUE ? EDGE_SAMPLES : 0;
	sweep->samples_lines = signal->mapping.round || signal->quantity == SHOW_SPEED ||
			       !mapping_is_affine(&signal->mapping);
}

static bool draw_lines(struct sketch *sketch, struct window window)
{
	struct drawing *drawing = sketch->drawing;
	const struct signal *signal = sketch->signal;
	struct track track = *signal->track;
	struct complexity complexity = track_complexity(&track, window);
	double last[MOST_COMPONENTS];

	track.order = 0; /* a rate has the same pieces as its value, which is finite everywhere */

	struct sweep sweep =
		sweep_new(drawing->context,
			  track.type.width > 1 ? length_of(&track) : sum_of_one(&track), window);
	double least_points = fmax(complexity.breaks, CELLS_PER_WAVE * complexity.waves);

	if (!sweep.failed && !has_room(drawing, least_points))
		return false;
	set_density(&sweep, sketch, complexity.breaks);
	signal_at(signal, window.start, sketch->before);
	while (sweep_next(&sweep))
		sweep.failed = !draw_stretch(sketch, &sweep);
	if (!sweep_finish(&sweep))
		return false;
	signal_at(signal, window.end, last);
	draw_boundary(sketch, window.end, last);
	return draw_point(sketch, probe_at(window.end));
}

/* Adds a dot for each time of a grid, to a path's frames or to the marker of each line. */
static void draw_frames(struct sketch *sketch, struct grid grid, enum trace_style style)
{
	double values[MOST_COMPONENTS];

	for (size_t row = 0; row < (size_t)grid.count; row++) {
		double t = grid_time(&grid, (double)row);

		signal_at(sketch->signal, t, values);
		for (int i = 0; i < sketch->lines; i++)
			values[i] = isfinite(values[i]) ? values[i] : 0;
		add_values(sketch, style, t, values);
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

/* A panel has two guides, each of which is placed by the first curve that asks for it. */
static void add_guide(struct panel *panel, int index, double y)
{
	if (isnan(panel->guides[index]))
		panel->guides[index] = y;
	panel_include(panel, y);
}

/*
 * An easing has guides at its two ends, wherever those are mapped to. Any other value has them at 0
 * and 1 if they are in view, and a rate has one at 0.
 */
static void draw_guides(const struct signal *signal, struct panel *panel)
{
	const struct mapping *mapping = &signal->mapping;
	const struct bracket keys = signal->track->channels->key_range, *shown = &panel->values;
	bool is_colour = signal->type.kind == VALUE_COLOUR;
	double one = mapping->scale;

	if (signal->quantity != SHOW_VALUE) {
		add_guide(panel, 0, 0);
	} else if (keys.low == 0 && keys.high == 1 && signal->type.width == 1) {
		add_guide(panel, 0, mapping->scale * mapping->from.components[0]);
		add_guide(panel, 1, mapping->scale * mapping->to.components[0]);
	} else {
		if (is_colour || (shown->low <= 0 && shown->high >= 0))
			add_guide(panel, 0, 0);
		/* On a long axis, the guide at 1 would run into the one at 0. */
		if (is_colour || (shown->low <= one && shown->high >= one &&
				  shown->high - shown->low < 10 * one))
			add_guide(panel, 1, one);
	}
}

/* Returns the name of a component in the legend: "NAME", "NAME.x", "x" or NULL. */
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
	const struct dots *dots = sketch->dots[component];
	struct value_type type = sketch->signal->type;
	int pen = (type.kind == VALUE_COLOUR ? PEN_RED : styling.pen) + component;
	struct trace line = {
		.style = dots[TRACE_LINE].count > 1 || sketch->is_path ? TRACE_LINE : TRACE_DATA,
		.name = sketch->is_path ? styling.name :
					  trace_name(sketch->arena, styling.name, type, component),
		.pen = pen,
		.dashes = styling.dashes,
		.dots = dots[TRACE_LINE],
	};

	panel_add_trace(sketch->arena, panel, line);
	for (enum trace_style style = TRACE_JUMPS; style <= TRACE_MARKER; style++)
		if (dots[style].count <= MOST_MARKS ||
		    (style != TRACE_INSTANTS && style != TRACE_KEYS))
			panel_add_trace(sketch->arena, panel,
					(struct trace){ style, .pen = pen, .dots = dots[style] });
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
	struct sketch sketch = { drawing,
				 signal,
				 figure->arena,
				 .is_path = figure->is_path,
				 .lines = figure->is_path ? 1 : signal->type.width,
				 .spread = spread_of(signal) };

	drawing->points += drawing->frames.count;
	if (!has_room(drawing, drawing->points) || !draw_lines(&sketch, drawing->window))
		return false;
	draw_frames(&sketch, drawing->frames, TRACE_FRAMES);
	draw_frames(&sketch, grid_of_samples(drawing->window, figure->frames, true), TRACE_MARKER);
	for (int i = 0; i < sketch.lines; i++)
		add_traces(&sketch, panel, styling, i);
	if (figure->is_path) {
		FOR_EACH(const struct dot, dot, sketch.dots[0][TRACE_LINE]) {
			figure->start = fmin(figure->start, dot->x);
			figure->end = fmax(figure->end, dot->x);
		}
	} else {
		draw_guides(signal, panel);
	}
	if (signal->type.kind == VALUE_COLOUR && signal->quantity == SHOW_VALUE &&
	    figure->has_strips)
		draw_strip(signal, figure, panel);

	double reach = fmax(fmax(-panel->values.low, panel->values.high),
			    fmax(-figure->start, figure->end));

	return reach < FIGURE_REACH ||
	       error_usage(drawing->context, "the values or the times are too large to draw");
}
