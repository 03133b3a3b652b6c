#include "curve/classic.h"

#include "formula/elementary.h"

SHARED_FORMULA(quad, (t * t));

SHARED_FORMULA(cubic, (t * t * t));

SHARED_FORMULA(quart, (t * t * t * t));

SHARED_FORMULA(quint, (t * t * t * t * t));

SHARED_FORMULA(sine, 1 - cosine_of_turns(t / 4));

/* 1 - sqrt(1 - t^2), factored to stay precise beside the vertical tangent */
SHARED_FORMULA(circ, 1 - sqrt((1 - t) * (1 + t)));

#define EXPO power_of_two(10 * (t - 1))

SHARED_FORMULA(expo, EXPO);

/* expo, shifted and scaled to run from 0 to 1 */
#define CONTINUOUS_EXPO (power_of_two_less_one(10 * t) / 1023)

SHARED_FORMULA(continuous_expo, CONTINUOUS_EXPO);

SHARED_FORMULA(smoothstep, (t * t * (3 - 2 * t)));

SHARED_FORMULA(smootherstep, (t * t * t * (t * (6 * t - 15) + 10)));

/* t^2 ((s + 1) t - s), arranged to end at exactly 1 whatever s is */
SHARED_FORMULA(back, (t * t * (t + k[0] * (t - 1))));

FORMULA(root, sqrt(t));

FORMULA(one_and_a_half, (t * sqrt(t)));
FORMULA(two_and_a_half, (t * t * sqrt(t)));

/* The C library's pow is slower, but exact wherever a double can hold the result. */
FORMULA(exact_power, pow(t, k[0]));
FORMULA(quick_power, power(t, k[0]));

const struct formula *formula_for_power(double exponent)
{
	static const struct {
		double exponent;
		const struct formula *formula;
	} quicker[] = {
		{ 0.5, &root_formula },
		{ 1, NULL },
		{ 2, &quad_formula },
		{ 3, &cubic_formula },
		{ 4, &quart_formula },
		{ 5, &quint_formula },
		{ 1.5, &one_and_a_half_formula },
		{ 2.5, &two_and_a_half_formula },
	};

	for (size_t i = 0; i < COUNT_OF(quicker); i++)
		if (exponent == quicker[i].exponent)
			return quicker[i].formula;
	return power_is_quick(exponent) ? &quick_power_formula : &exact_power_formula;
}

struct piece piece_power(struct arena *arena, double exponent)
{
	return piece_from_formula(arena, formula_for_power(exponent), &exponent, 1);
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

#define PERIOD k[0]
#define PHASE k[1]
#define RIPPLE cosine_of_turns((1 - t) / PERIOD + PHASE)

FORMULA(wave, (EXPO * RIPPLE));
FORMULA(continuous_wave, (CONTINUOUS_EXPO * RIPPLE));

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

/* In Robert Penner's bounce, every arc is 7.5625 (t - m)^2 + h. */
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
