/* The easing functions of Cocos2d-x. */
#include "dialect/shapes.h"

static const struct parameter rate = { "rate", 2, "the exponent", &above_zero,
				       .usual = { 0.3, 12 } };

static struct curve *build_expo(struct arena *arena, struct call *call)
{
	enum direction direction = call->entry.direction;
	struct curve *curve = curve_from_in(
		arena, curve_expo(arena, direction == DIRECTION_IN ? -0.001 : 0, 1), direction);

	if (direction == DIRECTION_IN)
		curve->first = 0;
	if (direction == DIRECTION_OUT)
		curve->last = 1;
	return curve;
}

static const struct shape power = { "ease", .build = build_power };

static const struct family families[] = {
	{ "linear", &linear_shape, .alone = true },
	{ "sine", &sine_shape },
	{ "quad", &quad_shape },
	{ "cubic", &cubic_shape },
	{ "quart", &quart_shape },
	{ "quint", &quint_shape },
	{ "expo", WHOLE("expo", NULL, build_expo),
	  .note = "In ends at 0.999, and InOut runs from 1/2048 to 2047/2048." },
	{ "circ", &circ_shape },
	{ "back", &wide_back_shape },
	{ "bounce", &bounce_shape },
	{ "elastic", &pinned_wave_shape, { &period_parameter } },
	{ "easeIn", &power, { &rate }, ALONE(IN) },
	{ "easeOut",
	  WHOLE("ease", NULL, build_root),
	  { &rate },
	  ALONE(OUT),
	  .note = "This is not the flip of easeIn." },
	{ "easeInOut", &power, { &rate }, ALONE(IN_OUT) },
	{ 0 },
};

const struct dialect cocos_dialect = {
	.prefix = "cocos",
	.engine = "cocos2d-x",
	.source = "cocos2d-x 3.13, tweenfunc",
	.note = SINGLE_PRECISION_NOTE,
	.spellings = { "%EaseIn", "%EaseOut", "%EaseInOut" },
	.families = families,
	.precedence = TAKES_PATTERNS,
};
