/* Samples a track at times that are short decimals, and marks the samples that must be keys. */
#include <string.h>

#include "analyze/trace.h"
#include "base/number.h"

enum { MOST_SAMPLES = 10000000, CELLS_IN_A_PASS = 512, DEEPEST = 36 };

/* The curve may leave the line between two samples by this fraction of the bound. */
#define CHORD_FRACTION (1.0 / 64)

/* A corner is too sharp to round off if the pieces beside it diverge by this many bounds. */
#define SHARP_CORNER 8

/*
 * In a track of many pieces, a hold gets keys only if it lasts this fraction of the pass, because
 * rounded rows stand still for a while by chance.
 */
#define LONG_HOLD 0.1
enum { FEW_PIECES = 16 };

struct tracer {
	struct sweep sweep;
	struct arena *arena;
	struct trace *trace;
	const double *bounds;
	bool is_over_limit; /* the samples are too many, or are sure to become so */
};

static void values_at(const struct tracer *tracer, double t, double *values)
{
	for (int i = 0; i < tracer->trace->width; i++)
		values[i] = piece_value(&tracer->sweep.pieces[i], t);
}

static void add_sample(struct tracer *tracer, struct sample sample, const double *values)
{
	struct trace *trace = tracer->trace;
	size_t width = (size_t)trace->width;

	ARENA_APPEND(tracer->arena, trace, sample);
	tracer->is_over_limit |= trace->count >= MOST_SAMPLES;
	trace->values =
		arena_reserve(tracer->arena, trace->values, trace->count * width, sizeof *values);
	memcpy(trace->values + (trace->count - 1) * width, values, width * sizeof *values);
}

/* Returns the largest difference between two values in any component, divided by its bound. */
static double distance_in_bounds(const struct tracer *tracer, const double *a, const double *b)
{
	double farthest = 0;

	for (int i = 0; i < tracer->trace->width; i++)
		farthest = fmax(farthest, fabs(a[i] - b[i]) / tracer->bounds[i]);
	return farthest;
}

/* Adds a sample, and first any that the curve needs before it. Their times are short decimals. */
static void subdivide(struct tracer *tracer, double t, const double *values, int depth)
{
	struct trace *trace = tracer->trace;
	const double *before = trace_values(trace, trace->count - 1);
	double from = trace->items[trace->count - 1].t, middle[MOST_COMPONENTS],
	       chord[MOST_COMPONENTS];
	double between = number_simplest(value_between(from, t, 0.4), value_between(from, t, 0.6));

	values_at(tracer, between, middle);
	for (int i = 0; i < trace->width; i++)
		chord[i] = value_between(before[i], values[i], (between - from) / (t - from));

	double deviation = distance_in_bounds(tracer, middle, chord) / CHORD_FRACTION;
	bool is_divisible = from < between && between < t;

	tracer->is_over_limit |= is_divisible && chord_needs_more(deviation, MOST_SAMPLES);
	if (depth < DEEPEST && is_divisible && !tracer->is_over_limit && deviation > 1) {
		subdivide(tracer, between, middle, depth + 1);
		subdivide(tracer, t, values, depth + 1);
	} else {
		add_sample(tracer, (struct sample){ t, 1 }, values);
	}
}

/* Whether a stretch bends so far that it is sure to need too many samples. */
static bool needs_too_many(const struct tracer *tracer, double from, double to)
{
	enum { PARTS = 4 };
	double before[MOST_COMPONENTS], middle[MOST_COMPONENTS], chord[MOST_COMPONENTS], lines = 0;

	for (int part = 0; part < PARTS; part++) {
		values_at(tracer, value_between(from, to, (double)part / PARTS), before);
		values_at(tracer, value_between(from, to, (part + 0.5) / PARTS), middle);
		values_at(tracer, value_between(from, to, (part + 1.0) / PARTS), chord);
		for (int i = 0; i < tracer->trace->width; i++)
			chord[i] = (before[i] + chord[i]) / 2;
		lines += sqrt(distance_in_bounds(tracer, middle, chord) / CHORD_FRACTION);
	}
	return chord_needs_more(lines * lines, MOST_SAMPLES);
}

/* Samples the sweep's current stretch in even cells, and more closely where it bends. */
static void add_stretch(struct tracer *tracer, double density)
{
	const struct sweep *sweep = &tracer->sweep;
	struct trace *trace = tracer->trace;
	double from = trace->items[trace->count - 1].t, values[MOST_COMPONENTS];
	double to = sweep->is_last ? sweep->window.end : sweep->to;
	bool is_curved = sweep_is_curved(sweep);
	double cells = density * fmax(CELLS_IN_A_PASS * (to - from) / sweep->window.end, 2);

	cells = fmax(cells, CELLS_PER_WAVE * sweep_count_waves(sweep));
	/* Short stretches skip this estimate, for speed. */
	tracer->is_over_limit |=
		is_curved && cells >= CELLS_IN_A_PASS / 8.0 && needs_too_many(tracer, from, to);
	cells = ceil(number_clamp(cells, is_curved ? 4 : 2, MOST_SAMPLES));
	for (int cell = 1; cell <= cells && !tracer->is_over_limit; cell++) {
		double t = value_between(from, to, cell / cells), leeway = (to - from) / cells / 4;

		if (cell < cells && is_curved)
			t = number_simplest(t - leeway, t + leeway);
		values_at(tracer, t, values);
		if (is_curved)
			subdivide(tracer, t, values, 0);
		else
			add_sample(tracer, (struct sample){ t, 1, .is_within_line = cell < cells },
				   values);
	}
	trace->items[trace->count - 1].is_seam = true;
}

/*
 * Adds the values just after a seam. A jump within the bound is not kept: the one sample at the
 * seam moves this fraction of the way across it.
 */
static void cross_seam(struct tracer *tracer, const double *after, double fraction)
{
	struct trace *trace = tracer->trace;
	struct sample *last = &trace->items[trace->count - 1];
	double *before = trace->values + (trace->count - 1) * (size_t)trace->width;
	double jump = distance_in_bounds(tracer, before, after);

	if (jump > 1) {
		last->needs_key = true;
		add_sample(tracer, *last, after);
		return;
	}
	last->allowance = 1 - jump / 2;
	for (int i = 0; i < trace->width; i++)
		before[i] = value_between(before[i], after[i], fraction);
}

static double slope_after(const struct trace *trace, size_t index, int component)
{
	return (trace_values(trace, index + 1)[component] - trace_values(trace, index)[component]) /
	       (trace->items[index + 1].t - trace->items[index].t);
}

static size_t next_seam(const struct trace *trace, size_t index)
{
	while (++index < trace->count - 1 && !trace->items[index].is_seam)
		continue;
	return index;
}

/* Whether a seam bends by much more than the curve does at the samples beside it. */
static bool is_corner(const struct tracer *tracer, size_t before, size_t seam)
{
	const struct trace *trace = tracer->trace;
	const struct sample *samples = trace->items;
	double shorter_piece = fmin(samples[seam].t - samples[before].t,
				    samples[next_seam(trace, seam)].t - samples[seam].t);

	for (int i = 0; i < trace->width; i++) {
		double slopes[4];

		for (size_t j = 0; j < 4; j++)
			slopes[j] = slope_after(trace, seam - 2 + j, i);

		double bend = fabs(slopes[2] - slopes[1]);
		double bends_beside = fabs(slopes[1] - slopes[0]) + fabs(slopes[3] - slopes[2]);

		if ((bend - 2 * bends_beside) * shorter_piece > SHARP_CORNER * tracer->bounds[i])
			return true;
	}
	return false;
}

static void mark_corners(const struct tracer *tracer)
{
	struct trace *trace = tracer->trace;

	for (size_t before = 0, seam; (seam = next_seam(trace, before)) < trace->count - 1;
	     before = seam)
		if (!trace->items[seam].needs_key &&
		    trace->items[seam].allowance > 1 - CHORD_FRACTION &&
		    is_corner(tracer, before, seam))
			trace->items[seam].needs_key = true;
}

/* Marks both ends of each run of constant pieces that lasts longer than `shortest`. */
static void mark_holds(const struct tracer *tracer, double shortest)
{
	struct trace *trace = tracer->trace;

	for (size_t first = 0; first + 1 < trace->count;) {
		size_t last = first;

		for (size_t i = first + 1;
		     i < trace->count && !distance_in_bounds(tracer, trace_values(trace, first),
							     trace_values(trace, i));
		     i++)
			last = trace->items[i].is_seam ? i : last;
		if (trace->items[last].t - trace->items[first].t > shortest)
			trace->items[first].needs_key = trace->items[last].needs_key = true;
		first = last > first ? last : next_seam(trace, first);
	}
}

bool trace_track(struct context *context, const struct track *pass, const double *bounds,
		 double density, struct trace *trace)
{
	double length = pass->length, values[MOST_COMPONENTS];
	struct tracer tracer = { sweep_new(context, length_of(pass), (struct window){ 0, length }),
				 context->arena, trace, bounds };
	struct sweep *sweep = &tracer.sweep;

	*trace = (struct trace){ .width = pass->type.width };
	track_probe(pass, probe_at(0), values);
	add_sample(&tracer, (struct sample){ 0, 1, .is_seam = true, .needs_key = true }, values);
	while (!tracer.is_over_limit && sweep_advance(sweep)) {
		values_at(&tracer, sweep->from, values);
		cross_seam(&tracer, values, sweep->stretches > 1 ? 0.5 : 0);
		add_stretch(&tracer, density);
	}
	if (!sweep_finish(sweep))
		return false;
	if (tracer.is_over_limit)
		return error_usage(context,
				   "following the curve within this error bound would pass the "
				   "limit of %d samples",
				   MOST_SAMPLES);
	track_probe(pass, probe_at(length), values);
	cross_seam(&tracer, values, 1);
	trace->items[trace->count - 1].needs_key = true;
	for (size_t i = 0; i < trace->count * (size_t)trace->width; i++)
		if (!(fabs(trace->values[i]) < 1e100))
			return error_usage(
				context,
				"the curve is not finite, or too large, at or beside t = %.9g",
				trace->items[i / (size_t)trace->width].t);
	mark_corners(&tracer);
	if (!track_is_still(pass))
		mark_holds(&tracer, sweep->stretches <= FEW_PIECES ? 0 : LONG_HOLD * length);
	return true;
}
