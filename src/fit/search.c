/* Searches every candidate on a few of the rows, and then searches and polishes the best ones. */
#include <stdlib.h>

#include "fit/stages.h"

enum { GLANCE_ROWS = 48, SEARCH_ROWS = 128, POLISH_ROWS = 8192, SECOND_LOOKS = 12, RIVALS = 48 };

/* Values that turn back by less than this fraction of their range may be noise. */
#define LEAST_TURN 0.04

/* Scores and durations that differ by less than these are equal. */
#define EQUAL_SCORES 1e-3
#define EQUAL_DURATIONS 1e-4

/* An ease that was cut short may run past the rows by this many times their length. */
#define CUT_ROOM 3

/*
 * The score is the Bayesian information criterion, without the terms that all candidates share. A
 * free argument costs twice the usual ln n, because so many families have one that at the usual
 * cost one of them would often win by luck. It costs still more if there are few rows to spare.
 * Rounding errors are not independent, and a free argument can follow them, so half of their
 * variance is added as error that no fit can remove.
 */
static double score_of(const struct candidate *candidate, double squares, const struct data *data)
{
	double count = data->evidence, free_count = candidate->free_count;

	double variance = squares / count + data->rounding * data->rounding / 2;

	return count * log(fmax(variance, RMS_FLOOR * RMS_FLOOR)) +
	       2 * log(count) * free_count * count / fmax(1, count - 5 - free_count) -
	       (candidate->is_favoured ? FAVOUR : 0);
}

static int compare_in_steps(double a, double b, double step)
{
	return (rint(a / step) > rint(b / step)) - (rint(a / step) < rint(b / step));
}

/* If fits are equally good, the shortest wins, and then the first in lookup order. */
static int compare_results(const void *left, const void *right)
{
	const struct result *a = left, *b = right;
	int order = compare_in_steps(a->score, b->score, EQUAL_SCORES);

	if (!order)
		order = compare_in_steps(a->ease.duration, b->ease.duration, EQUAL_DURATIONS);
	return order ? order : (a->candidate > b->candidate) - (a->candidate < b->candidate);
}

static void sort(struct results results)
{
	qsort(results.items, results.count, sizeof *results.items, compare_results);
}

/* Searches the leading results harder, in case the first search has missed their best fit. */
static void search_again(struct results results, size_t count, const struct data *data)
{
	for (size_t i = 0; i < count && i < results.count; i++) {
		struct result *result = &results.items[i];
		const struct candidate *candidate = result->candidate;
		struct trial trial = model_search(data, candidate,
						  candidate->has_steps || candidate->oscillates ?
							  EFFORT_THOROUGH :
							  EFFORT_USUAL);

		if (!(trial.squares >= result->trial.squares))
			result->trial = trial;
		result->score = score_of(candidate, result->trial.squares, data);
	}
	sort(results);
}

/* Each free argument needs two rows, besides six for the times and the values. */
static bool has_rows_for(const struct candidate *candidate, const struct data *data)
{
	return !candidate->free_count || 2 * candidate->free_count + 6 <= data->evidence;
}

/* Whether the values turn back by more than noise does. */
static bool turns_back(const struct data *data)
{
	double direction = data->values[data->count - 1] < data->values[0] ? -1 : 1,
	       farthest = -INFINITY;

	for (size_t i = 0; i < data->count; i++) {
		farthest = fmax(farthest, direction * data->values[i]);
		if (farthest - direction * data->values[i] > LEAST_TURN)
			return true;
	}
	return false;
}

/*
 * It takes many starting points to line up swings or steps with the rows' own, or to find the
 * best of a free Bezier's many near fits.
 */
static int first_effort(const struct candidate *candidate, bool rows_oscillate)
{
	if (candidate->free_count == MOST_FREE)
		return EFFORT_THOROUGH;
	return candidate->has_steps || (candidate->oscillates && rows_oscillate) ? EFFORT_USUAL :
										   EFFORT_GLANCE;
}

/* Searches every candidate on very few rows, and returns the best `wanted`, improved on `few`. */
static struct results search_roughly(struct arena *arena, const struct data *few,
				     struct candidates candidates, size_t wanted)
{
	struct results results = { ARENA_NEW(arena, struct result, candidates.count) };
	struct data fewest = data_thin(arena, few, GLANCE_ROWS);
	bool oscillates = turns_back(few);

	for (size_t i = 0; i < candidates.count; i++) {
		const struct candidate *candidate = &candidates.items[i];

		if (candidate->original != i || !has_rows_for(candidate, few))
			continue;

		struct trial trial =
			model_search(&fewest, candidate, first_effort(candidate, oscillates));

		results.items[results.count++] =
			(struct result){ candidate, trial,
					 .score = score_of(candidate, trial.squares, &fewest) };
	}
	sort(results);
	results.count = results.count < wanted ? results.count : wanted;
	FOR_EACH(struct result, result, results) {
		model_polish(few, result->candidate, &result->trial);
		result->score = score_of(result->candidate, result->trial.squares, few);
	}
	sort(results);
	search_again(results, SECOND_LOOKS, few);
	return results;
}

struct results search_all(struct arena *arena, const struct data *all, struct candidates candidates,
			  size_t finalists)
{
	struct data few = data_thin(arena, all, SEARCH_ROWS),
		    many = data_thin(arena, all, POLISH_ROWS);
	struct results results = search_roughly(arena, &few, candidates, finalists);
	double *residuals = ARENA_NEW(arena, double, all->count);

	FOR_EACH(struct result, result, results) {
		model_polish(&many, result->candidate, &result->trial);
		result->ease = trial_ease(&many, result->candidate, result->trial.x);
		ease_tidy(&many, result->candidate, &result->ease);
		if (isfinite(result->ease.squares))
			ease_measure(all, &result->ease, residuals);
		result->score = score_of(result->candidate, result->ease.squares, all);
	}
	sort(results);
	while (results.count && !isfinite(results.items[results.count - 1].score))
		results.count--;
	return results;
}

/*
 * Scores a fit as if it were no closer than the rounding of the values, which it could only follow.
 */
static double cautious_score(const struct candidate *candidate, double squares,
			     const struct data *data)
{
	return score_of(candidate, fmax(squares, data->evidence * data->rounding * data->rounding),
			data);
}

double search_past_rows(struct arena *arena, const struct data *all, struct candidates candidates,
			const struct result *best, double least_fraction)
{
	struct data few = data_thin(arena, all, SEARCH_ROWS);
	struct window rows = few.room;
	struct ease within = best->ease;
	double best_score = INFINITY;

	ease_measure(&few, &within, ARENA_NEW(arena, double, few.count));
	few.room = (struct window){ fmin(rows.start, -CUT_ROOM), fmax(rows.end, 1 + CUT_ROOM) };

	struct results rivals = search_roughly(arena, &few, candidates, RIVALS);

	for (size_t i = 0; i < SECOND_LOOKS && i < rivals.count; i++) {
		struct result *rival = &rivals.items[i];

		model_polish(&few, rival->candidate, &rival->trial);

		struct ease ease = trial_ease(&few, rival->candidate, rival->trial.x);
		double overrun =
			fmax(rows.start - ease.start, ease.start + ease.duration - rows.end);

		if (overrun > least_fraction * ease.duration)
			best_score = fmin(best_score, cautious_score(rival->candidate,
								     rival->trial.squares, &few));
	}
	return cautious_score(best->candidate, within.squares, &few) - best_score;
}
