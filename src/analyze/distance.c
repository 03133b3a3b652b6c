#include "analyze/distance.h"

static void note_point(struct gap *gap, const struct sweep *sweep, struct point point)
{
	gap->noise = fmax(gap->noise, sweep->noise);
	if (fabs(point.y) > gap->max + gap->noise)
		gap->t = point.t;
	gap->max = fmax(gap->max, fabs(point.y));
}

/*
 * The stretch's share of the mean square, by Simpson's rule on each cell, in units of `unit`
 * squared.
 */
static double mean_square(struct sweep *sweep, double unit)
{
	double integral = 0;

	for (const struct point *a = sweep->samples.items;
	     a + 1 < sweep->samples.items + sweep->samples.count; a++) {
		double left = a->y / unit,
		       middle = sweep_value(sweep, a->t + (a[1].t - a->t) / 2) / unit,
		       right = a[1].y / unit;

		integral += (a[1].t - a->t) / (sweep->window.end - sweep->window.start) *
			    (left * left + 4 * middle * middle + right * right) / 6;
	}
	return integral;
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

		if (window.start == window.end) {
			double y = sweep_instant(&sweep, window.start);

			note_point(gap, &sweep, (struct point){ window.start, y });
			gap->rms = hypot(gap->rms, y / sqrt(width));
		}
		while (sweep_next(&sweep)) {
			for (size_t i = 0; i < sweep.turns.count; i++)
				note_point(gap, &sweep, sweep.turns.items[i]);
			if (gap->max > 0)
				gap->rms = hypot(
					gap->rms,
					gap->max * sqrt(mean_square(&sweep, gap->max) / width));
		}
		if (sweep.failed)
			return false;
	}
	return true;
}

bool gap_between(struct context *context, const struct track *a, const struct track *b,
		 struct window window, struct gap *gap)
{
	return gap_of_sum(context, (struct sum){ { a, b }, { 1, -1 } }, window, gap);
}
