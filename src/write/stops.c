#include "write/stops.h"

#include "base/limits.h"
#include "curve/polyline.h"

/* An error below this fraction of the range of values would need too many stops to be useful. */
#define FINEST_ERROR 1e-9

/* Rounding limits the error to this fraction of the values' size, or at least of SMALLEST_SIZE. */
#define ROUNDING_ERROR 1e-13
#define SMALLEST_SIZE 1e-3

/* Beyond this, slopes between stops could overflow. */
#define LARGEST_VALUE 1e100

enum { ATTEMPTS = 3, STOP_BYTES = 4, LARGE_GUIDE = 8000 };

struct approximation approximation_new(const struct export *export, int component)
{
	struct value_source source = export_source(export, component);
	struct track channel = track_component(export->track, source.channel);

	return (struct approximation){
		.export = export,
		.pass = track_one_pass(&channel, 1),
		.from = source.from,
		.to = source.to,
		.bound = export_bound(export, source.channel),
		.shortest_hold = track_is_still(export->track) ? INFINITY : SHORTEST_HOLD,
		.line = text_new(export->context->arena),
	};
}

static struct sum mapped_sum(const struct approximation *approximation)
{
	return (struct sum){ { &approximation->pass },
			     { approximation->to - approximation->from },
			     approximation->from };
}

/* Returns the factor that turns a distance in the track's values into one in the written values. */
static double gain_of(const struct approximation *approximation)
{
	return approximation->to == approximation->from ?
		       1 :
		       fabs(approximation->to - approximation->from);
}

static bool measure(struct approximation *approximation, const struct track *result)
{
	struct context *context = approximation->export->context;
	struct sum sum = mapped_sum(approximation);
	struct window whole = { 0, 1 };

	sum.tracks[1] = result;
	sum.weights[1] = -1;
	if (!gap_of_sum(context, sum, whole, &approximation->gap))
		return false;
	approximation->gap.max /= gain_of(approximation);
	approximation->gap.noise /= gain_of(approximation);
	return true;
}

bool approximation_measure(struct approximation *approximation, const struct curve *result)
{
	struct track track = track_from_curve(approximation->line.arena, result, 1);

	return measure(approximation, &track);
}

/*
 * The stops are chosen to follow a guide, which is a fine polyline through the track. The guide
 * uses up a small fraction of the allowed error, or a larger one if it would have many points.
 */
static bool make_draft(struct approximation *approximation, double error, struct draft *draft)
{
	static const double fractions[] = { 1. / 12, 1. / 128 };
	struct context *context = approximation->export->context;
	struct simplification *task = &draft->task;

	*task = (struct simplification){ .shortest_hold = approximation->shortest_hold,
					 .stop_bytes = STOP_BYTES };
	for (size_t i = 0; i < COUNT_OF(fractions) && task->guide.count < LARGE_GUIDE / 4; i++) {
		if (!guide_trace(context, mapped_sum(approximation), error * fractions[i],
				 &task->guide))
			return false;
		task->error = error * (1 - 1.2 * fractions[i]);
	}
	draft->stops = simplify_freely(context->arena, task);
	if (draft->stops.count < 2)
		draft->stops = task->guide;
	if (draft->stops.count > LIMIT_KEYS)
		return error_usage(context, "the result would be over the limit of %d stops",
				   LIMIT_KEYS);
	FOR_EACH(struct point, stop, draft->stops)
		stop->t = number_to_places(stop->t, TIME_PLACES);
	/* Of two stops at 0 the later would win, so a tiny delay keeps the first value exact. */
	if (draft->stops.items[1].t == 0)
		draft->stops.items[1].t = TIME_SLACK / 10;
	return true;
}

bool approximate_by_stops(struct approximation *approximation, draft_writer *write)
{
	struct bracket range = approximation->pass.channels->range;
	double size = fmax(fmax(fabs(range.low), fabs(range.high)), SMALLEST_SIZE);
	double finest = fmax(FINEST_ERROR * (range.high - range.low), ROUNDING_ERROR * size);
	double error = number_clamp(approximation->bound, finest, LARGEST_VALUE);
	double gain = gain_of(approximation);
	struct gap best = { .max = INFINITY };

	if (!(fabs(approximation->from) + size * gain < LARGEST_VALUE) || gain < FINEST_ERROR)
		return error_usage(approximation->export->context,
				   "the values are too large, or too close together, to export");
	for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
		struct draft draft;

		if (!make_draft(approximation, error * gain, &draft))
			return false;
		text_cut(&approximation->line, 0);

		struct track result = write(approximation, &draft);

		if (!measure(approximation, &result))
			return false;
		best = approximation->gap.max < best.max ? approximation->gap : best;
		if (!gap_exceeds(&approximation->gap, approximation->bound) || error <= finest)
			break;
		error *= 0.8;
	}
	approximation->gap = best;
	return true;
}

bool export_by_stops(struct export *export, draft_writer *write)
{
	for (int i = 0; i < export_type(export).width; i++) {
		struct approximation approximation = approximation_new(export, i);

		if (!approximate_by_stops(&approximation, write))
			return false;
		text_print(&export->text, "%s%s", i ? "\n" : "", approximation.line.bytes);
		export_include_gap(export, approximation.gap, approximation.bound);
	}
	return true;
}

struct track track_from_stops(struct arena *arena, struct points stops)
{
	return track_from_curve(arena, curve_polyline(arena, stops), 1);
}
