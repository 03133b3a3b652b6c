/* The shapes and parameters that more than one dialect uses. */
#ifndef DIALECT_SHAPES_H
#define DIALECT_SHAPES_H

#include "curve/classic.h"
#include "dialect/dialect.h"

/* Robert Penner's constant, which makes a back curve overshoot by a tenth. */
#define BACK_OVERSHOOT 1.70158

#define SINGLE_PRECISION_NOTE \
	"The engine computes in 32-bit floats, so its last digits differ from these."

#define BACK_EQUATION "In = t^2 ((s + 1) t - s)"
#define EXPO_EQUATION "In = 2^(10 (t - 1))"
#define WAVE_EQUATION EXPO_EQUATION " cos(2 pi (1 - t) / p)"
#define BOUNCE_EQUATION \
	"Out = 7.5625 (t - m)^2 + h, with (m, h) = (0, 0) below 4/11, (6/11, 3/4) below 8/11, " \
	"(9/11, 15/16) below 10/11, then (21/22, 63/64)"
#define OFFSET_EXPO_EQUATION(in_ends) \
	EXPO_EQUATION " - 0.001, but " in_ends "; Out = 1.001 (1 - 2^(-10 t)), but 1 at 1; " \
		      "InOut = 2^(20 t - 11) - 0.0005 below 1/2, else 1.0005 (1 - 2^(9 - 20 t)), " \
		      "but 0 at 0 and 1 at 1"

extern const struct shape linear_shape, quad_shape, cubic_shape, quart_shape, quint_shape,
	sine_shape, circ_shape;
extern const struct shape hold_shape, smoothstep_shape, pinned_expo_shape, continuous_expo_shape;
extern const struct shape wide_back_shape, classic_elastic_shape, bounce_shape,
	aheasing_bounce_shape;

/* These take the family's first parameter. */
extern const struct shape overshoot_shape, pinned_wave_shape;

extern const struct parameter overshoot_parameter, period_parameter, count_parameter,
	literal_parameter;

struct curve *build_power(struct arena *arena, struct call *call);
struct curve *build_root(struct arena *arena, struct call *call);
struct curve *build_steps(struct arena *arena, struct call *call);
struct curve *build_wave(struct arena *arena, struct call *call);

/* The In curve from which a direction is derived: InOut takes 1.525 times the overshoot. */
struct curve *curve_wide_back(struct arena *arena, double overshoot, enum direction direction);

/* The whole curve. Its In ends at `in_last`. */
struct curve *curve_offset_expo(struct arena *arena, double in_last, enum direction direction);

#endif
