#include "dialect/shapes.h"

#include "curve/bezier.h"
#include "curve/steps.h"

const struct parameter curve_parameter = { "f", REQUIRED, "a curve", .is_curve = true };
const struct parameter overshoot_parameter = { "overshoot", BACK_OVERSHOOT,
					       "how far the curve pulls back",
					       .usual = { 0.3, 8 } };
const struct parameter amplitude_parameter = { "amplitude", 1,
					       "the size of the wave; a value below 1 counts as 1",
					       .usual = { 1, 4 } };
const struct parameter period_parameter = { "period", 0.3, "the length of one wave", &not_zero,
					    .usual = { 0.08, 2 } };

const struct parameter count_parameter = { "count", REQUIRED, "n, the number of steps", &counting };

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

struct curve *build_bezier(struct arena *arena, struct call *call)
{
	return curve_bezier(arena, call->arguments);
}

struct curve *build_beziers(struct arena *arena, struct call *call)
{
	return curve_bezier(arena, call->entry.family->shape->constants +
					   (size_t)4 * call->entry.direction);
}

struct curve *build_two_beziers(struct arena *arena, struct call *call)
{
	const double *p = call->arguments;
	struct point seam = { p[4], p[5] };
	double first[4], second[4];

	for (int i = 0; i < 4; i++) {
		double middle = i % 2 ? seam.y : seam.t;

		first[i] = p[i] / middle;
		second[i] = (p[6 + i] - middle) / (1 - middle);
		if (!domain_allows(i % 2 ? NULL : &zero_to_one, first[i]) ||
		    !domain_allows(i % 2 ? NULL : &zero_to_one, second[i])) {
			call->fault = "neither coordinate of the midpoint may be 0 or 1, and each "
				      "handle's x must lie within its own half of the curve";
			return NULL;
		}
	}
	return curve_pin(
		curve_join(arena, seam, curve_bezier(arena, first), curve_bezier(arena, second)));
}

static struct curve *build_flip(struct arena *arena, struct call *call)
{
	return curve_flip(arena, call->parts[0]->curve);
}

static struct curve *build_inout(struct arena *arena, struct call *call)
{
	return curve_chain(arena, call->parts[0]->curve, build_flip(arena, call));
}

struct curve *build_rounded_steps(struct arena *arena, struct call *call)
{
	struct curve *floored = curve_steps(arena, call->arguments[0], JUMP_END);

	return call->arguments[1] != 0 ? curve_flip(arena, floored) : floored;
}

struct curve *curve_uneven_elastic(struct arena *arena, double amplitude, double period,
				   enum direction direction)
{
	double phase = wave_phase(amplitude);
	struct curve *in = curve_wave(arena, (struct wave){ period, amplitude, -phase });
	struct curve *out =
		curve_flip(arena, curve_wave(arena, (struct wave){ period, amplitude, phase }));

	return curve_from_pair(arena, curve_pin(in), curve_pin(out), direction);
}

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
	return curve_wide_back(arena, call->arguments[0], call->entry.direction);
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

static struct curve *build_bounce(struct arena *arena, MAYBE_UNUSED struct call *call)
{
	return curve_bounce(arena, &penner_bounce, 1);
}

static struct curve *build_aheasing_bounce(struct arena *arena, MAYBE_UNUSED struct call *call)
{
	return curve_bounce(arena, &aheasing_bounce, 1);
}

const struct shape linear_shape = { "linear", .build = build_power, .gives = GIVES_WHOLE,
				    .constants = { 1 } };
const struct shape hold_shape = { "hold", .build = build_steps, .gives = GIVES_WHOLE,
				  .constants = { 1, JUMP_END } };
const struct shape quad_shape = { "quad", .formula = &quad_formula };
const struct shape cubic_shape = { "cubic", .formula = &cubic_formula };
const struct shape quart_shape = { "quart", .formula = &quart_formula };
const struct shape quint_shape = { "quint", .formula = &quint_formula };
const struct shape sine_shape = { "sine", .formula = &sine_formula };
const struct shape circ_shape = { "circ", .formula = &circ_formula };
const struct shape smoothstep_shape = { "smoothstep", .formula = &smoothstep_formula,
					.gives = GIVES_WHOLE };

const struct shape smootherstep_shape = { "smootherstep", .formula = &smootherstep_formula,
					  .gives = GIVES_WHOLE };

const struct shape expo_shape = { "expo", .formula = &expo_formula };
const struct shape pinned_expo_shape = { "expo", .formula = &expo_formula, .pinned = true };
const struct shape continuous_expo_shape = { "expo", .formula = &continuous_expo_formula };

const struct shape overshoot_shape = { "back", .formula = &back_formula };
const struct shape wide_back_shape = { "back", .build = build_wide_back,
				       .constants = { BACK_OVERSHOOT } };
const struct shape power_shape = { "poly", .build = build_power };
const struct shape bezier_shape = {
	"bezier", "the cubic Bezier curve from (0, 0) to (1, 1) with handles (x1, y1) and (x2, y2)",
	.build = build_bezier, .gives = GIVES_WHOLE
};
const struct shape flip_shape = { "flip", "1 - f(1 - t)", .build = build_flip,
				  .gives = GIVES_WHOLE };
const struct shape inout_shape = { "inout", "chain(f, flip(f))", .build = build_inout,
				   .gives = GIVES_WHOLE };
const struct shape rounded_steps_shape = { "steps", "n t rounded down, or up, and divided by n",
					   .build = build_rounded_steps, .gives = GIVES_WHOLE };

const struct shape pinned_wave_shape = { "elastic", .build = build_wave, .pinned = true };
const struct shape classic_elastic_shape = {
	"elastic",
	.build = build_wave,
	.pinned = true,
	.constants = { 0.3 },
	.constant_in_out = 0.45,
};

const struct shape bounce_shape = { "bounce", .build = build_bounce, .gives = GIVES_OUT };
const struct shape aheasing_bounce_shape = {
	"bounce",
	.build = build_aheasing_bounce,
	.gives = GIVES_OUT,
};
