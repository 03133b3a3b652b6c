/* The easing functions of CSS. */
#include "curve/steps.h"
#include "dialect/shapes.h"

static const struct word terms[] = {
	{ "jump-start", JUMP_START },
	{ "jump-end", JUMP_END },
	{ "jump-none", JUMP_NONE },
	{ "jump-both", JUMP_BOTH },
	{ "start", JUMP_START },
	{ "end", JUMP_END },
	{ 0 },
};
static const struct parameter term = { "term", JUMP_END, "which ends have a jump", .words = terms };

static const struct parameter handles[] = {
	{ "x1", REQUIRED, "the time of the first handle", &zero_to_one, .usual = { 0, 1 } },
	{ "y1", REQUIRED, "the value of the first handle", .usual = { -1, 2 } },
	{ "x2", REQUIRED, "the time of the second handle", &zero_to_one, .usual = { 0, 1 } },
	{ "y2", REQUIRED, "the value of the second handle", .usual = { -1, 2 } },
};

static struct curve *build_css_steps(struct arena *arena, struct call *call)
{
	bool is_too_few = call->arguments[0] == 1 && call->arguments[1] == JUMP_NONE;

	if (is_too_few && call->is_calculated) {
		call->arguments[0] = 2;
	} else if (is_too_few) {
		call->fault = "count must be at least 2 with jump-none";
		return NULL;
	}
	return build_steps(arena, call);
}

static const struct shape steps = {
	"steps",
	"min(floor(n t) + o, J) / J, with (o, J) = (1, n) for jump-start, (0, n) for jump-end, "
	"(0, n - 1) for jump-none and (1, n + 1) for jump-both",
	.build = build_css_steps,
	.gives = GIVES_WHOLE,
};

static const struct family families[] = {
	{ "linear", &linear_shape, .alone = true, .body = BODY_STOPS,
	  .note = "With stops, as in linear(0, 0.25 75%, 1), it joins them with straight lines." },
	{ "ease", BEZIER("css ease", 0.25, 0.1, 0.25, 1), .alone = true },
	{ "ease-in", BEZIER("ease", 0.42, 0, 1, 1), ALONE(IN) },
	{ "ease-out", BEZIER("ease", 0, 0, 0.58, 1), ALONE(OUT) },
	{ "ease-in-out", BEZIER("ease", 0.42, 0, 0.58, 1), ALONE(IN_OUT) },
	{ "step-start", WHOLE("instant", NULL, build_steps, .constants = { 1, JUMP_START }),
	  .alone = true },
	{ "step-end", &hold_shape, .alone = true },
	{ "cubic-bezier",
	  &bezier_shape,
	  { &handles[0], &handles[1], &handles[2], &handles[3] },
	  .alone = true,
	  .note = "ease solves this to full precision. Chromium stops within 1e-7 in time, so near "
		  "a vertical tangent its values differ by up to 0.014." },
	{ "steps", &steps, { &count_parameter, &term }, .alone = true },
	{ 0 },
};

const struct dialect css_dialect = {
	.prefix = "css",
	.engine = "CSS",
	.source = "CSS easing functions, as Chromium 156 plays them",
	.families = families,
	.times_per_second = 1000,
	.precedence = TAKES_BARE_NAMES,
	.positional = true,
};
