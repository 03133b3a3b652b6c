/* Cleans up the samples, and guesses the times at which the display drew them. */
#include <stdlib.h>

#include "read/video/clip.h"

#define DISPLAY_RATE 60

/*
 * Two phases are the same within this fraction of a tick, since a container may round its times to
 * a millisecond.
 */
#define SAME_PHASE 0.07

/* A clock that is this many times as rough as the smoothest is not worth a fit. */
#define MOST_ROUGHER 3

/* Pictures that usually stay for more seconds than this are the steps of a stepped curve. */
#define LONGEST_HOLD 0.075

enum {
	LONGEST_STUTTER = 2, /* how many times in a row a picture may be shown again */
	IDLE_GAP = 6,	     /* a gap of more frames than this is a rest */
	MOST_FILLED = 60,    /* the most rows that are added to a gap */
	PHASES = 40,
};

static bool moves(const struct point *row, double still)
{
	return fabs(row->y - row[-1].y) > still;
}

/*
 * Returns how long a picture usually stays in mid-move, or 0 if that is too long for a frame rate.
 */
static double usual_hold(struct arena *arena, struct points rows, double still)
{
	double *holds = ARENA_NEW(arena, double, rows.count);
	size_t count = 0;

	for (size_t i = 1, drawn = 0; i < rows.count; i++) {
		if (drawn && moves(&rows.items[drawn], 2 * still) &&
		    moves(&rows.items[i], 2 * still))
			holds[count++] = rows.items[i].t - rows.items[drawn].t;
		drawn = moves(&rows.items[i], still / 2) ? i : drawn;
	}

	double hold = count ? number_median(holds, count) : 0;

	return hold < LONGEST_HOLD ? hold : 0;
}

/*
 * Drops the rows that repeat a picture. A still row between rows that move is one. So is a still
 * row that comes less than `stale` seconds before a change, as the last rows before the move may.
 */
static struct points drop_repeats(struct arena *arena, struct points rows, double still,
				  double stale)
{
	struct points kept = { 0 };

	for (size_t i = 0, next; i < rows.count; i = next) {
		const struct point *row = &rows.items[i];

		for (next = i + 1; next < rows.count && !moves(&rows.items[next], still / 2);
		     next++)
			continue;

		bool stutters = i && next < rows.count && next - i <= 1 + LONGEST_STUTTER &&
				moves(row, 2 * still) && moves(&rows.items[next], 2 * still);

		for (size_t j = i; j < (stutters ? i + 1 : next); j++)
			if (j == i || next == rows.count ||
			    rows.items[next].t - rows.items[j].t > stale)
				ARENA_APPEND(arena, &kept, rows.items[j]);
	}
	return kept;
}

/*
 * Fills the gaps that a variable-rate recorder leaves while the screen is idle, and drops the rows
 * in which the object is unseen.
 */
static struct points fill_gaps(struct arena *arena, struct points rows, double frame)
{
	struct points filled = { 0 };

	FOR_EACH(const struct point, row, rows) {
		bool follows_seen = row > rows.items && isfinite(row[-1].y) && frame > 0;
		double frames = follows_seen ? rint((row->t - row[-1].t) / frame) : 0;

		for (int back = (int)fmin(frames - 1, MOST_FILLED); frames > IDLE_GAP && back > 0;
		     back--)
			ARENA_APPEND(arena, &filled,
				     ((struct point){ row->t - back * frame, row[-1].y }));
		if (isfinite(row->y))
			ARENA_APPEND(arena, &filled, *row);
	}
	return filled;
}

static double usual_step(struct arena *arena, struct points rows)
{
	double *steps = ARENA_NEW(arena, double, rows.count);

	for (size_t i = 1; i < rows.count; i++)
		steps[i - 1] = rows.items[i].t - rows.items[i - 1].t;
	return rows.count > 1 ? number_median(steps, rows.count - 1) : 0;
}

/* Moves each time back to the display's last tick, and then all of them to keep their mean. */
static struct points by_ticks(struct arena *arena, struct points rows, double phase)
{
	struct points moved = { ARENA_NEW(arena, struct point, rows.count), rows.count };
	double lag = 0;

	for (size_t i = 0; i < rows.count; i++) {
		moved.items[i].t = floor(DISPLAY_RATE * rows.items[i].t + phase) / DISPLAY_RATE;
		moved.items[i].y = rows.items[i].y;
		lag += (rows.items[i].t - moved.items[i].t) / (double)rows.count;
	}
	FOR_EACH(struct point, row, moved)
		row->t += lag;
	return moved;
}

/* Adds up the sizes of the third differences, which a wrong clock makes large. */
static double roughness(struct points rows, double still)
{
	double sum = 0;

	for (const struct point *row = rows.items; row + 3 < rows.items + rows.count; row++) {
		double differences[] = { row[0].y, row[1].y, row[2].y, row[3].y };

		if (!moves(row + 1, still) || !moves(row + 2, still) || !moves(row + 3, still))
			continue;
		for (int order = 1; order <= 3; order++)
			for (int i = 0; i + order <= 3; i++)
				differences[i] = (differences[i + 1] - differences[i]) /
						 (row[i + order].t - row[i].t);
		sum += fabs(*differences);
	}
	return isnan(sum) ? INFINITY : sum;
}

/* Whether two clocks space the rows that move in the same way. */
static bool are_one_clock(struct points a, struct points b, double still)
{
	struct bracket lags = { INFINITY, -INFINITY };

	for (size_t i = 1; i < a.count; i++)
		if (moves(&a.items[i], still))
			bracket_include(&lags, a.items[i].t - b.items[i].t);
	return lags.high - lags.low < SAME_PHASE / DISPLAY_RATE;
}

struct clock {
	double roughness;
	struct points rows;
};

void clocks_settle(struct arena *arena, struct points samples, double still,
		   struct observation *observation)
{
	double frame = usual_step(arena, samples);
	struct points seen = fill_gaps(arena, samples, frame);
	double hold = usual_hold(arena, seen, still);
	struct points rows = drop_repeats(arena, seen, still, hold - frame / 2);
	struct clock clocks[PHASES + 1];

	for (int i = 0; i <= PHASES; i++) {
		clocks[i].rows = i < PHASES ? by_ticks(arena, rows, (i + 0.5) / PHASES) : rows;
		clocks[i].roughness = roughness(clocks[i].rows, still);
	}
	/* The roughness is the first member of a clock, so clocks sort as numbers do. */
	qsort(clocks, COUNT_OF(clocks), sizeof *clocks, number_compare);
	observation->clock_count = 0;
	for (int i = 0; i <= PHASES && observation->clock_count < MOST_CLOCKS &&
			(!i || clocks[i].roughness < MOST_ROUGHER * clocks->roughness);
	     i++) {
		bool is_new = true;

		for (int j = 0; j < observation->clock_count; j++)
			is_new = is_new &&
				 !are_one_clock(observation->clocks[j], clocks[i].rows, still);
		if (is_new)
			observation->clocks[observation->clock_count++] = clocks[i].rows;
	}
	observation->is_slowly_recorded = frame * DISPLAY_RATE > 1 + SAME_PHASE;
	observation->drawn_rate = hold > 1.5 * frame ? 1 / hold : 0;
	observation->steps = 0;
	for (size_t i = 1; i < rows.count; i++)
		observation->steps += moves(&rows.items[i], still);
}
