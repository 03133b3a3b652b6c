/*
 * The writer of an engine's syntax measures calls, and never reads what it prints. These laws read
 * the text again, and hold that it means the curve that was measured.
 */
#include <string.h>

#include "curve/bezier.h"
#include "dialect/catalogue.h"
#include "suite.h"
#include "write/export.h"

#define BOUND 0.002

/* Returns NULL if the engine has nothing within the bound. */
static const char *export_to(struct context *context, const struct dialect *dialect,
			     const struct named_track *curve, bool is_timed, double *gap)
{
	struct target target = target_of_dialect(dialect);
	struct export export = { context,	&curve->track, curve->call,
				 plain_mapping, BOUND,	       .has_bound = true,
				 .name = "",	.place = "",   .text = text_new(context->arena) };
	struct exports exports = {
		context, &target, &export, 1, .is_timed = is_timed, .text = text_new(context->arena)
	};

	if (!target.write(&exports))
		return NULL;
	*gap = export.gap.max;
	return text_format(context->arena, "%s:%s", dialect->prefix, exports.text.bytes);
}

/* Returns whether the engine had text for the curve. */
static bool check_round_trip(const struct dialect *dialect, const struct named_track *curve,
			     bool is_timed)
{
	enum { STEPS = 97 };
	struct arena scratch = { 0 };
	struct context context = { &scratch };
	double gap;
	const char *line = export_to(&context, dialect, curve, is_timed, &gap);

	/* A curve that DOTween cannot name is Unity's keys, which only files are read for. */
	if (line && !strstr(line, "AnimationCurve")) {
		struct named_track again = curve_of(&context, line);
		struct track wanted = track_one_pass(&curve->track, 1);
		struct track got = track_one_pass(&again.track, 1);

		assert_near(gap, 0, BOUND, line);
		if (again.call->spring.mass > 0) {
			assert_near(spring_gap(&curve->call->spring, &again.call->spring), 0,
				    gap + 1e-9, line);
			assert_int_equal(again.call->is_clamped, curve->call->is_clamped);
		}
		for (int i = 0; i < STEPS && again.call->spring.mass == 0; i++)
			assert_near(track_at(&got, 0, (i + 0.31) / STEPS),
				    track_at(&wanted, 0, (i + 0.31) / STEPS), gap + 1e-6, line);
	}
	arena_clear(&scratch);
	return line != NULL;
}

/* Each of the engines, which are separated by spaces, must have text for the curve. */
static void check_in_engines(struct context *context, const char *text, const char *prefixes)
{
	struct named_track curve = curve_of(context, text);

	for (const struct dialect *const *engine = engines; *engine; engine++)
		if (text_is_one_of((*engine)->prefix, prefixes) &&
		    (!check_round_trip(*engine, &curve, false) ||
		     ((*engine)->style.timed && !check_round_trip(*engine, &curve, true))))
			fail_msg("%s refuses %s", (*engine)->prefix, text);
}

TEST(every_name_is_written_to_its_own_engine_as_itself)
{
	struct named_tracks all = curves_of(context, "*:*");

	FOR_EACH(const struct named_track, curve, all) {
		const struct dialect *dialect = curve->call->entry.dialect;

		if (dialect != &css_dialect && !check_round_trip(dialect, curve, false))
			fail_msg("%s is refused", named_track_text(context->arena, curve));
	}
}

TEST(calls_keep_their_meaning_in_other_engines)
{
	static const char *const cases[][2] = {
		{ "easeOutQuad", "lol bevy penner qt janet d3 gsap godot cocos flutter rn anime "
				 "dotween blender osu android" },
		{ "easeInCirc", "motion apple rn" },
		{ "EaseInOut(3.3)", "gd cocos d3 anime godot" },
		{ "d3:easeBackOut(3)", "qt gsap rn anime dotween blender android" },
		{ "d3:easeElasticOut(1.4, 0.5)", "d3" },
		{ "qt:OutElastic(1.4, 0.5)", "qt gsap" },
		{ "dotween:OutFlash(4, 0.5)", "dotween" },
		{ "bevy:Elastic(20)", "bevy" },
		{ "steps(4, start)", "bevy gsap anime rn tailwind" },
		{ "rn:out(bezier(0.1, 0.7, 0.2, 1))", "rn" },
		{ "motion:mirrorEasing(linear)", "motion" },
		{ "flutter:Interval(0.2, 0.8, easeIn)", "flutter" },
		{ "android:CycleInterpolator(2)", "android" },
		{ "rn:spring(stiffness=200, damping=8, overshootClamping=true)", "rn" },
	};

	for (size_t i = 0; i < COUNT_OF(cases); i++)
		check_in_engines(context, cases[i][0], cases[i][1]);
}

/* DOTween's period is in seconds, and Blender's frames are ease's own, so neither is written. */
TEST(an_argument_that_cannot_be_written_is_not_counted_on)
{
	struct named_track wave = curve_of(context, "dotween:OutElastic(1.5, 0.6)");
	struct named_track short_wave = curve_of(context, "blender:ELASTIC_EASE_OUT(frames=12)");

	assert_true(check_round_trip(&dotween_dialect, &wave, false));
	check_round_trip(&blender_dialect, &short_wave, false);
}

/* They are light and heavy, moving and at rest, and some are past what an engine can hold. */
TEST(seeded_springs_keep_their_physics)
{
	uint64_t seed = 26;

	for (int i = 0; i < 24; i++) {
		double mass = 0.3 + 3 * random_unit(&seed), omega = 8 + 20 * random_unit(&seed);
		double ratio = 0.3 + random_unit(&seed), velocity = 8 * random_unit(&seed) - 4;
		struct named_track curve = curve_of(
			context, text_format(context->arena, "spring(%.9g, %.9g, %.9g, %.9g)",
					     mass * omega * omega, 2 * mass * omega * ratio, mass,
					     i % 2 ? velocity : 0));

		for (const struct dialect *const *engine = engines; *engine; engine++) {
			const struct style *style = &(*engine)->style;
			bool must_hold = ratio < 1 && (i % 2 == 0 || style->moving_spring.name);

			if (style->spring.name && !check_round_trip(*engine, &curve, i % 4 < 2))
				assert_false(must_hold);
		}
	}
}

TEST(seeded_beziers_keep_their_shape)
{
	uint64_t seed = 27;

	for (int i = 0; i < 2; i++) {
		double handles[4];

		for (int j = 0; j < 4; j++)
			handles[j] = j % 2 ? 2 * random_unit(&seed) - 0.5 : random_unit(&seed);
		check_in_engines(context, bezier_text(context->arena, handles),
				 "android anime apple flutter gsap motion rn tailwind");
	}
}

TEST(of_two_calls_that_are_as_good_the_shorter_is_written)
{
	static const char *const cases[][2] = { { "easeInCubic", "gd:EaseIn(3)" },
						{ "easeInQuart", "gd:EaseIn(4)" },
						{ "formula(t^0.5)", "gd:EaseOut" },
						{ "formula(t^0.25)", "gd:EaseOut(4)" } };

	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		struct named_track curve = curve_of(context, cases[i][0]);
		double gap;

		assert_string_equal(export_to(context, &gd_dialect, &curve, false, &gap),
				    cases[i][1]);
	}
}

GROUP(engines, CASE(every_name_is_written_to_its_own_engine_as_itself),
      CASE(calls_keep_their_meaning_in_other_engines),
      CASE(an_argument_that_cannot_be_written_is_not_counted_on),
      CASE(seeded_springs_keep_their_physics), CASE(seeded_beziers_keep_their_shape),
      CASE(of_two_calls_that_are_as_good_the_shorter_is_written))
