#include "analyze/distance.h"

enum { SHORT_EDGE_SAMPLES = 6 };

static void note_point(struct gap *gap, const struct sweep *sweep, struct point point)
{
	gap->noise = fmax(gap->noise, sweep->noise);
	if (fabs(point.y) > gap->max + gap->noise)
		gap->t = point.t;
	gap->max = fmax(gap->max, fabs(point.y));
}

/*
 * Returns the current stretch's part of the mean square, by Simpson's rule on each cell. The values
 * are divided by `unit` first, so that their squares cannot overflow.
 */
static double mean_square(struct sweep *sweep, double unit)
{
	double integral = 0;

	for (size_t i = 1; i < sweep->samples.count; i++) {
		struct point a = sweep->samples.items[i - 1], b = sweep->samples.items[i];
		double left = a.y / unit, right = b.y / unit;
		double middle = sweep_value(sweep, a.t + (b.t - a.t) / 2) / unit;
		double fraction = (b.t - a.t) / (sweep->window.end - sweep->window.start);

		integral += fraction * (left * left + 4 * middle * middle + right * right) / 6;
	}
	return integral;
}

/* Sweeps one of `width` components, and adds what it finds to the gap. */
static bool add_component(struct sweep *sweep, int width, bool has_rms, struct gap *gap)
{
	if (sweep->window.start == sweep->window.end) {
		struct point only = { sweep->window.start,
				      sweep_instant(sweep, sweep->window.start) };

		note_point(gap, sweep, only);
		gap->rms = hypot(gap->rms, only.y / sqrt(width));
	}
	while (sweep_next(sweep)) {
		FOR_EACH(const struct point, turn, sweep->turns)
			note_point(gap, sweep, *turn);
		if (gap->max > 0 && has_rms)
			gap->rms = hypot(gap->rms,
					 gap->max * sqrt(mean_square(sweep, gap->max) / width));
	}
	return sweep_finish(sweep);
}

bool gap_of_sum(struct context *context, struct sum sum, struct window window, struct gap *gap)
{
	int width = sum.tracks[0]->type.width;

	*gap = (struct gap){ .t = window.start };
	for (int component = 0; component < width; component++) {
		struct track parts[2];
		struct sum scalar = sum;

		for (int i = 0; i < 2 && sum.tracks[i]; i++) {
			parts[i] = track_component(sum.tracks[i], component);
			scalar.tracks[i] = &parts[i];
		}

		struct sweep sweep = sweep_new(context, scalar, window);

		if (!add_component(&sweep, width, true, gap))
			return false;
	}
	return true;
}

bool gap_of_short_sum(struct context *context, struct sum sum, struct window window, int steps,
		      struct gap *gap)
{
	struct sweep sweep = sweep_new(context, sum, window);

	*gap = (struct gap){ .t = window.start };
	sweep.cells = fmin(sweep.cells, steps);
	sweep.edge_samples =
		sweep.edge_samples < SHORT_EDGE_SAMPLES ? sweep.edge_samples : SHORT_EDGE_SAMPLES;
	return add_component(&sweep, 1, false, gap);
}

bool gap_between(struct context *context, const struct track *a, const struct track *b,
		 struct window window, struct gap *gap)
{
	return gap_of_sum(context, (struct sum){ { a, b }, { 1, -1 } }, window, gap);
}
