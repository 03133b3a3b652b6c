/* Bevy's EaseFunction. */
#include "curve/steps.h"
#include "dialect/shapes.h"
#include "formula/elementary.h"

static const struct word jumps[] = {
	{ "Start", JUMP_START },
	{ "End", JUMP_END },
	{ "None", JUMP_NONE },
	{ "Both", JUMP_BOTH },
	{ 0 },
};
static const struct parameter jump = { "jump",
				       JUMP_END,
				       "which ends have a jump",
				       .words = jumps,
				       .written = "JumpAt::$1",
				       .imports = "JumpAt" };
static const struct parameter omega = { "omega", REQUIRED, "the angular frequency", &not_zero,
					.usual = { 3, 80 } };

FORMULA(smoothstep_in, (t * t * (1.5 - 0.5 * t)));

FORMULA(smootherstep_in, (t * t * t * (2.5 + t * (0.375 * t - 1.875))));

#define OMEGA k[0]
#define TURNS (OMEGA / TURN * t)

FORMULA(swing, 1 - (1 - t) * (1 - t) * (2 * sine_of_turns(TURNS) / OMEGA + cosine_of_turns(TURNS)));

static struct curve *build_swing(struct arena *arena, struct call *call)
{
	return curve_periodic(arena, &swing_formula, call->arguments,
			      TURN / fabs(call->arguments[0]));
}

static const struct shape steps = {
	"steps",
	"(floor(n t) + a) / max(1, n + b), at most 1, with (a, b) = (1, 0) for Start, (0, 0) for "
	"End, (0, -1) for None and (1, 1) for Both",
	.build = build_steps,
	.gives = GIVES_WHOLE,
};

static const struct family families[] = {
	{ "Linear", &linear_shape, .alone = true },
	{ "Quadratic", &quad_shape },
	{ "Cubic", &cubic_shape },
	{ "Quartic", &quart_shape },
	{ "Quintic", &quint_shape },
	{ "SmoothStep", SHAPE("smoothstep", .formula = &smoothstep_in_formula),
	  .directions = ONLY(IN) | ONLY(OUT) },
	{ "SmoothStep", &smoothstep_shape, ALONE(IN_OUT) },
	{ "SmootherStep", SHAPE("smootherstep", .formula = &smootherstep_in_formula),
	  .directions = ONLY(IN) | ONLY(OUT) },
	{ "SmootherStep", &smootherstep_shape, ALONE(IN_OUT) },
	{ "Sine", &sine_shape },
	{ "Circular", &circ_shape },
	{ "Exponential", &continuous_expo_shape,
	  .note = "Unlike the exponential of most engines, this one is rescaled so that it has no "
		  "jump." },
	{ "Elastic",
	  SHAPE("elastic", .build = build_wave, .constants = { 0.3 }, .constant_in_out = 0.45),
	  .note = "The ends are not set to exactly 0 and 1, so In starts at -1/2048." },
	{ "Back",
	  SHAPE("back", .formula = &back_formula, .constants = { BACK_OVERSHOOT },
		.constant_in_out = BACK_OVERSHOOT + 1.525),
	  .note = "For InOut, Bevy adds 1.525 to the overshoot, whereas other engines multiply by "
		  "it." },
	{ "Bounce", &aheasing_bounce_shape },
	{ "Steps", &steps, { &count_parameter, &jump }, .alone = true, .written_arguments = 2 },
	{ "Elastic", WHOLE("swing", NULL, build_swing), { &omega }, .alone = true },
	{ 0 },
};

static const struct idiom idioms[] = {
	{ "EasingCurve::new(#2,#3,#1)", "$1" },
	{ "JumpAt::%1", "$1", IDIOM_PART },
	{ 0 },
};

static const struct constants_style constants = {
	.language = "rust",
	.imports = { { "#![allow(non_upper_case_globals)]\n" },
		     { "use bevy::math::curve::{$1};\n", "EaseFunction JumpAt" } },
	.constant = "pub const $1: EaseFunction = $2;",
	.duration = "pub const $1: f32 = $4;",
	.duration_unit = "Seconds",
	.stand_in = { "$1", .untimed = "pub const $1: fn(f32) -> f32 = $2;" },
};

const struct dialect bevy_dialect = {
	.prefix = "bevy",
	.engine = "Bevy",
	.source = "Bevy 0.19, EaseFunction",
	.note = SINGLE_PRECISION_NOTE,
	.spellings = { "%In", "%Out", "%InOut" },
	.families = families,
	.idioms = idioms,
	.precedence = TAKES_BARE_NAMES,
	.qualifiers =
		"EaseFunction:: bevy::math::curve::EaseFunction:: bevy::prelude::EaseFunction::",
	.style = { "EaseFunction::$1", "EaseFunction::$1($2)", .whole_suffix = ".0",
		   .always_calls = true, .imports = "EaseFunction", .constants = &constants },
};
