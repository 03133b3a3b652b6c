/* The shapes and parameters that more than one dialect uses. */
#ifndef DIALECT_SHAPES_H
#define DIALECT_SHAPES_H

#include "curve/classic.h"
#include "dialect/dialect.h"

/* Robert Penner's constant, which makes a back curve overshoot by a tenth. */
#define BACK_OVERSHOOT 1.70158

#define SINGLE_PRECISION_NOTE \
	"The engine computes in 32-bit floats, so its last digits differ from these."

extern const struct shape linear_shape, quad_shape, cubic_shape, quart_shape, quint_shape,
	sine_shape, circ_shape, hold_shape, smoothstep_shape, smootherstep_shape, expo_shape,
	pinned_expo_shape, continuous_expo_shape, wide_back_shape, classic_elastic_shape,
	bounce_shape, aheasing_bounce_shape;

/* These shapes take their numbers or their curve from the family's first parameters. */
extern const struct shape overshoot_shape, pinned_wave_shape, power_shape, bezier_shape, flip_shape,
	inout_shape;

/* This is floor(n t) / n, or ceil(n t) / n if the second argument is true. */
extern const struct shape rounded_steps_shape;

extern const struct parameter curve_parameter, overshoot_parameter, amplitude_parameter,
	period_parameter, count_parameter, literal_parameter;

/* These write a shape or a parameter in place, where only one row has it. */
#define SHAPE(...) (&(const struct shape){ __VA_ARGS__ })
#define PARAMETER(...) (&(const struct parameter){ __VA_ARGS__ })

/* Makes a family one curve, which is named by its stem and counts as having this direction. */
#define ALONE(direction) .alone = true, .directions = ONLY(direction)

/* The shape of one curve that a function builds whole. Any constants follow the function. */
#define WHOLE(group, description, ...) \
	SHAPE(group, description, .gives = GIVES_WHOLE, .build = __VA_ARGS__)

/* The shape of a name that stands for a cubic-bezier(). */
#define BEZIER(group, ...) WHOLE(group, NULL, build_bezier, .constants = { __VA_ARGS__ })

/* The shape of a family of Beziers: four numbers each for its In, its Out and its InOut. */
#define BEZIERS(group, ...) WHOLE(group, NULL, build_beziers, .constants = { __VA_ARGS__ })

/* The shape of a back curve with a fixed overshoot. */
#define BACK(overshoot) SHAPE("back", .formula = &back_formula, .constants = { overshoot })

/* These are common parameters, under each engine's own name and default. */
#define OVERSHOOT(name, fallback) \
	PARAMETER(name, fallback, "how far the curve pulls back", .usual = { 0.3, 8 })
#define EXPONENT(name, fallback) \
	PARAMETER(name, fallback, "the power to which t is raised", &from_zero, \
		  .usual = { 0.3, 12 })
#define STEP_COUNT(name, fallback) PARAMETER(name, fallback, "n, the number of steps", &counting)

/* The parameters of a Bezier, under the engine's names for them. */
#define HANDLES(x1, y1, x2, y2) \
	.parameters = { PARAMETER(x1, REQUIRED, "the time of the first handle", &zero_to_one), \
			PARAMETER(y1, REQUIRED, "the value of the first handle"), \
			PARAMETER(x2, REQUIRED, "the time of the second handle", &zero_to_one), \
			PARAMETER(y2, REQUIRED, "the value of the second handle") }

/* These are the handles of CSS's three easings, and of Material 2's. */
#define CSS_EASES 0.42, 0, 1, 1, 0, 0, 0.58, 1, 0.42, 0, 0.58, 1
#define MATERIAL_EASES 0.4, 0, 1, 1, 0, 0, 0.2, 1, 0.4, 0, 0.2, 1

struct curve *build_bezier(struct arena *arena, struct call *call);
struct curve *build_beziers(struct arena *arena, struct call *call);
struct curve *build_power(struct arena *arena, struct call *call);
struct curve *build_root(struct arena *arena, struct call *call);
struct curve *build_steps(struct arena *arena, struct call *call);
struct curve *build_rounded_steps(struct arena *arena, struct call *call);
struct curve *build_wave(struct arena *arena, struct call *call);

/* Returns the In curve from which a direction is derived. InOut takes 1.525 times the overshoot. */
struct curve *curve_wide_back(struct arena *arena, double overshoot, enum direction direction);

/*
 * Makes Penner's elastic with an amplitude of 1 or more. Above 1, its In is not the flip of its
 * Out.
 */
struct curve *curve_uneven_elastic(struct arena *arena, double amplitude, double period,
				   enum direction direction);

/* Returns the period that an engine uses when it is given 0. */
static inline double default_period(enum direction direction)
{
	return direction == DIRECTION_IN_OUT ? 0.45 : 0.3;
}

/* Builds two Beziers that meet at the third of five points, between (0, 0) and (1, 1). */
struct curve *build_two_beziers(struct arena *arena, struct call *call);

/* The five points of Material 3's emphasized easing. */
#define EMPHASIZED 0.05, 0, 0.133333, 0.06, 0.166666, 0.4, 0.208333, 0.82, 0.25, 1

/* Makes any direction of the exponential with an offset of 0.001. Its In ends at `in_last`. */
struct curve *curve_offset_expo(struct arena *arena, double in_last, enum direction direction);

#endif
