/* Runs the stages of a fit, and judges how far its best match can be trusted. */
#include <string.h>

#include "fit/stages.h"

enum { FINALISTS = 32, FEWEST_ROWS_TO_DOUBT = 16 };

/*
 * These are fractions of the range. An rms above the first is always poor, and one below the second
 * never is. Between them it is poor if it is so many times the noise.
 */
#define ALWAYS_POOR 0.1
#define NEVER_POOR 0.004
#define POOR_IN_NOISES 2.5

/*
 * In rows that are rounded by more than this fraction of their range, as those of a move under 50
 * pixels are, quite different curves fit alike. Favour may then pick the winner but not make it
 * sure.
 */
#define COARSE_ROUNDING 0.004

/*
 * A row is an outlier if it is this many times farther from the best fit than any other row, and is
 * off by this fraction of the range.
 */
#define OUTLIER_RATIO 4
#define OUTLIER_RESIDUAL 0.02

/*
 * An ease that runs past the rows by this fraction of its duration is not one that ends with them.
 */
#define CLEAR_OVERRUN 0.03

static void restore_units(struct ease *ease, const struct measurements *measurements)
{
	ease->start = measurements->origin.t + ease->start * measurements->all.seconds;
	ease->duration *= measurements->all.seconds;
	ease->from = measurements->origin.y + ease->from * measurements->range;
	ease->to = measurements->origin.y + ease->to * measurements->range;
}

struct residuals {
	double rms, largest, second_largest;
	size_t worst_row;
};

/* Measures an ease against the rows as they were given, idle ones included. */
static struct residuals measure_on_rows(const struct ease *ease, struct points rows)
{
	struct arena scratch = { 0 };
	double *times = ARENA_NEW(&scratch, double, rows.count);
	double *values = ARENA_NEW(&scratch, double, rows.count);
	struct residuals residuals = { 0 };
	double squares = 0;

	for (size_t i = 0; i < rows.count; i++)
		times[i] = rows.items[i].t;
	ease_predict(ease, times, values, rows.count);
	for (size_t i = 0; i < rows.count; i++) {
		double size = fabs(values[i] - rows.items[i].y);

		squares += size * size;
		if (size > residuals.largest) {
			residuals.second_largest = residuals.largest;
			residuals.largest = size;
			residuals.worst_row = i;
		} else if (size > residuals.second_largest) {
			residuals.second_largest = size;
		}
	}
	arena_clear(&scratch);
	residuals.rms = sqrt(squares / (double)rows.count);
	return residuals;
}

/* Amid quick motion an outlier shows only against a curve. Returns true if one was set aside. */
static bool set_misfit_aside(struct arena *arena, struct ease ease,
			     const struct measurements *measurements, struct points *rows,
			     struct points *outliers)
{
	restore_units(&ease, measurements);

	struct residuals residuals = measure_on_rows(&ease, *rows);
	struct point *worst = &rows->items[residuals.worst_row];
	struct points rest = { ARENA_NEW(arena, struct point, rows->count), rows->count - 1 };

	bool is_at_an_end = residuals.worst_row == 0 || residuals.worst_row == rest.count;

	if (rows->count < FEWEST_ROWS_TO_DOUBT || is_at_an_end ||
	    residuals.largest < OUTLIER_RESIDUAL * measurements->range ||
	    residuals.largest < OUTLIER_RATIO * residuals.second_largest)
		return false;
	memcpy(rest.items, rows->items, residuals.worst_row * sizeof *worst);
	memcpy(rest.items + residuals.worst_row, worst + 1,
	       (rest.count - residuals.worst_row) * sizeof *worst);
	if (!measurements_check(&(struct context){ arena }, rest))
		return false;
	ARENA_APPEND(arena, outliers, *worst);
	*rows = rest;
	return true;
}

/*
 * Rows are cut if an ease that runs past them fits clearly better. People do not stop a recording
 * on the last frame of a move, so if it waits for one and then breaks off, an ease that fits as
 * well is enough.
 */
static bool seems_cut(struct arena *arena, const struct measurements *measurements,
		      struct candidates candidates, const struct result *best)
{
	const struct data *data = &measurements->all;
	bool has_waited = best->ease.start - data->room.start > best->ease.duration / 2;

	if (measurements->is_idle_first && measurements->is_idle_last)
		return false;
	if (has_waited && measurements->is_moving_last)
		return search_past_rows(arena, data, candidates, best, CLEAR_OVERRUN) >
		       -CLOSE_SCORES;
	return search_past_rows(arena, data, candidates, best, 0) > 2 * CLOSE_SCORES;
}

static void pass_verdict(struct arena *arena, const struct measurements *measurements,
			 struct candidates candidates, const struct result *best,
			 struct ranking *ranking)
{
	double rms = sqrt(best->ease.squares / measurements->all.evidence);
	bool is_exact = rms <= 10 * RMS_FLOOR;
	bool exceeds_noise = rms > NEVER_POOR && rms > POOR_IN_NOISES * measurements->noise;
	bool owes_favour =
		best->candidate->is_favoured && measurements->all.rounding > COARSE_ROUNDING;

	ranking->is_close = ranking->count > 1 && ranking->items[1].score - best->score <
							  CLOSE_SCORES + (owes_favour ? FAVOUR : 0);
	ranking->is_cut =
		!is_exact && rms <= ALWAYS_POOR && seems_cut(arena, measurements, candidates, best);
	ranking->is_poor = ranking->is_cut || rms > ALWAYS_POOR || exceeds_noise;
}

bool fit_rank(struct context *context, struct points rows, double least_error,
	      struct candidates candidates, size_t wanted, struct ranking *ranking)
{
	struct arena *arena = context->arena;

	*ranking = (struct ranking){ 0 };
	if (!measurements_check(context, rows))
		return false;
	rows_set_outliers_aside(arena, &rows, &ranking->outliers);
	if (ranking->outliers.count && !measurements_check(context, rows))
		return false;

	struct measurements measurements = measurements_prepare(arena, rows, least_error);
	struct results results =
		search_all(arena, &measurements.all, candidates, FINALISTS + 2 * wanted);

	if (results.count && set_misfit_aside(arena, results.items->ease, &measurements, &rows,
					      &ranking->outliers)) {
		measurements = measurements_prepare(arena, rows, least_error);
		results = search_all(arena, &measurements.all, candidates, FINALISTS + 2 * wanted);
	}
	if (!results.count)
		return error_check_failed(context, "no curve can be fitted to these rows");
	results_group(arena, results, candidates, &measurements.all, wanted > 2 ? wanted : 2,
		      ranking);
	pass_verdict(arena, &measurements, candidates, results.items, ranking);
	FOR_EACH(struct fit_match, match, *ranking) {
		restore_units(&match->ease, &measurements);

		struct residuals residuals = measure_on_rows(&match->ease, rows);

		match->rms = residuals.rms;
		match->max = residuals.largest;
	}
	return true;
}
