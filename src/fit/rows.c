/* Estimates the noise, the outliers and the extent of the motion in rows that are in order. */
#include "fit/stages.h"

enum {
	NOISE_SAMPLES = 4096,
	NEIGHBOURS = 6,	       /* a row is compared with this many others */
	FEWEST_JUDGED = 16,    /* with fewer rows, any one may be a feature of the curve */
	ROWS_PER_OUTLIER = 25, /* if outliers are commoner, they are part of the motion */
};

/*
 * In pure noise, the median distance of a value from the line through its neighbours is this many
 * standard deviations.
 */
#define MEDIAN_DISTANCE 0.826

/*
 * These are fractions of the range. A change under the first is not yet motion, one over the second
 * is never noise, and no step of rounding is over the third.
 */
#define LEAST_MOTION 0.01
#define MOST_NOISE 0.25
#define LARGEST_STEP 0.04

/* An outlier is this many times farther off than noise and the bends around it explain. */
#define OUTLIER_RATIO 5

static double estimate_noise(struct points rows)
{
	double distances[NOISE_SAMPLES];
	size_t count = 0;

	for (size_t i = 1; i + 1 < rows.count; i += 1 + rows.count / NOISE_SAMPLES) {
		const struct point *row = &rows.items[i];
		double along =
			row[1].t > row[-1].t ? (row->t - row[-1].t) / (row[1].t - row[-1].t) : 0.5;

		distances[count++] = fabs(row->y - value_between(row[-1].y, row[1].y, along));
	}
	return count ? number_median(distances, count) / MEDIAN_DISTANCE : 0;
}

/* Returns the largest power of ten, up to 1, that all the values are multiples of; or 0. */
static double find_rounding_step(struct points rows)
{
	enum { MOST_PLACES = 6 };
	int places = 0;

	FOR_EACH(const struct point, row, rows)
		while (places <= MOST_PLACES && number_to_places(row->y, places) != row->y)
			places++;
	return places <= MOST_PLACES ? 1 / powers_of_ten[places] : 0;
}

struct resolution rows_resolution(struct points rows)
{
	double low = INFINITY, high = -INFINITY;

	FOR_EACH(const struct point, row, rows) {
		low = row->y < low ? row->y : low;
		high = row->y > high ? row->y : high;
	}
	return (struct resolution){ high - low, estimate_noise(rows),
				    fmin(find_rounding_step(rows), LARGEST_STEP * (high - low)) };
}

/* Returns a row's distance from the cubic through four others, by Lagrange's formula. */
static double distance_from_cubic(struct point row, const struct point *through)
{
	double y = 0;

	for (int i = 0; i < 4; i++) {
		double term = through[i].y;

		for (int j = 0; j < 4; j++)
			term *= i == j ? 1 : (row.t - through[j].t) / (through[i].t - through[j].t);
		y += term;
	}
	return fabs(row.y - y);
}

/* This says how far a row is from what its neighbours predict, and how far they disagree. */
struct deviation {
	double own, neighbours;
};

/*
 * Predicts a row from the cubic through its four nearest neighbours. At a corner or a jump, the two
 * outer neighbours miss that cubic too, which clears the row.
 */
static struct deviation deviation_from_cubic(struct point row, const struct point *others)
{
	const struct point *inner = others + 1;
	double before = distance_from_cubic(others[0], inner);
	double after = distance_from_cubic(others[NEIGHBOURS - 1], inner);

	return (struct deviation){ distance_from_cubic(row, inner), fmax(before, after) / 2 };
}

/*
 * A row near an end has too few neighbours on one side for a cubic. It is an outlier only if its
 * neighbours are idle.
 */
static struct deviation deviation_from_level(struct point row, const struct point *others)
{
	struct deviation deviation = { INFINITY, 0 };

	for (size_t i = 0; i < NEIGHBOURS; i++) {
		deviation.own = fmin(deviation.own, fabs(row.y - others[i].y));
		deviation.neighbours =
			fmax(deviation.neighbours, 2 * fabs(others[i].y - others[0].y));
	}
	return deviation;
}

static bool is_outlier(struct points rows, size_t index, struct resolution resolution)
{
	size_t first = (size_t)number_clamp((double)index - NEIGHBOURS / 2.0, 0,
					    (double)(rows.count - 1 - NEIGHBOURS));
	double noise = fmax(1.5 * resolution.noise, resolution.step / 2);
	struct point others[NEIGHBOURS];

	for (size_t i = 0; i < NEIGHBOURS; i++)
		others[i] = rows.items[first + i < index ? first + i : first + i + 1];

	bool is_central = index == first + NEIGHBOURS / 2;
	struct deviation deviation = is_central ? deviation_from_cubic(rows.items[index], others) :
						  deviation_from_level(rows.items[index], others);

	return deviation.own > LEAST_MOTION * resolution.range &&
	       deviation.own > OUTLIER_RATIO * (deviation.neighbours + noise);
}

void rows_set_outliers_aside(struct arena *arena, struct points *rows, struct points *outliers)
{
	struct resolution resolution = rows_resolution(*rows);
	struct points kept = { ARENA_NEW(arena, struct point, rows->count) }, found = { 0 };

	for (size_t i = 0; i < rows->count; i++) {
		if (rows->count >= FEWEST_JUDGED && is_outlier(*rows, i, resolution))
			ARENA_APPEND(arena, &found, rows->items[i]);
		else
			kept.items[kept.count++] = rows->items[i];
	}
	if (found.count > 1 + rows->count / ROWS_PER_OUTLIER)
		return;

	/* If nothing else moves, those rows are the motion. */
	struct resolution rest = found.count ? rows_resolution(kept) : resolution;

	if (rest.range > 2 * OUTLIER_RATIO * rest.noise) {
		*rows = kept;
		*outliers = found;
	}
}

/*
 * Counts the idle rows at one end. It goes on until the value has changed by the threshold, and
 * then back to where that change was half as large.
 */
static size_t count_idle(const struct point *end, ptrdiff_t stride, size_t count, double threshold)
{
	size_t idle = 0;

	for (size_t i = 1; i < count && fabs(end[stride * (ptrdiff_t)i].y - end->y) < threshold;
	     i++)
		if (fabs(end[stride * (ptrdiff_t)i].y - end->y) <= threshold / 2)
			idle = i;
	return idle;
}

struct extent rows_motion(struct points rows, struct resolution resolution)
{
	double threshold =
		number_clamp(fmax(7 * resolution.noise, 2.5 * resolution.step),
			     LEAST_MOTION * resolution.range, MOST_NOISE * resolution.range);
	size_t last = rows.count - 1;
	struct extent motion = { count_idle(rows.items, 1, rows.count, threshold),
				 last - count_idle(rows.items + last, -1, rows.count, threshold) };

	return rows.items[motion.first].t < rows.items[motion.last].t ? motion :
									(struct extent){ 0, last };
}
