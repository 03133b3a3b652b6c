/*
 * Every candidate is searched on a few of the rows; the best are searched again harder, polished on
 * many, and measured on all. Then those that agree are gathered into one match.
 */
#include "fit/fit.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "fit/measurements.h"
#include "fit/tidy.h"

enum {
	SEARCH_ROWS = 128,
	POLISH_ROWS = 8192,
	SECOND_LOOKS = 12,
	FINALISTS = 32,
	COMPARED_TIMES = 256
};

/* Scores this near are within chance of each other; and this near, they are equal. */
#define CLOSE_SCORES 4
#define EQUAL_SCORES 1e-3

/* Engines' versions of one exponential or elastic curve differ by about 1/1024 of the move. */
#define ENGINE_VARIATION 0.0015

struct entrant {
	const struct candidate *candidate;
	struct trial trial;
	struct ease ease;
	double score, max;
	double shape[COMPARED_TIMES];
	bool gathered;
};

struct field {
	struct entrant *items;
	size_t count;
};

/*
 * Schwarz's criterion, less what all share. A free argument costs twice his ln n: so many families
 * have one that, at the plain price, one of them would often win by luck. With few rows to spare
 * beyond the four that every fit takes, it costs more still.
 */
static double score_of(const struct entrant *entrant, double squares, size_t rows)
{
	double count = (double)rows, free_count = entrant->candidate->free_count;

	return count * log(fmax(squares / count, RMS_FLOOR * RMS_FLOOR)) +
	       2 * log(count) * free_count * count / fmax(1, count - 5 - free_count);
}

/* Of equal fits, the shortest wins; and then the first in lookup order. */
static int compare_entrants(const void *left, const void *right)
{
	const struct entrant *a = left, *b = right;
	double keys[][2] = {
		{ rint(a->score / EQUAL_SCORES), rint(b->score / EQUAL_SCORES) },
		{ rint(a->ease.duration * 1e4), rint(b->ease.duration * 1e4) },
	};

	for (size_t i = 0; i < COUNT_OF(keys); i++)
		if (keys[i][0] != keys[i][1])
			return keys[i][0] < keys[i][1] ? -1 : 1;
	return (a->candidate > b->candidate) - (a->candidate < b->candidate);
}

static void search_field(struct field field, size_t count, const struct data *data, int effort)
{
	for (size_t i = 0; i < count && i < field.count; i++) {
		struct entrant *entrant = &field.items[i];
		struct trial trial = model_search(data, entrant->candidate, effort);

		if (!(entrant->trial.squares <= trial.squares))
			entrant->trial = trial;
		entrant->score = score_of(entrant, entrant->trial.squares, data->count);
	}
	qsort(field.items, field.count, sizeof *field.items, compare_entrants);
}

static void judge(struct entrant *entrant, const struct data *many, const struct data *all,
		  double *residuals)
{
	model_polish(many, entrant->candidate, &entrant->trial);
	entrant->ease = trial_ease(many, entrant->candidate, &entrant->trial);
	ease_tidy(many, entrant->candidate, &entrant->ease);
	if (isfinite(entrant->ease.squares))
		ease_measure(all, &entrant->ease, residuals);
	entrant->score = score_of(entrant, entrant->ease.squares, all->count);
	if (!isfinite(entrant->score))
		return;
	for (size_t i = 0; i < all->count; i++)
		entrant->max =
			fabs(residuals[i]) > entrant->max ? fabs(residuals[i]) : entrant->max;

	double times[COMPARED_TIMES], margin = (all->motion.end - all->motion.start) / 2;

	for (int i = 0; i < COMPARED_TIMES; i++)
		times[i] = value_between(fmax(all->motion.start - margin, 0),
					 fmin(all->motion.end + margin, 1),
					 i / (COMPARED_TIMES - 1.0));
	ease_predict(&entrant->ease, times, entrant->shape, COMPARED_TIMES);
}

/*
 * Two fits agree if they are one curve; or if they are nowhere as far apart as the noise, and the
 * rows favour neither.
 */
static bool agree(const struct entrant *best, const struct entrant *other, size_t rows)
{
	double noise = sqrt(best->ease.squares / (double)rows);
	bool is_even = other->score - best->score < 2 * CLOSE_SCORES;
	double tolerance = number_clamp(is_even ? noise : noise / 10, 10 * RMS_FLOOR,
					is_even ? ENGINE_VARIATION : ENGINE_VARIATION / 10);

	for (int i = 0; i < COMPARED_TIMES; i++)
		if (fabs(best->shape[i] - other->shape[i]) > tolerance)
			return false;
	return true;
}

static bool is_same_name(const struct entry *a, const struct entry *b)
{
	return a->family == b->family && a->direction == b->direction;
}

/* A family's free fit is only worth a row if it beats the candidate before it: its defaults. */
static bool is_outdone(struct field field, const struct entrant *entrant)
{
	const struct candidate *own = entrant->candidate;

	if (own->twin == 0 || !is_same_name(&own[-1].call.entry, &own->call.entry))
		return false;
	for (const struct entrant *better = field.items; better < entrant; better++)
		if (better->candidate->twin == own[-1].twin)
			return true;
	return false;
}

/*
 * One match for the best entrant left and all that agree with it, led by the first that has the
 * fewest free arguments.
 */
static struct match gather(struct arena *arena, struct field field, struct entrant *best,
			   struct candidates candidates, size_t rows)
{
	const struct entrant **members = ARENA_NEW(arena, const struct entrant *, candidates.count),
			     *leader = best;

	for (struct entrant *other = best; other < field.items + field.count; other++) {
		if (other->gathered || !isfinite(other->score) || !agree(best, other, rows))
			continue;

		int extra = other->candidate->free_count - leader->candidate->free_count;

		other->gathered = true;
		if (is_outdone(field, other))
			continue;
		members[other->candidate->twin] = other;
		if (extra < 0 || (extra == 0 && other->candidate < leader->candidate))
			leader = other;
	}

	struct match match = { leader->ease, sqrt(leader->ease.squares / (double)rows), leader->max,
			       best->score, leader->candidate->free_count };
	const struct entry *last = NULL;

	/*
	 * A candidate with free arguments comes just after its defaults, and adds nothing to them.
	 */
	FOR_EACH(const struct candidate, candidate, candidates) {
		const struct entrant *member = members[candidate->twin];

		if (!member || (last && is_same_name(last, &candidate->call.entry)))
			continue;
		last = &candidate->call.entry;

		struct call call =
			member->candidate == candidate ? member->ease.call : candidate->call;

		for (int i = 0; i < candidate->free_count; i++)
			call.arguments[i] = member->ease.call.arguments[i];
		if (!is_same_name(last, &leader->ease.call.entry))
			ARENA_APPEND(arena, &match.same, call_text(arena, &call));
	}
	return match;
}

static void restore_units(struct match *match, const struct measurements *measurements)
{
	struct ease *ease = &match->ease;

	ease->start = measurements->origin.t + ease->start * measurements->all.seconds;
	ease->duration *= measurements->all.seconds;
	ease->from = measurements->origin.y + ease->from * measurements->range;
	ease->to = measurements->origin.y + ease->to * measurements->range;
	match->rms *= measurements->range;
	match->max *= measurements->range;
}

static struct field run_heats(struct arena *arena, const struct data *all,
			      struct candidates candidates, size_t finalists)
{
	struct data few = data_thin(arena, all, SEARCH_ROWS),
		    many = data_thin(arena, all, POLISH_ROWS);
	double *residuals = ARENA_NEW(arena, double, all->count);
	struct field field = { ARENA_NEW(arena, struct entrant, candidates.count) };

	for (size_t i = 0; i < candidates.count; i++)
		if (candidates.items[i].twin == i &&
		    (size_t)candidates.items[i].free_count * 2 + 6 <= all->count)
			field.items[field.count++] =
				(struct entrant){ &candidates.items[i], .trial.squares = NAN };
	search_field(field, field.count, &few, 1);
	search_field(field, SECOND_LOOKS, &few, 4);
	field.count = field.count < finalists ? field.count : finalists;
	for (size_t i = 0; i < field.count; i++)
		judge(&field.items[i], &many, all, residuals);
	qsort(field.items, field.count, sizeof *field.items, compare_entrants);
	return field;
}

bool fit_rank(struct context *context, struct points rows, struct candidates candidates,
	      size_t wanted, struct ranking *ranking)
{
	struct measurements measurements;

	if (!measurements_prepare(context, rows, &measurements))
		return false;

	struct field field =
		run_heats(context->arena, &measurements.all, candidates, FINALISTS + 2 * wanted);

	*ranking = (struct ranking){ 0 };
	FOR_EACH(struct entrant, entrant, field)
		if (!entrant->gathered && isfinite(entrant->score) && !is_outdone(field, entrant))
			ARENA_APPEND(
				context->arena, ranking,
				gather(context->arena, field, entrant, candidates, rows.count));
	if (!ranking->count)
		return error_no(context, "no curve can be fitted to these rows");

	const struct match *best = ranking->items;

	ranking->is_close = ranking->count > 1 && best[1].score - best->score < CLOSE_SCORES;
	ranking->is_poor =
		best->rms > 0.1 || (best->rms > 0.01 && best->rms > 2.5 * measurements.noise);
	for (size_t i = 0; i < ranking->count; i++)
		restore_units(&ranking->items[i], &measurements);
	return true;
}
