/* Runs the stages of a fit, and judges how far its best match can be trusted. */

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
 * If the rows are rounded by more than this fraction of their range, as those of a move under 50
 * pixels are, then quite different curves fit equally well. Being favoured may then make a curve
 * win, but cannot make it sure.
 */
#define COARSE_ROUNDING 0.004

/*
 * A row is an outlier if it is this many times farther from the best fit than any other row, and is
 * off by this fraction of the range.
 */
#define OUTLIER_RATIO 4
#define OUTLIER_RESIDUAL 0.02

/*
 * An ease clearly does not end with the rows if it overruns them by this fraction of its duration.
 */
#define CLEAR_OVERRUN 0.03

static struct ease in_own_units(struct ease ease, const struct data *data)
{
	ease.start = data->origin.t + ease.start * data->seconds;
	ease.duration *= data->seconds;
	ease.from = data->origin.y + ease.from * data->range;
	ease.to = data->origin.y + ease.to * data->range;
	return ease;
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

/*
 * Sets aside the row that misses the best ease by far more than any other, and says whether there
 * was one. In quick motion, comparing a row with its neighbours does not find such an outlier.
 */
static bool set_misfit_aside(struct arena *arena, struct ease ease, const struct data *data,
			     struct points *rows, struct points *outliers)
{
	struct residuals residuals = measure_on_rows(&ease, *rows);
	const struct point *worst = &rows->items[residuals.worst_row];
	bool is_at_an_end = residuals.worst_row == 0 || residuals.worst_row == rows->count - 1;
	struct points rest = { 0 };

	if (rows->count < FEWEST_ROWS_TO_DOUBT || is_at_an_end ||
	    residuals.largest < OUTLIER_RESIDUAL * data->range ||
	    residuals.largest < OUTLIER_RATIO * residuals.second_largest)
		return false;
	FOR_EACH(const struct point, row, *rows)
		if (row != worst)
			ARENA_APPEND(arena, &rest, *row);
	if (!measurements_check(&(struct context){ arena }, rest))
		return false;
	ARENA_APPEND(arena, outliers, *worst);
	*rows = rest;
	return true;
}

/*
 * The rows are cut short if an ease that runs past them fits clearly better. People do not stop a
 * recording on the last frame of a move, so if the rows start with a rest and end in motion, such
 * an ease needs only to fit about as well.
 */
static bool seems_cut(struct arena *arena, const struct data *data, struct candidates candidates,
		      const struct result *best)
{
	bool has_waited = best->ease.start - data->room.start > best->ease.duration / 2;

	if (data->rests_at_both_ends)
		return false;
	if (has_waited && data->ends_moving)
		return search_past_rows(arena, data, candidates, best, CLEAR_OVERRUN) >
		       -CHANCE_SCORE;
	return search_past_rows(arena, data, candidates, best, 0) > 2 * CHANCE_SCORE;
}

static void judge_best(struct arena *arena, const struct data *data, struct candidates candidates,
		       const struct result *best, struct ranking *ranking)
{
	double rms = sqrt(best->ease.squares / data->evidence);
	bool is_exact = rms <= 10 * RMS_FLOOR;
	bool exceeds_noise = rms > NEVER_POOR && rms > POOR_IN_NOISES * data->noise;
	bool is_coarse = data->rounding > COARSE_ROUNDING;
	double sure_lead = CHANCE_SCORE + (best->candidate->is_favoured && is_coarse ? FAVOUR : 0);

	ranking->is_uncertain =
		ranking->count > 1 && ranking->items[1].score - best->score < sure_lead;
	ranking->is_cut =
		!is_exact && rms <= ALWAYS_POOR && seems_cut(arena, data, candidates, best);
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

	struct data data = measurements_prepare(arena, rows, least_error);
	struct results results = search_all(arena, &data, candidates, FINALISTS + 2 * wanted);

	if (results.count && set_misfit_aside(arena, in_own_units(results.items->ease, &data),
					      &data, &rows, &ranking->outliers)) {
		data = measurements_prepare(arena, rows, least_error);
		results = search_all(arena, &data, candidates, FINALISTS + 2 * wanted);
	}
	if (!results.count)
		return error_check_failed(context, "no curve can be fitted to these rows");
	results_group(arena, results, candidates, &data, wanted > 2 ? wanted : 2, ranking);
	judge_best(arena, &data, candidates, results.items, ranking);
	FOR_EACH(struct fit_match, match, *ranking) {
		match->ease = in_own_units(match->ease, &data);

		struct residuals residuals = measure_on_rows(&match->ease, rows);

		match->rms = residuals.rms;
		match->max = residuals.largest;
	}
	return true;
}
