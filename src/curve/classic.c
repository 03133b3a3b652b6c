#include "curve/classic.h"

#include "curve/elementary.h"

SHARED_FORMULA(quad)
{
	return t * t;
}

SHARED_FORMULA(cubic)
{
	return t * t * t;
}

SHARED_FORMULA(quart)
{
	return t * t * t * t;
}

SHARED_FORMULA(quint)
{
	return t * t * t * t * t;
}

SHARED_FORMULA(sine)
{
	return 1 - cosine_of_turns(t / 4);
}

/* 1 - sqrt(1 - t^2), factored to stay precise beside the vertical tangent */
SHARED_FORMULA(circ)
{
	return 1 - sqrt((1 - t) * (1 + t));
}

SHARED_FORMULA(expo)
{
	return power_of_two(10 * (t - 1));
}

/* expo, shifted and scaled to run from 0 to 1 */
SHARED_FORMULA(continuous_expo)
{
	return power_of_two_less(10 * t, 1) / 1023;
}

SHARED_FORMULA(smoothstep)
{
	return t * t * (3 - 2 * t);
}

SHARED_FORMULA(smootherstep)
{
	return t * t * t * (t * (6 * t - 15) + 10);
}

/* t^2 ((s + 1) t - s), arranged to end at exactly 1 whatever s is */
SHARED_FORMULA(back)
{
	return t * t * (t + k[0] * (t - 1));
}

FORMULA(root)
{
	return sqrt(t);
}

FORMULA(power)
{
	return pow(t, k[0]);
}

struct piece piece_power(struct arena *arena, double exponent)
{
	static const struct {
		double exponent;
		const struct formula *formula;
	} quicker[] = {
		{ 0.5, &root_formula }, { 1, NULL },	       { 2, &quad_formula },
		{ 3, &cubic_formula },	{ 4, &quart_formula }, { 5, &quint_formula },
	};

	for (size_t i = 0; i < COUNT_OF(quicker); i++)
		if (exponent == quicker[i].exponent)
			return piece_from_formula(arena, quicker[i].formula, NULL, 0);
	return piece_from_formula(arena, &power_formula, &exponent, 1);
}

struct curve *curve_power(struct arena *arena, double exponent)
{
	struct piece piece = piece_power(arena, exponent);

	return curve_from_pieces(arena, &piece, 1);
}

struct curve *curve_expo(struct arena *arena, double base, double gain)
{
	struct piece piece = piece_from_formula(arena, &expo_formula, NULL, 0);

	piece.base = base;
	piece.gain = gain;
	return curve_from_pieces(arena, &piece, 1);
}

SIMD_INLINE double ripple_at(const double *k, double t)
{
	return cosine_of_turns((1 - t) / k[0] + k[1]);
}

FORMULA(wave)
{
	return expo_at(k, t) * ripple_at(k, t);
}

FORMULA(continuous_wave)
{
	return continuous_expo_at(k, t) * ripple_at(k, t);
}

struct curve *curve_wave(struct arena *arena, struct wave wave)
{
	const struct formula *formula = wave.continuous ? &continuous_wave_formula : &wave_formula;
	struct piece piece =
		piece_from_formula(arena, formula, (double[]){ wave.period, wave.phase }, 2);

	piece.gain = wave.amplitude;
	piece.period = fabs(wave.period);
	return curve_from_pieces(arena, &piece, 1);
}

double wave_phase(double amplitude)
{
	return acos(1 / amplitude) / TURN;
}

/* Robert Penner's: every arc is 7.5625 (t - m)^2 + h. */
const struct bounce penner_bounce = { { 4. / 11, 8. / 11, 10. / 11, 1 },
				      { 1. / 4, 1. / 16, 1. / 64 } };

/* AHEasing's four quadratics are the parabolas with these landings and heights. */
const struct bounce aheasing_bounce = { { 4. / 11, 8. / 11, 9. / 10, 1 }, { 0.3, 0.09, 0.027 } };

struct curve *curve_bounce(struct arena *arena, const struct bounce *bounce, double amplitude)
{
	struct piece arcs[4];

	for (int i = 0; i < 4; i++) {
		double from = i ? bounce->landings[i - 1] : 0, to = bounce->landings[i];
		double top = i ? (from + to) / 2 : 0;
		double height = i ? amplitude * bounce->heights[i - 1] : 1;

		arcs[i] = (struct piece){ .from = from,
					  .to = to,
					  .origin = top,
					  .width = to - top,
					  .low = i ? -1 : 0,
					  .high = 1,
					  .base = 1 - height,
					  .gain = height,
					  .formula = &quad_formula };
	}
	return curve_pin(curve_from_pieces(arena, arcs, 4));
}
