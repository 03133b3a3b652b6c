#include "curve/curve.h"

#include <float.h>
#include <string.h>

#include "base/number.h"

void curve_find(const struct curve *curve, struct probe probe, struct piece *piece)
{
	probe.t = number_clamp(probe.t, 0, 1);
	if (probe.side == SIDE_AT && probe.t <= probe.slack && probe.t < 0.5)
		*piece = piece_constant(0, 0, curve->first);
	else if (probe.side == SIDE_AT && probe_is_on(probe, 1))
		*piece = piece_constant(1, 1, curve->last);
	else
		curve->find(curve, probe, piece);
}

double curve_at(const struct curve *curve, double t)
{
	struct piece piece;

	curve_find(curve, (struct probe){ t, TIME_SLACK * fabs(t), SIDE_AT }, &piece);
	return piece_value(&piece, t);
}

static double end_value(const struct curve *curve, double t, enum side side)
{
	struct piece piece;

	curve->find(curve, (struct probe){ t, 0, side }, &piece);

	double y = piece_value(&piece, t);

	return fabs(y) < 4 * DBL_EPSILON ? 0 : fabs(y - 1) < 4 * DBL_EPSILON ? 1 : y;
}

/* Sets `first` and `last` to the limits, less any rounding error at 0 or 1. */
static struct curve *finish(struct curve *curve)
{
	curve->first = end_value(curve, 0, SIDE_AFTER);
	curve->last = end_value(curve, 1, SIDE_BEFORE);
	return curve;
}

struct curve *curve_pin(struct curve *curve)
{
	curve->first = 0;
	curve->last = 1;
	return curve;
}

struct pieced {
	struct curve curve;
	size_t count;
	struct piece pieces[];
};

static void find_among_pieces(const struct curve *curve, struct probe probe, struct piece *piece)
{
	const struct pieced *pieced = (const struct pieced *)curve;
	bool is_instant = probe.side == SIDE_AT;

	if (is_instant)
		probe.side = SIDE_BEFORE;

	size_t found = probe_search(probe, &pieced->pieces[0].to, pieced->count - 1, sizeof *piece);
	const struct piece *next = &pieced->pieces[found + 1];

	if (is_instant && found + 1 < pieced->count && next->from == next->to &&
	    probe_is_on(probe, next->from))
		found++;
	*piece = pieced->pieces[found];
}

struct curve *curve_from_pieces(struct arena *arena, const struct piece *pieces, size_t count)
{
	struct pieced *pieced = arena_allocate(arena, 1, sizeof *pieced + count * sizeof *pieces);

	pieced->curve = (struct curve){ .find = find_among_pieces, .breaks = -1 };
	pieced->count = count;
	for (size_t i = 0; i < count; i++) {
		pieced->pieces[i] = pieces[i];
		pieced->curve.breaks += pieces[i].to > pieces[i].from;
		if (pieces[i].period > 0)
			pieced->curve.waves += (pieces[i].high - pieces[i].low) / pieces[i].period;
	}
	return finish(&pieced->curve);
}

struct piece piece_from_formula(struct arena *arena, const struct formula *formula,
				const double *constants, size_t count)
{
	struct piece piece = { .to = 1, .width = 1, .high = 1, .gain = 1, .formula = formula };

	if (count)
		piece.constants = memcpy(ARENA_NEW(arena, double, count), constants,
					 count * sizeof *constants);
	return piece;
}

struct curve *curve_from_formula(struct arena *arena, const struct formula *formula,
				 const double *constants, size_t count)
{
	struct piece piece = piece_from_formula(arena, formula, constants, count);

	return curve_from_pieces(arena, &piece, 1);
}

struct curve *curve_periodic(struct arena *arena, const struct formula *formula,
			     const double constants[2], double period)
{
	struct piece piece = piece_from_formula(arena, formula, constants, 2);

	piece.period = period;
	return curve_from_pieces(arena, &piece, 1);
}

struct curve *curve_constant(struct arena *arena, double y)
{
	struct piece piece = piece_constant(0, 1, y);

	return curve_from_pieces(arena, &piece, 1);
}

double sampled_gap(double (*gap_at)(const void *state, double progress), const void *state,
		   double most)
{
	enum { STEPS = 41 };
	double largest = 0;

	/*
	 * The samples are closer together at the ends, where engines differ most. They start in the
	 * middle, where unlike curves show it at once.
	 */
	for (int i = 0; i <= STEPS; i++) {
		double even = (double)((i + STEPS / 3) % (STEPS + 1)) / STEPS;
		double gap = fabs(gap_at(state, even * even * (3 - 2 * even)));

		if (!(gap <= most))
			return INFINITY;
		largest = gap > largest ? gap : largest;
	}
	return largest;
}

static double gap_of_curves(const void *state, double progress)
{
	const struct curve *const *curves = state;

	return curve_at(curves[0], progress) - curve_at(curves[1], progress);
}

double curve_gap(const struct curve *a, const struct curve *b, double most)
{
	return sampled_gap(gap_of_curves, (const struct curve *[]){ a, b }, most);
}
