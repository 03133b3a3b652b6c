/* anime.js 3, whose names are read after the prefix of version 4. */
#include "curve/steps.h"
#include "dialect/springs.h"
#include "formula/elementary.h"

enum { SAMPLES_A_SECOND = 6, CALM_SAMPLES = 16, MOST_SAMPLES = 36000 };

#define KEPT(name, fallback, summary) \
	PARAMETER(name, fallback, summary ", clamped to between 0.1 and 100")

static const struct parameter amplitude = { "amplitude", 1,
					    "the size of the wave, clamped to between 1 and 10" };
static const struct parameter period = { "period", 0.5,
					 "the length of one wave, clamped to between 0.1 and 2" };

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
	{ "Back", BACK(2) },
	{ "Elastic",
	  SHAPE("elastic", .build = build_elastic, .pinned = true),
	  { &amplitude, &period } },
	{ "v3.steps",
	  WHOLE("steps", "ceil(n t) / n, but 1 / n at 0", build_rising_steps),
	  { STEP_COUNT("steps", 10) },
	  .alone = true },
	{ "v3.spring",
	  SPRING("anime spring", "", build_spring),
	  { KEPT("mass", 1, "m"), KEPT("stiffness", 100, "k"), KEPT("damping", 10, "c"),
	    KEPT("velocity", 0, "v") },
	  .alone = true,
	  .note = "A damping ratio above 1 counts as 1. anime.js samples the spring every 1/6 s, "
		  "to find the time by which 16 samples in a row have been exactly 1. It divides "
		  "that time by 6 to get the spring's length." },
	{ 0 },
};

const struct dialect anime3_annex = {
	.prefix = "anime",
	.engine = "anime.js 3",
	.source = "anime.js 3.2.2",
	.spellings = { "easeIn%", "easeOut%", "easeInOut%", "easeOutIn%" },
	.families = families,
	.times_per_second = 1000,
};
