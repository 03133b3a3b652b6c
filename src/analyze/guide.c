/*
 * Follows a curve with a polyline. It adds points where the curve bends, and drops each point that
 * the line between its neighbours passes closely enough.
 */
#include "analyze/trace.h"
#include "base/limits.h"
#include "base/number.h"

enum { FIRST_CELLS = 32, MOST_POINTS = 4 * LIMIT_KEYS };

/* A boundary may move this far to get a shorter number, and still coincide with the curve's own. */
#define LEEWAY (TIME_SLACK / 5)

struct tracer {
	struct sweep sweep;
	double error; /* half of the bound, since sampling and dropping may each use that much */
	struct points *guide;
	struct funnel funnel; /* it starts at the last point but one */
	bool is_constant;     /* the current stretch is constant */
	bool keeps_last;      /* the last point is an end of a constant stretch */
	bool is_over_limit;   /* the points are too many, or are sure to become so */
};

/* Whether the line from the last point but one may run straight on to a new point. */
static bool can_drop_last(struct tracer *tracer, struct point point)
{
	const struct points *guide = tracer->guide;
	const struct point *last = &guide->items[guide->count - 1];

	if (guide->count < 2 || last[-1].t >= last->t)
		return false;

	bool prolongs_hold = tracer->is_constant && last[-1].y == last->y && point.y == last->y;

	if (tracer->keeps_last && !prolongs_hold)
		return false;
	return funnel_narrow(&tracer->funnel, *last, tracer->error) &&
	       funnel_admits(&tracer->funnel, point);
}

/* Adds a point. It replaces the point before if the polyline does not need that one. */
static void add(struct tracer *tracer, struct point point)
{
	struct points *guide = tracer->guide;
	struct point *last = &guide->items[guide->count - 1];
	bool is_same_time = point.t <= last->t;
	bool follows_jump = guide->count > 1 && last[-1].t == last->t;

	point.t = fmax(point.t, last->t);
	if (is_same_time ? follows_jump : can_drop_last(tracer, point)) {
		*last = point;
	} else if (is_same_time && fabs(point.y - last->y) <= tracer->sweep.noise) {
		if (tracer->is_constant)
			last->y = point.y;
	} else {
		tracer->funnel = funnel_new(*last);
		tracer->keeps_last = false;
		ARENA_APPEND(tracer->sweep.context->arena, guide, point);
		tracer->is_over_limit |= guide->count > MOST_POINTS;
	}
}

/*
 * Adds the points that it takes to follow the curve between two of its points. LEEWAY bounds the
 * depth of the recursion at 42.
 */
static void subdivide(struct tracer *tracer, struct point a, struct point b)
{
	struct sweep *sweep = &tracer->sweep;
	struct point middle = { a.t + (b.t - a.t) / 2 };

	tracer->is_over_limit |= sweep->evaluations > LIMIT_EVALUATIONS;
	if (b.t - a.t < 2 * LEEWAY || tracer->is_over_limit)
		return;
	middle.y = sweep_value(sweep, middle.t);

	double deviation = fabs(middle.y - (a.y / 2 + b.y / 2));

	if (deviation <= tracer->error + sweep->noise)
		return;
	tracer->is_over_limit = chord_needs_more(deviation / tracer->error, MOST_POINTS);
	subdivide(tracer, a, middle);
	add(tracer, middle);
	subdivide(tracer, middle, b);
}

static struct point with_short_time(struct point point)
{
	return (struct point){ number_simplest(point.t - LEEWAY, point.t + LEEWAY), point.y };
}

static void trace_stretch(struct tracer *tracer)
{
	const struct point *samples = tracer->sweep.samples.items;
	size_t last = tracer->sweep.samples.count - 1;

	tracer->is_constant = true;
	for (size_t i = 1; i <= last; i++)
		tracer->is_constant = tracer->is_constant && samples[i].y == samples->y;
	add(tracer, with_short_time(samples[0]));
	tracer->keeps_last |= tracer->is_constant;
	for (size_t i = 1; i < last && !tracer->is_constant; i++) {
		subdivide(tracer, samples[i - 1], samples[i]);
		add(tracer, samples[i]);
	}
	if (last > 0)
		subdivide(tracer, samples[last - 1], samples[last]);
	add(tracer, with_short_time(samples[last]));
	tracer->keeps_last |= tracer->is_constant;
}

bool guide_trace(struct context *context, struct sum sum, double error, struct points *guide)
{
	struct tracer tracer = { sweep_new(context, sum, WHOLE_PASS), error / 2, guide };
	struct sweep *sweep = &tracer.sweep;

	sweep->cells = fmin(sweep->cells, FIRST_CELLS);
	sweep->edge_samples /= 2;
	guide->count = 0;
	ARENA_APPEND(context->arena, guide, ((struct point){ 0, sweep_instant(sweep, 0) }));
	while (!tracer.is_over_limit && sweep_next(sweep))
		trace_stretch(&tracer);

	struct point end = { 1, sweep_instant(sweep, 1) };

	add(&tracer, end);
	guide->items[guide->count - 1] = end;
	if (tracer.is_over_limit)
		sweep->failed = !error_usage(
			context,
			"following the curve this closely would pass the limit of %d stops",
			LIMIT_KEYS);
	return sweep_finish(sweep);
}
