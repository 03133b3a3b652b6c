#include "plot/drawing.h"

#include "analyze/sweep.h"
#include "base/limits.h"

enum { FEWEST_CELLS = 8, EDGE_SAMPLES = 8, MOST_MARKS = 200, POINTS_PER_WAVE = 32 };

/* A jump smaller than this share of the range gets no dot, which would be larger than the jump. */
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
	double visible;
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
		double low = fmin(instant[i], fmin(sketch->before[i], after[i])),
		       high = fmax(instant[i], fmax(sketch->before[i], after[i]));

		if (!isfinite(high - low) ||
		    high - low <= VALUE_TOLERANCE / VISIBLE_JUMP * sketch->visible)
			continue;
		add_dot(sketch, &outline->line, t, NAN);
		add_dot(sketch, &outline->jumps, t, low);
		add_dot(sketch, &outline->jumps, t, high);
		add_dot(sketch, &outline->jumps, t, NAN);
		if (high - low > sketch->visible)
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

static bool has_room(struct drawing *drawing, double points)
{
	return points <= LIMIT_PLOT_POINTS ||
	       error_usage(drawing->context, "the plot would be over the limit of %d points",
			   LIMIT_PLOT_POINTS);
}

static bool draw_point(struct sketch *sketch, struct probe probe)
{
	struct drawing *drawing = sketch->drawing;

	signal_probe(sketch->signal, probe, sketch->before);
	for (int i = sketch->first; i < sketch->end; i++) {
		if (!isfinite(sketch->before[i]) && sketch->signal->quantity != SHOW_VALUE) {
			warning_add(
				drawing->context,
				"where a velocity or an acceleration is unbounded, its line has a gap");
			sketch->before[i] = NAN;
		} else if (!isfinite(sketch->before[i]))
			return error_usage(drawing->context, "the value at t = %.9g is not finite",
					   probe.t);
		add_dot(sketch, &sketch->outlines[i].line, probe.t, sketch->before[i]);
	}
	drawing->points += sketch->end - sketch->first;
	return has_room(drawing, drawing->points);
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

/* That are drawn one by one. */
static int count_channels(const struct signal *signal)
{
	return signal->quantity == SHOW_SPEED ? 1 : signal->track->type.width;
}

static bool draw_channel(struct sketch *sketch, int channel, struct window window)
{
	struct drawing *drawing = sketch->drawing;
	const struct signal *signal = sketch->signal;
	struct track track = track_component(signal->track, channel);
	struct complexity complexity = track_complexity(&track, window);

	track.order = 0; /* a rate has the same pieces as its value, which is finite everywhere */
	struct sweep sweep = sweep_new(drawing->context, sum_of_one(&track), window);
	double last[MOST_COMPONENTS];

	if (!sweep.failed &&
	    !has_room(drawing, fmax(complexity.breaks, POINTS_PER_WAVE * complexity.waves)))
		return false;
	sweep.cells = fmax(complexity.breaks < drawing->columns ? FEWEST_CELLS : 2,
			   ceil(2 * drawing->columns / (complexity.breaks + 2)));
	sweep.edge_samples =
		complexity.breaks < MOST_MARKS && signal->quantity == SHOW_VALUE ? EDGE_SAMPLES : 0;
	sweep.samples_lines = signal->mapping.round || signal->quantity == SHOW_SPEED ||
			      !mapping_is_affine(&signal->mapping);
	sketch->first = channel;
	sketch->end = count_channels(signal) > 1 ? channel + 1 : signal->type.width;
	signal_at(signal, window.start, sketch->before);
	while (sweep_next(&sweep))
		if (!draw_stretch(sketch, &sweep))
			return false;
	signal_at(signal, window.end, last);
	draw_boundary(sketch, window.end, last);
	mark_key(sketch, window.end);
	return !sweep.failed && draw_point(sketch, probe_at(window.end));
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

/* Guides stand at the ends of a range of 0..1, wherever they are mapped to; else at 0 and 1, if
 * near. */
static void draw_guides(const struct signal *signal, struct panel *panel)
{
	const struct mapping *mapping = &signal->mapping;
	struct bracket keys = signal->track->channels->key_range;
	bool maps_ends = keys.low == 0 && keys.high == 1 && signal->type.width == 1;

	for (int end = 0; end < 2; end++) {
		double y = mapping->scale *
			   (maps_ends ? (end ? mapping->to : mapping->from).components[0] : end);
		bool is_near = y >= panel->low && y <= panel->high &&
			       (!end || panel->high - panel->low < 10 * y);

		if (maps_ends || signal->type.kind == VALUE_COLOUR || is_near) {
			panel->guides[end] = isnan(panel->guides[end]) ? y : panel->guides[end];
			panel_include(panel, y);
		}
	}
}

static void add_traces(struct sketch *sketch, struct panel *panel, struct styling styling,
		       int component)
{
	const struct outline *outline = &sketch->outlines[component];
	struct value_type type = sketch->signal->type;
	const char *own = component_name(type, component);
	struct trace trace = {
		outline->line.count > 1 ? TRACE_LINE : TRACE_DATA,
		type.width == 1 ? styling.name :
		styling.name	? text_format(sketch->arena, "%s.%s", styling.name, own) :
				  own,
		type.kind == VALUE_COLOUR ? PEN_RED + component : styling.pen + component,
		styling.dashes,
		outline->line,
	};
	const struct dots *marks[] = { [TRACE_JUMPS] = &outline->jumps,
				       &outline->instants,
				       &outline->keys,
				       [TRACE_MARKER] = &outline->marker };

	panel_add_trace(sketch->arena, panel, trace);
	for (enum trace_style style = TRACE_JUMPS; style <= TRACE_MARKER; style++)
		if (marks[style] && (style == TRACE_JUMPS || marks[style]->count <= MOST_MARKS))
			panel_add_trace(sketch->arena, panel,
					(struct trace){ style, NULL, trace.pen, 0, *marks[style] });
}

bool drawing_add(struct drawing *drawing, struct panel *panel, const struct signal *signal,
		 struct styling styling)
{
	struct figure *figure = drawing->figure;
	const struct mapping *mapping = &signal->mapping;
	struct sketch sketch = { drawing, signal, figure->arena };

	sketch.visible = VISIBLE_JUMP * mapping_stretch(mapping) * track_spread(signal->track);
	if (signal->track->length > 0)
		sketch.visible /= pow(signal->track->length, signal->track->order);
	for (int i = 0; i < count_channels(signal); i++)
		if (!draw_channel(&sketch, i, (struct window){ figure->start, figure->end }))
			return false;
	draw_marker(&sketch, figure);
	for (int i = 0; i < signal->type.width; i++)
		add_traces(&sketch, panel, styling, i);
	if (signal->quantity == SHOW_VALUE) {
		draw_guides(signal, panel);
	} else {
		panel->guides[0] = 0;
		panel_include(panel, 0);
	}
	if (signal->type.kind == VALUE_COLOUR && signal->quantity == SHOW_VALUE &&
	    styling.has_strip)
		draw_strip(signal, figure, panel);
	return fmax(fmax(-panel->low, panel->high), fmax(-figure->start, figure->end)) <
		       FIGURE_REACH ||
	       error_usage(drawing->context, "the values or the times are too large to draw");
}
