#include "fit/measurements.h"

#include <stdlib.h>

#include "base/number.h"

/* Start, duration, from and to take four, and it takes more to tell curves apart. */
enum { FEWEST_ROWS = 6, NOISE_SAMPLES = 4096 };

static int compare_points(const void *left, const void *right)
{
	const struct point *a = left, *b = right;

	return a->t != b->t ? (a->t > b->t) - (a->t < b->t) : (a->y > b->y) - (a->y < b->y);
}

/*
 * From the median distance of a value to the line through its neighbours, which for pure noise is
 * 0.826 deviations.
 */
static double estimate_noise(const struct data *data)
{
	size_t stride = 1 + data->count / NOISE_SAMPLES;
	const double *t = data->times, *y = data->values;
	double distances[NOISE_SAMPLES];
	size_t count = 0;

	for (size_t i = 1; i + 1 < data->count; i += stride) {
		double share =
			t[i + 1] > t[i - 1] ? (t[i] - t[i - 1]) / (t[i + 1] - t[i - 1]) : 0.5;

		distances[count++] = fabs(y[i] - value_between(y[i - 1], y[i + 1], share));
	}
	if (!count)
		return 0;
	qsort(distances, count, sizeof *distances, number_compare);
	return distances[count / 2] / 0.826;
}

static struct window find_motion(const struct data *data, double noise)
{
	double threshold = number_clamp(7 * noise, 0.01, 0.25);
	size_t first = 0, last = data->count - 1;

	while (first + 1 < data->count &&
	       fabs(data->values[first + 1] - data->values[0]) < threshold)
		first++;
	while (last > 0 && fabs(data->values[last - 1] - data->values[data->count - 1]) < threshold)
		last--;
	return data->times[first] < data->times[last] ?
		       (struct window){ data->times[first], data->times[last] } :
		       (struct window){ 0, 1 };
}

bool measurements_prepare(struct context *context, struct points rows,
			  struct measurements *measurements)
{
	double low = INFINITY, high = -INFINITY;
	size_t distinct = 0;
	bool sorted = true;

	for (size_t i = 1; i < rows.count; i++)
		sorted = sorted && rows.items[i - 1].t < rows.items[i].t;
	if (!sorted)
		qsort(rows.items, rows.count, sizeof *rows.items, compare_points);
	for (size_t i = 0; i < rows.count; i++) {
		distinct += i == 0 || rows.items[i].t > rows.items[i - 1].t;
		low = fmin(low, rows.items[i].y);
		high = fmax(high, rows.items[i].y);
	}
	if (distinct < FEWEST_ROWS)
		return error_usage(
			context,
			"too few rows: a fit needs %d at different times, and the table has %zu",
			FEWEST_ROWS, distinct);
	if (low == high)
		return error_usage(context, "the values never change: every row has %.9g", low);

	struct data *data = &measurements->all;

	*measurements =
		(struct measurements){ .origin = { rows.items[0].t, low }, .range = high - low };
	*data = (struct data){ ARENA_NEW(context->arena, double, rows.count),
			       ARENA_NEW(context->arena, double, rows.count), rows.count,
			       rows.items[rows.count - 1].t - rows.items[0].t };
	if (data->seconds > 1e100 || data->seconds < 1e-100 || measurements->range > 1e100)
		return error_usage(
			context,
			"the range of the times or values is beyond the limit of 1e-100 to 1e100");
	for (size_t i = 0; i < rows.count; i++) {
		data->times[i] = (rows.items[i].t - rows.items[0].t) / data->seconds;
		data->values[i] = (rows.items[i].y - low) / measurements->range;
	}
	measurements->noise = estimate_noise(data);
	data->motion = find_motion(data, measurements->noise);
	data->briefest =
		0.999 * fmin(data->motion.end - data->motion.start, 1 / ((double)rows.count - 1));
	return true;
}

struct data data_thin(struct arena *arena, const struct data *data, size_t most)
{
	if (data->count <= most)
		return *data;

	double margin = (data->motion.end - data->motion.start) / 2;
	struct window near = { data->motion.start - margin, data->motion.end + margin };
	struct data thin = *data;
	size_t near_count = 0;

	for (size_t i = 0; i < data->count; i++)
		near_count += data->times[i] >= near.start && data->times[i] <= near.end;

	size_t near_stride = 1 + near_count / most, far_stride = 1 + 4 * data->count / most;

	thin.times = ARENA_NEW(arena, double, 2 * most);
	thin.values = ARENA_NEW(arena, double, 2 * most);
	thin.count = 0;
	for (size_t i = 0; i < data->count; i++) {
		bool is_near = data->times[i] >= near.start && data->times[i] <= near.end;

		if (i % (is_near ? near_stride : far_stride) == 0 || i + 1 == data->count) {
			thin.times[thin.count] = data->times[i];
			thin.values[thin.count++] = data->values[i];
		}
	}
	return thin;
}
