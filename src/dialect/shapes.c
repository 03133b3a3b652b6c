#include "dialect/shapes.h"

#include "curve/steps.h"

const struct parameter overshoot_parameter = { "overshoot", BACK_OVERSHOOT,
					       "s: how far it pulls back", .usual = { 0.3, 8 } };
const struct parameter period_parameter = { "period", 0.3, "p: the length of one wave", &not_zero,
					    .usual = { 0.08, 2 } };

const struct parameter count_parameter = { "count", REQUIRED, "n: the number of steps", &counting };

static const struct word literal_words[] = {
	{ "0", 0 }, { "1", 1 }, { "false", 0 }, { "true", 1 }, { 0 }
};

const struct parameter literal_parameter = {
	"literal",
	0,
	"1 for the source's formula as printed, without the correction",
	.words = literal_words,
	.hidden = true,
};

struct curve *build_power(struct arena *arena, struct call *call)
{
	return curve_power(arena, call->arguments[0]);
}

struct curve *build_wave(struct arena *arena, struct call *call)
{
	return curve_wave(arena, (struct wave){ .period = call->arguments[0], .amplitude = 1 });
}

struct curve *build_steps(struct arena *arena, struct call *call)
{
	return curve_steps(arena, call->arguments[0], (enum jump)call->arguments[1]);
}

struct curve *build_root(struct arena *arena, struct call *call)
{
	return curve_power(arena, 1 / call->arguments[0]);
}

struct curve *curve_wide_back(struct arena *arena, double overshoot, enum direction direction)
{
	overshoot *= direction == DIRECTION_IN_OUT ? 1.525 : 1;
	return curve_from_formula(arena, &back_formula, &overshoot, 1);
}

static struct curve *build_wide_back(struct arena *arena, struct call *call)
{
	return curve_wide_back(arena, BACK_OVERSHOOT, call->entry.direction);
}

struct curve *curve_offset_expo(struct arena *arena, double in_last, enum direction direction)
{
	struct curve *in = curve_expo(arena, -0.001, 1);
	struct curve *out = curve_reverse(
		arena, curve_expo(arena, 1.001, direction == DIRECTION_IN_OUT ? -1.0005 : -1.001));

	in->first = 0;
	in->last = in_last;
	out->last = 1;
	return curve_from_pair(arena, in, out, direction);
}

static struct curve *build_hold(struct arena *arena, MAYBE_UNUSED struct call *call)
{
	return curve_steps(arena, 1, JUMP_END);
}

static struct curve *build_bounce(struct arena *arena, MAYBE_UNUSED struct call *call)
{
	return curve_bounce(arena, &penner_bounce, 1);
}

static struct curve *build_aheasing_bounce(struct arena *arena, MAYBE_UNUSED struct call *call)
{
	return curve_bounce(arena, &aheasing_bounce, 1);
}

const struct shape linear_shape = { "linear", "t", .build = build_power, .gives = GIVES_WHOLE,
				    .constant = 1 };
const struct shape hold_shape = { "hold", "0, and 1 at 1", .build = build_hold,
				  .gives = GIVES_WHOLE };
const struct shape quad_shape = { "quad", "In = t^2", &quad_formula };
const struct shape cubic_shape = { "cubic", "In = t^3", &cubic_formula };
const struct shape quart_shape = { "quart", "In = t^4", &quart_formula };
const struct shape quint_shape = { "quint", "In = t^5", &quint_formula };
const struct shape sine_shape = { "sine", "In = 1 - cos(pi t / 2)", &sine_formula };
const struct shape circ_shape = { "circ", "In = 1 - sqrt(1 - t^2)", &circ_formula };
const struct shape smoothstep_shape = { "smoothstep", "3 t^2 - 2 t^3", &smoothstep_formula,
					.gives = GIVES_WHOLE };

const struct shape pinned_expo_shape = { "expo", EXPO_EQUATION ", but 0 at 0", &expo_formula,
					 .pinned = true };
const struct shape continuous_expo_shape = { "expo", "In = (2^(10 t) - 1) / 1023",
					     &continuous_expo_formula };

const struct shape overshoot_shape = { "back", BACK_EQUATION, &back_formula };
const struct shape wide_back_shape = {
	"back",
	BACK_EQUATION ", with s = 1.70158, or 1.525 times that for InOut",
	.build = build_wide_back,
};

const struct shape pinned_wave_shape = { "elastic", WAVE_EQUATION ", but 0 at 0",
					 .build = build_wave, .pinned = true };
const struct shape classic_elastic_shape = {
	"elastic",	     WAVE_EQUATION ", but 0 at 0, with p = 0.3, or 0.45 for InOut",
	.build = build_wave, .pinned = true,
	.constant = 0.3,     .constant_in_out = 0.45,
};

const struct shape bounce_shape = { "bounce", BOUNCE_EQUATION, .build = build_bounce,
				    .gives = GIVES_OUT };
const struct shape aheasing_bounce_shape = {
	"bounce",
	"Out = 121 t^2 / 16 below 4/11, then parabolas that land on 1 at 8/11, 9/10 and 1, after "
	"falling back by 0.3, 0.09 and 0.027",
	.build = build_aheasing_bounce,
	.gives = GIVES_OUT,
};
