/* The formulas that several engines share. Each is an In curve unless it says otherwise. */
#ifndef CURVE_CLASSIC_H
#define CURVE_CLASSIC_H

#include "curve/curve.h"

extern const struct formula quad_formula, cubic_formula, quart_formula, quint_formula;
extern const struct formula sine_formula, circ_formula, expo_formula, continuous_expo_formula;
extern const struct formula smoothstep_formula, smootherstep_formula;
extern const struct formula back_formula; /* k[0] is the overshoot */

/* Returns the fastest formula for t^k[0] with this exponent, or NULL for the exponent 1. */
const struct formula *formula_for_power(double exponent);

/* t^exponent */
struct piece piece_power(struct arena *arena, double exponent);
struct curve *curve_power(struct arena *arena, double exponent);

/* base + gain * 2^(10(t - 1)) */
struct curve *curve_expo(struct arena *arena, double base, double gain);

/* amplitude * expo(t) * cos(2 pi ((1 - t) / period + phase)) */
struct wave {
	double period, amplitude, phase;
	bool continuous; /* the envelope is continuous_expo instead */
};

struct curve *curve_wave(struct arena *arena, struct wave wave);

/* Returns the phase, in turns, at which a wave of this amplitude (at least 1) ends at 1. */
double wave_phase(double amplitude);

/* A bounce is an Out curve that falls onto 1 and rebounds three times. */
struct bounce {
	double landings[4];
	double heights[3];
};

extern const struct bounce penner_bounce, aheasing_bounce;

/* The rebounds are `amplitude` times their own heights. */
struct curve *curve_bounce(struct arena *arena, const struct bounce *bounce, double amplitude);

#endif
