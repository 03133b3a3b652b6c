/* Checks a user's rows, and trims and scales them for a search. */
#include <stdlib.h>

#include "fit/stages.h"

/*
 * Four rows only determine the start, the duration, `from` and `to`. It takes more to pick a curve.
 */
enum { FEWEST_ROWS = 6 };

enum { IDLE_ROWS_KEPT = 4 }; /* on each side, if there are so many */

#define WIDEST_RANGE 1e100

#define NEARLY 0.999 /* leaves room for rounding */

/* Rounding to a step is like noise with this deviation, in steps: the root of 1/12. */
#define ROUNDING_NOISE 0.289

static int compare_points(const void *left, const void *right)
{
	const struct point *a = left, *b = right;

	return a->t != b->t ? number_compare(&a->t, &b->t) : number_compare(&a->y, &b->y);
}

bool measurements_check(struct context *context, struct points rows)
{
	size_t distinct = 0;
	bool sorted = true;

	for (size_t i = 1; i < rows.count; i++)
		sorted = sorted && rows.items[i - 1].t < rows.items[i].t;
	if (!sorted)
		qsort(rows.items, rows.count, sizeof *rows.items, compare_points);
	for (size_t i = 0; i < rows.count; i++)
		distinct += i == 0 || rows.items[i].t > rows.items[i - 1].t;
	if (distinct < FEWEST_ROWS)
		return error_usage(
			context,
			"too few rows: a fit needs %d at different times, and the table has %zu",
			FEWEST_ROWS, distinct);

	double range = rows_resolution(rows).range;
	double seconds = rows.items[rows.count - 1].t - rows.items[0].t;

	if (range == 0)
		return error_usage(context, "the values never change: every row has %.9g",
				   rows.items->y);
	if (!(seconds <= WIDEST_RANGE && seconds >= 1 / WIDEST_RANGE && range <= WIDEST_RANGE))
		return error_usage(context, "the range of the times or of the values is outside "
					    "the limits of 1e-100 and 1e100");
	return true;
}

/* Long rests would outweigh the motion, so each is cut down to half of the motion's length. */
static struct points trim(struct points rows, struct extent motion)
{
	double start = rows.items[motion.first].t, end = rows.items[motion.last].t;
	double margin = (end - start) / 2;
	size_t first = motion.first, last = motion.last;

	while (first > 0 &&
	       (first + IDLE_ROWS_KEPT > motion.first || rows.items[first - 1].t >= start - margin))
		first--;
	while (last + 1 < rows.count &&
	       (last < motion.last + IDLE_ROWS_KEPT || rows.items[last + 1].t <= end + margin))
		last++;
	return (struct points){ rows.items + first, last - first + 1 };
}

/* Every curve fits a row that repeats the value at an end exactly, so it is no evidence. */
static double count_evidence(const struct data *data)
{
	size_t first = 0, last = data->count - 1;

	while (first < last && data->values[first + 1] == data->values[0])
		first++;
	while (last > first && data->values[last - 1] == data->values[data->count - 1])
		last--;
	return fmin((double)(last - first + 1 + IDLE_ROWS_KEPT), (double)data->count);
}

static double scaled_time(const struct data *data, struct point row)
{
	return (row.t - data->origin.t) / data->seconds;
}

struct data measurements_prepare(struct arena *arena, struct points rows, double least_error)
{
	struct resolution resolution = rows_resolution(rows);
	struct extent motion = rows_motion(rows, resolution);
	struct points kept = trim(rows, motion);
	size_t after = rows.count - 1 - motion.last, long_rest = (motion.last - motion.first) / 2;
	double rounding = fmax(ROUNDING_NOISE * resolution.step, M_SQRT2 * least_error);
	struct data data = {
		.times = ARENA_NEW(arena, double, kept.count + 2),
		.values = ARENA_NEW(arena, double, kept.count + 2),
		.origin = *kept.items,
		.seconds = kept.items[kept.count - 1].t - kept.items->t,
		.range = resolution.range,
		.noise = fmax(rows_resolution(kept).noise, rounding) / resolution.range,
		.rounding = rounding / resolution.range,
		.rests_at_both_ends = motion.first > long_rest && after > long_rest,
		.ends_moving = after == 0,
	};

	/* The outermost rows stay too, so that no curve can move unseen during a trimmed rest. */
	FOR_EACH(const struct point, row, rows) {
		bool is_outermost = row == rows.items || row == rows.items + rows.count - 1;

		if (is_outermost || (row >= kept.items && row < kept.items + kept.count)) {
			data.times[data.count] = scaled_time(&data, *row);
			data.values[data.count++] = (row->y - data.origin.y) / data.range;
		}
	}
	data.evidence = count_evidence(&data);
	data.motion.start = scaled_time(&data, rows.items[motion.first]);
	data.motion.end = scaled_time(&data, rows.items[motion.last]);
	data.room = (struct window){ data.times[0], data.times[data.count - 1] };
	data.shortest_ease =
		NEARLY * fmin(data.motion.end - data.motion.start, 1 / ((double)kept.count - 1));
	return data;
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
			thin.values[thin.count] = data->values[i];
			thin.count++;
		}
	}
	thin.evidence = count_evidence(&thin);
	return thin;
}
