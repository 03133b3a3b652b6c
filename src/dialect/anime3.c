/* anime.js 3, whose names are read after the prefix of version 4. */
#include "curve/classic.h"
#include "curve/steps.h"
#include "dialect/shapes.h"
#include "dialect/springs.h"
#include "formula/elementary.h"

enum { SAMPLES_A_SECOND = 6, CALM_SAMPLES = 16, MOST_SAMPLES = 36000 };

#define KEPT(name, fallback, summary) \
	(&(const struct parameter){ name, fallback, summary ", kept within 0.1 to 100" })

static const struct parameter amplitude = { "amplitude", 1,
					    "the size of the wave, kept within 1 to 10" };
static const struct parameter period = { "period", 0.5,
					 "the length of one wave, kept within 0.1 to 2" };
static const struct parameter step_count = { "steps", 10, "n: the number of steps", &counting };

static struct curve *build_elastic(struct arena *arena, struct call *call)
{
	double size = number_clamp(call->arguments[0], 1, 10);

	return curve_wave(arena, (struct wave){ number_clamp(call->arguments[1], 0.1, 2), size,
						-wave_phase(size) });
}

static struct curve *build_rising_steps(struct arena *arena, struct call *call)
{
	struct curve *steps = curve_flip(arena, curve_steps(arena, call->arguments[0], JUMP_END));

	steps->first = 1 / call->arguments[0];
	return steps;
}

static struct curve *build_spring(struct arena *arena, struct call *call)
{
	double kept[4];
	int sample = 0;

	for (size_t i = 0; i < COUNT_OF(kept); i++)
		kept[i] = number_clamp(call->arguments[i], 0.1, 100);

	struct spring spring =
		spring_without_overdamping((struct spring){ kept[1], kept[2], kept[0], kept[3] });
	struct swing swing = swing_new(arena, &spring);

	for (int calm = 0; calm < CALM_SAMPLES && sample <= MOST_SAMPLES;) {
		sample++;
		calm = 1 - swing_distance(&swing, sample / (double)SAMPLES_A_SECOND) == 1 ?
			       calm + 1 :
			       0;
	}
	return spring_cut(arena, call, spring,
			  sample / (double)(SAMPLES_A_SECOND * SAMPLES_A_SECOND));
}

static const struct family families[] = {
	{ "Quad", &quad_shape },
	{ "Cubic", &cubic_shape },
	{ "Quart", &quart_shape },
	{ "Quint", &quint_shape },
	{ "Sine", &sine_shape },
	{ "Circ", &circ_shape },
	{ "Expo", &pinned_expo_shape, .note = "Up to version 3.2.1 it was t^6." },
	{ "Bounce", &bounce_shape },
	{ "Back", &(const struct shape){ "back", .formula = &back_formula, .constants = { 2 } } },
	{ "Elastic",
	  &(const struct shape){ "elastic", .build = build_elastic, .pinned = true },
	  { &amplitude, &period } },
	{ "v3.steps",
	  WHOLE("steps", "ceil(n t) / n, but 1 / n at 0", build_rising_steps),
	  { &step_count },
	  .alone = true },
	{ "v3.spring",
	  SPRING("anime spring", "", build_spring),
	  { KEPT("mass", 1, "m"), KEPT("stiffness", 100, "k"), KEPT("damping", 10, "c"),
	    KEPT("velocity", 0, "v") },
	  .alone = true,
	  .note = "It cannot overdamp. Its length is a sixth of the time of the 16th sample in a "
		  "row, 1/6 s apart, that is exactly 1." },
	{ 0 },
};

const struct dialect anime3_annex = {
	.prefix = "anime",
	.engine = "anime.js 3",
	.source = "anime.js 3.2.2",
	.spellings = { { DIRECTION_IN, "easeIn%" },
		       { DIRECTION_OUT, "easeOut%" },
		       { DIRECTION_IN_OUT, "easeInOut%" },
		       { DIRECTION_OUT_IN, "easeOutIn%" } },
	.families = families,
	.times_per_second = 1000,
};
