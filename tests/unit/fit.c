/* A seeded few of the tracks that tests/bench/naming.py makes by the thousand. */
#include "fit/fit.h"

#include <string.h>

#include "suite.h"

/* From 420 down to 120, between 0.21 s and 1.11 s, at about 60 fps with uneven times. */
static struct ranking fit_track(struct context *context, const char *text, double noise,
				uint64_t seed)
{
	struct track track = curve_of(context, text).track;
	struct points rows = { 0 };
	struct ranking ranking;

	track.delay = 0.21;
	track.length = 0.9;
	for (int frame = 0; frame < 85; frame++) {
		double t = (frame + 0.3 * random_unit(&seed)) / 60;

		ARENA_APPEND(context->arena, &rows,
			     ((struct point){ t, 420 - 300 * track_at(&track, 0, t) +
							 noise * random_normal(&seed) }));
	}
	assert_true(fit_rank(context, rows, 0, candidates_list(context->arena, NULL, false), 2,
			     &ranking));
	return ranking;
}

TEST(noisy_tracks_are_named)
{
	static const char *const curves[] = {
		"lol:CubicOut",	    "lol:QuintIn",	     "gd:SineInOut",
		"lol:CircOut",	    "penner:easeOutExpo",    "penner:easeInOutBack",
		"lol:BackIn",	    "penner:easeOutElastic", "lol:ElasticInOut",
		"gd:BounceOut",	    "lol:BounceIn",	     "css:ease",
		"godot:spring_out", "qt:OutInQuad",
	};

	for (size_t i = 0; i < COUNT_OF(curves); i++) {
		struct ranking ranking = fit_track(context, curves[i], 0.5, i);
		const struct fit_match *best = ranking.items;
		bool named = strcmp(call_text(context->arena, &best->ease.call), curves[i]) == 0;

		for (size_t j = 0; j < best->same.count; j++)
			named = named || strcmp(best->same.items[j], curves[i]) == 0;
		if (!named)
			fail_msg("%s was named %s", curves[i],
				 call_text(context->arena, &best->ease.call));
		assert_near(best->ease.start, 0.21, 0.04, curves[i]);
		assert_near(best->ease.duration, 0.9, 0.04, curves[i]);
		assert_near(best->ease.from, 420, 1, curves[i]);
		assert_near(best->ease.to, 120, 1, curves[i]);
		assert_near(best->rms, 0.5, 0.15, curves[i]);
		assert_false(ranking.is_poor);
	}
}

TEST(clean_tracks_give_their_arguments_back)
{
	static const char *const curves[] = {
		"gd:ElasticOut(rate=0.37)",
		"qt:OutBack(overshoot=3.2)",
		"css:cubic-bezier(0.3, 1.4, 0.7, 0.2)",
		"bevy:Elastic(omega=25)",
		"d3:easeElasticOut(amplitude=1.5, period=0.4)",
		"gd:ExponentialInOut",
	};

	for (size_t i = 0; i < COUNT_OF(curves); i++)
		assert_string_equal(
			call_text(context->arena,
				  &fit_track(context, curves[i], 0, i).items->ease.call),
			curves[i]);
}

/* One that leaves rest with a slope has near fits that start too early. */
TEST(any_bezier_is_found)
{
	uint64_t seed = 5;

	for (int i = 0; i < 12; i++) {
		double x1 = random_unit(&seed), y1 = random_unit(&seed) / 2,
		       x2 = random_unit(&seed), y2 = 1 - random_unit(&seed) / 2;
		const char *curve = text_format(
			context->arena, "cubic-bezier(%.2f, %.2f, %.2f, %.2f)", x1, y1, x2, y2);

		assert_near(fit_track(context, curve, 0, seed).items->rms, 0, 0.01, curve);
	}
}

TEST(doubt_is_reported)
{
	assert_true(fit_track(context, "[0:0][0.2:1][0.4:0.1][0.8:0.9][1:0.4]", 0.5, 1).is_poor);
	assert_true(fit_track(context, "SineInOut", 10, 1).is_uncertain);
	assert_false(fit_track(context, "BounceOut", 0.5, 1).is_uncertain);
	/* These kinks are no curve's, but drown in enough noise. */
	assert_true(fit_track(context, "[0:0][0.3:0.36][0.5:0.44][0.7:0.76][1:1]", 0.5, 1).is_poor);
	assert_false(fit_track(context, "[0:0][0.3:0.36][0.5:0.44][0.7:0.76][1:1]", 12, 1).is_poor);
}

GROUP(fit, CASE(noisy_tracks_are_named), CASE(clean_tracks_give_their_arguments_back),
      CASE(any_bezier_is_found), CASE(doubt_is_reported))
