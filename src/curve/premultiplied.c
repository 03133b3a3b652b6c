#include "curve/premultiplied.h"

#include <string.h>

#include "curve/bezier.h"

/* The constants follow a Bezier's own. p is BASE + GAIN * the ease's formula. */
enum { FROM = BEZIER_CONSTANTS, TO, BASE, GAIN, CONSTANT_COUNT };

struct premultiplied {
	struct curve curve;
	const struct curve *ease;
	double k[CONSTANT_COUNT];
};

#define WEIGHT(p) "k[8] * " p " / (k[7] + (k[8] - k[7]) * " p ")"

FORMULA(weight, k[8] * t / (k[7] + (k[8] - k[7]) * t));

/* Returns the weight or a derivative of it, by the chain rule from those of the Bezier. */
static double bezier_weight(const double *k, int order, double t)
{
	const struct formula *formula = &bezier_formula;
	double p[3] = { t, t, t };

	for (int i = 0; i <= order; i++, formula = formula->derivative) {
		formula_run(formula, k, &p[i], 1);
		p[i] *= k[GAIN];
	}
	p[0] += k[BASE];

	double alpha = k[FROM] + (k[TO] - k[FROM]) * p[0],
	       slope = k[FROM] * k[TO] / (alpha * alpha);

	if (order == 0)
		return weight_at(k, p[0]);
	return order == 1 ? slope * p[1] :
			    slope * (p[2] - 2 * (k[TO] - k[FROM]) / alpha * p[1] * p[1]);
}

FORMULA_BY_ORDER(value, bezier_weight, WEIGHT("(k[9] + k[10] * (" BEZIER_FORMULA "))"));

/* Where alpha is 0 the colour cannot be seen, so the weight is just p. */
static double weight_of(const double *k, double p)
{
	return k[FROM] + (k[TO] - k[FROM]) * p == 0 ? p : weight_at(k, p);
}

static void find_weight(const struct curve *curve, struct probe probe, struct piece *piece)
{
	const struct premultiplied *own = (const struct premultiplied *)curve;
	const double *k = own->k;

	curve_find(own->ease, probe, piece);
	if (piece_is_constant(piece) || k[FROM] == 0 || k[TO] == 0) {
		*piece = piece_constant(piece->from, piece->to,
					piece_is_constant(piece) ? weight_of(k, piece->base) :
								   k[FROM] == 0);
		return;
	}
	if (!piece->formula) {
		double first = piece->base + piece->gain * piece->low,
		       last = piece->base + piece->gain * piece->high;

		piece->width /= piece->gain;
		piece->origin -= piece->base * piece->width;
		piece->low = fmin(first, last);
		piece->high = fmax(first, last);
	}
	piece->formula = piece->formula ? &value_formula : &weight_formula;
	piece->constants = k;
	piece->base = 0;
	piece->gain = 1;
}

const struct curve *curve_premultiplied(struct arena *arena, const struct curve *ease,
					double from_alpha, double to_alpha)
{
	struct premultiplied *own = ARENA_NEW(arena, struct premultiplied, 1);
	struct piece piece;

	curve_find(ease, (struct probe){ 0, 0, SIDE_AFTER }, &piece);
	*own = (struct premultiplied){ *ease,
				       ease,
				       { [FROM] = from_alpha, to_alpha, piece.base, piece.gain } };
	if (piece.formula)
		memcpy(own->k, piece.constants, BEZIER_CONSTANTS * sizeof *own->k);
	own->curve.find = find_weight;
	own->curve.first = weight_of(own->k, ease->first);
	own->curve.last = weight_of(own->k, ease->last);
	return &own->curve;
}

const struct curve *curve_unpremultiplied(const struct curve *curve)
{
	return curve->find == find_weight ? ((const struct premultiplied *)curve)->ease : curve;
}
