/* Estimates the noise, the outliers and the extent of the motion in rows that are in order. */
#include "fit/stages.h"

enum {
	NOISE_SAMPLES = 4096,
	WITNESSES = 6,	       /* the neighbours that a row is judged by */
	FEWEST_JUDGED = 16,    /* in fewer rows, any may be a feature of the curve */
	ROWS_PER_OUTLIER = 25, /* more outliers than one in so many are how the values move */
};

/*
 * The median distance of a value from the line through its neighbours, in deviations of pure noise.
 */
#define MEDIAN_DISTANCE 0.826

/*
 * These are fractions of the range. A change under the first is not yet motion, one over the second
 * is never noise, and no step of rounding is over the third.
 */
#define LEAST_MOTION 0.01
#define MOST_NOISE 0.25
#define MOST_QUANTUM 0.04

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

/* The largest power of ten, up to 1, that all the values are multiples of; or 0. */
static double find_quantum(struct points rows)
{
	enum { MOST_PLACES = 6 };
	int places = 0;

	FOR_EACH(const struct point, row, rows)
		while (places <= MOST_PLACES && number_to_places(row->y, places) != row->y)
			places++;
	return places <= MOST_PLACES ? 1 / powers_of_ten[places] : 0;
}

struct grain rows_grain(struct points rows)
{
	double low = INFINITY, high = -INFINITY;

	FOR_EACH(const struct point, row, rows) {
		low = row->y < low ? row->y : low;
		high = row->y > high ? row->y : high;
	}
	return (struct grain){ high - low, estimate_noise(rows),
			       fmin(find_quantum(rows), MOST_QUANTUM * (high - low)) };
}

/* How far a row is from the cubic through four others, by Lagrange's formula. */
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

/* How far a row is from where its neighbours put it, and how far they are from agreeing. */
struct deviation {
	double own, neighbours;
};

/* At a corner or a jump, the outer neighbours do not lie on the inner ones' cubic either. */
static struct deviation deviation_from_cubic(struct point row, const struct point *others)
{
	const struct point *inner = others + 1;
	double before = distance_from_cubic(others[0], inner);
	double after = distance_from_cubic(others[WITNESSES - 1], inner);

	return (struct deviation){ distance_from_cubic(row, inner), fmax(before, after) / 2 };
}

/*
 * A row near an end has too few neighbours on one side for that. It is an outlier only if its
 * neighbours are idle.
 */
static struct deviation deviation_from_level(struct point row, const struct point *others)
{
	struct deviation deviation = { INFINITY, 0 };

	for (size_t i = 0; i < WITNESSES; i++) {
		deviation.own = fmin(deviation.own, fabs(row.y - others[i].y));
		deviation.neighbours =
			fmax(deviation.neighbours, 2 * fabs(others[i].y - others[0].y));
	}
	return deviation;
}

static bool is_outlier(struct points rows, size_t index, struct grain grain)
{
	size_t first = (size_t)number_clamp((double)index - WITNESSES / 2.0, 0,
					    (double)(rows.count - 1 - WITNESSES));
	double noise = fmax(1.5 * grain.noise, grain.quantum / 2);
	struct point others[WITNESSES];

	for (size_t i = 0; i < WITNESSES; i++)
		others[i] = rows.items[first + i < index ? first + i : first + i + 1];

	bool is_central = index == first + WITNESSES / 2;
	struct deviation deviation = is_central ? deviation_from_cubic(rows.items[index], others) :
						  deviation_from_level(rows.items[index], others);

	return deviation.own > LEAST_MOTION * grain.range &&
	       deviation.own > OUTLIER_RATIO * (deviation.neighbours + noise);
}

void rows_set_outliers_aside(struct arena *arena, struct points *rows, struct points *outliers)
{
	struct grain grain = rows_grain(*rows);
	struct points tame = { ARENA_NEW(arena, struct point, rows->count) }, found = { 0 };

	for (size_t i = 0; i < rows->count; i++) {
		if (rows->count >= FEWEST_JUDGED && is_outlier(*rows, i, grain))
			ARENA_APPEND(arena, &found, rows->items[i]);
		else
			tame.items[tame.count++] = rows->items[i];
	}
	if (found.count > 1 + rows->count / ROWS_PER_OUTLIER)
		return;

	/* If nothing else moves, those rows are the motion. */
	struct grain rest = found.count ? rows_grain(tame) : grain;

	if (rest.range > 2 * OUTLIER_RATIO * rest.noise) {
		*rows = tame;
		*outliers = found;
	}
}

/*
 * Counts the idle rows at one end: those up to a change that is beyond doubt, less the start of
 * that change.
 */
static size_t count_idle(const struct point *end, ptrdiff_t step, size_t count, double threshold)
{
	size_t idle = 0;

	while (idle + 1 < count && fabs(end[step * (ptrdiff_t)(idle + 1)].y - end->y) < threshold)
		idle++;
	while (idle > 0 && fabs(end[step * (ptrdiff_t)idle].y - end->y) > threshold / 2)
		idle--;
	return idle;
}

struct extent rows_motion(struct points rows, struct grain grain)
{
	double threshold = number_clamp(fmax(7 * grain.noise, 2.5 * grain.quantum),
					LEAST_MOTION * grain.range, MOST_NOISE * grain.range);
	size_t last = rows.count - 1;
	struct extent motion = { count_idle(rows.items, 1, rows.count, threshold),
				 last - count_idle(rows.items + last, -1, rows.count, threshold) };

	return rows.items[motion.first].t < rows.items[motion.last].t ? motion :
									(struct extent){ 0, last };
}
