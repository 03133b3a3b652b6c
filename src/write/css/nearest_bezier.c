/* -f bezier writes the cubic-bezier() whose largest distance from the track is least. */
#include "curve/bezier.h"

#include <string.h>

#include "analyze/least_squares.h"
#include "base/number.h"
#include "track/signal.h"
#include "write/css/easing.h"

enum { SAMPLES = 257, STARTS = 12, STEPS = 30, HIGHEST_POWER = 128, MOST_PLACES = 12 };

#define HANDLE_PROBE 1e-7 /* the step for a derivative */
#define FARTHEST_HANDLE 1e6
#define SMALLEST_UNIT 1e-12 /* gaps are divided by the unit, so it cannot be 0 */

struct samples {
	double times[SAMPLES], values[SAMPLES];
	double unit; /* near the largest gap, to keep its powers in range */
	int power;
};

/* A high power makes least squares minimise the largest error. */
static double measure(void *state, const double *handles, MAYBE_UNUSED double most,
		      double *residuals)
{
	const struct samples *samples = state;
	struct arena scratch = { 0 };
	struct piece piece;
	double sum = 0;

	curve_find(curve_bezier(&scratch, handles), (struct probe){ 0.5, 0, SIDE_AT }, &piece);
	piece_fill(&piece, samples->times, residuals, SAMPLES);
	arena_clear(&scratch);
	for (int i = 0; i < SAMPLES; i++) {
		double gap = (residuals[i] - samples->values[i]) / samples->unit;
		double size = fabs(gap);

		for (int power = 1; power < samples->power; power *= 2)
			size *= size;
		residuals[i] = copysign(size, gap);
		sum += size * size;
	}
	return sum;
}

static double largest_gap(struct samples *samples, const double *handles)
{
	double gaps[SAMPLES], largest = 0;

	samples->unit = 1;
	samples->power = 1;
	measure(samples, handles, INFINITY, gaps);
	for (int i = 0; i < SAMPLES; i++)
		largest = fmax(largest, fabs(gaps[i]));
	return largest;
}

static void take_samples(const struct track *pass, struct samples *samples)
{
	struct signal signal = signal_new(pass, &plain_mapping);

	/* The samples lie closer together near the ends, where tangents may be vertical. */
	for (int i = 0; i < SAMPLES; i++) {
		double even = (i + 0.5) / SAMPLES;

		samples->times[i] = even * even * (3 - 2 * even);
	}
	signal_fill(&signal, samples->times, (double *[]){ samples->values }, SAMPLES);
}

/* Each starting point is a straight line, with its handles at other places. */
static void make_seed(MAYBE_UNUSED const struct problem *problem, int index, double *handles)
{
	handles[0] = handles[1] = index ? spread_point(index, 0) : 1. / 3;
	handles[2] = handles[3] = index ? spread_point(index, 1) : 2. / 3;
}

/* Finds the handles by least squares, and then lowers the largest gap by ever higher powers. */
static void search(const struct track *pass, double handles[4])
{
	struct samples samples = { .unit = 1, .power = 1 };
	struct problem problem = {
		measure,
		make_seed,
		&samples,
		SAMPLES,
		.variable_count = 4,
		.low = { 0, -FARTHEST_HANDLE, 0, -FARTHEST_HANDLE },
		.high = { 1, FARTHEST_HANDLE, 1, FARTHEST_HANDLE },
		.probe = { HANDLE_PROBE, HANDLE_PROBE, HANDLE_PROBE, HANDLE_PROBE },
	};

	take_samples(pass, &samples);

	struct trial best =
		problem_search(&problem, (struct multistart){ STARTS, STARTS, STEPS, INFINITY });

	for (int power = 2; power <= HIGHEST_POWER; power *= 2) {
		samples.unit = fmax(largest_gap(&samples, best.x), SMALLEST_UNIT);
		samples.power = power;
		problem_solve(&problem, best.x, STEPS);
	}
	memcpy(handles, best.x, 4 * sizeof *handles);
}

static bool measure_handles(struct approximation *approximation, const double handles[4])
{
	return approximation_measure(approximation,
				     curve_bezier(approximation->line.arena, handles));
}

/* Rounds to the fewest decimal places that add almost no error, and do not cross the bound. */
static bool round_handles(struct approximation *approximation, double handles[4])
{
	const struct gap *gap = &approximation->gap;

	if (!measure_handles(approximation, handles))
		return false;

	double allowed = gap->max * 1.01 + approximation->bound / 50, rounded[4];

	if (gap->max <= approximation->bound)
		allowed = fmin(allowed, approximation->bound);
	for (int places = 2; places <= MOST_PLACES; places++) {
		for (int i = 0; i < 4; i++)
			rounded[i] = number_to_places(handles[i], places);
		if (!measure_handles(approximation, rounded))
			return false;
		if (gap->max <= allowed)
			break;
	}
	memcpy(handles, rounded, sizeof rounded);
	return true;
}

bool bezier_approximate(struct approximation *approximation, double handles[4])
{
	const struct call *call = approximation->export->call;

	if (call && curve_is_bezier(call->curve, handles))
		return true;
	search(&approximation->pass, handles);
	return round_handles(approximation, handles);
}

static bool write_bezier(struct exports *exports)
{
	struct export *export = exports->items;
	struct approximation approximation = approximation_new(export, 0);
	double handles[4];

	if (export_why_no_easing(export)) {
		error_usage(export->context, "%s, as every cubic-bezier() does",
			    export_why_no_easing(export));
		return error_hint(export->context, "for its values and times, use -f keyframes");
	}
	if (!bezier_approximate(&approximation, handles))
		return false;
	text_add(&exports->text, bezier_text(export->text.arena, handles));
	export_include_gap(export, approximation.gap, approximation.bound);
	return true;
}

const struct target bezier_target = { "bezier", write_bezier, .approximate = true };
