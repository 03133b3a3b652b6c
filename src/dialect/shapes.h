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
	sine_shape, circ_shape;
extern const struct shape hold_shape, smoothstep_shape, pinned_expo_shape, continuous_expo_shape;
extern const struct shape wide_back_shape, classic_elastic_shape, bounce_shape,
	aheasing_bounce_shape;

/* These take the family's first parameter. */
extern const struct shape overshoot_shape, pinned_wave_shape;

extern const struct parameter overshoot_parameter, period_parameter, count_parameter,
	literal_parameter;

/* The shape of a name that stands for a cubic-bezier(). */
#define BEZIER(group, x1, y1, x2, y2) \
	(&(const struct shape){ group, .build = build_bezier, .gives = GIVES_WHOLE, \
				.constants = { x1, y1, x2, y2 } })

struct curve *build_bezier(struct arena *arena, struct call *call);
struct curve *build_power(struct arena *arena, struct call *call);
struct curve *build_root(struct arena *arena, struct call *call);
struct curve *build_steps(struct arena *arena, struct call *call);
struct curve *build_wave(struct arena *arena, struct call *call);

/* The In curve from which a direction is derived: InOut takes 1.525 times the overshoot. */
struct curve *curve_wide_back(struct arena *arena, double overshoot, enum direction direction);

/* The whole curve. Its In ends at `in_last`. */
struct curve *curve_offset_expo(struct arena *arena, double in_last, enum direction direction);

#endif
