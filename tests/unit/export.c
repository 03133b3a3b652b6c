/* Exported text, parsed again and compared with its source on a plain grid. */
#include "export/export.h"

#include "base/number.h"
#include "suite.h"

static struct export export_of(struct context *context, const struct target *target,
			       const struct named_track *curve, double bound)
{
	struct export export = { context,
				 target,
				 &curve->track,
				 curve->text ? &curve->call : NULL,
				 plain_mapping,
				 bound,
				 .text = text_new(context->arena) };

	assert_true(target->write(&export));
	if (gap_exceeds(&export.gap, bound))
		fail_msg("%s: the error is %g", named_track_text(context->arena, curve),
			 export.gap.max);
	return export;
}

/* Returns the length of the line. */
static size_t check_export(struct context *context, const struct target *target,
			   const struct named_track *curve, double bound)
{
	enum { STEPS = 3001 };
	struct export export = export_of(context, target, curve, bound);
	const char *line = export.text.bytes;
	struct track pass = track_one_pass(export.track, 1), again = curve_of(context, line).track;

	again.length = 1;
	again.loop = LOOP_ONCE;
	for (int end = 0; end < 2; end++)
		assert_near(track_at(&again, 0, end), track_at(&pass, 0, end), 1e-12, line);
	for (int i = 0; i < STEPS; i++)
		assert_near(track_at(&again, 0, (i + 0.31) / STEPS),
			    track_at(&pass, 0, (i + 0.31) / STEPS), export.gap.max + 1e-11, line);
	return export.text.length;
}

TEST(the_bound_holds_across_the_catalogue)
{
	struct named_tracks all = curves_of(context, "*:*");

	for (size_t i = 0; i < all.count; i += 5)
		check_export(context, i % 2 ? &timeline_target : &css_target, &all.items[i],
			     i % 3 ? 0.01 : 0.002);
}

TEST(the_bound_holds_for_awkward_curves)
{
	static const char *const curves[] = {
		"bevy:Steps(7, Both)",
		"gsap:steps(3)",
		"bevy:Steps(2000)",
		"EaseOut(20)",
		"flip(EaseOut(20))",
		"inout(CircOut)",
		"EaseIn(2, literal=1)",
		"reverse(steps(3))",
		"lol:99",
		"lol:Instant",
		"ElasticOut(0.1)",
		"spring(300, 5)",
		"table(BounceOut, 5000)",
		"[0:0:lol:Instant][0.3:1:ease][0.3:-2:steps(3)][0.7:0.5:H][0.70001:0:S][0.9:1]P;3",
		"[0.5:7:ease]",
	};

	for (size_t i = 0; i < COUNT_OF(curves); i++) {
		struct named_track curve = curve_of(context, curves[i]);

		check_export(context, &css_target, &curve, 0.002);
		check_export(context, &timeline_target, &curve, 0.002);
	}
}

TEST(a_held_value_is_exact)
{
	static const char *const hows[] = { "L",	 "SineInOut",	   "auto",
					    "BounceOut", "ExponentialOut", "steps(3)" };
	uint64_t seed = 11;

	for (int i = 0; i < 24; i++) {
		const char *how = hows[i % COUNT_OF(hows)];
		double start = 0.1 + 0.6 * random_unit(&seed), end = start + (i % 2 ? 0.011 : 0.2),
		       held = number_to_places(3 * random_unit(&seed), 7);
		struct named_track curve =
			curve_of(context, text_format(context->arena,
						      "[0:0:%s][%.5f:%.7f:%s][%.5f:%.7f:%s][1:1]",
						      how, start, held, how, end, held, how));
		struct export export = export_of(
			context, i % 4 < 2 ? &css_target : &timeline_target, &curve, 0.02);
		struct track again = curve_of(context, export.text.bytes).track;

		for (int j = 1; j < 10; j++)
			assert_near(track_at(&again, 0, value_between(start, end, j / 10.0)), held,
				    0, export.text.bytes);
	}
}

TEST(tight_bounds_hold)
{
	struct named_track curve = curve_of(context, "easeInOutBack");

	check_export(context, &css_target, &curve, 1e-5);
	check_export(context, &css_target, &curve, 1e-8);
}

TEST(bounce_and_elastic_are_short)
{
	struct named_track bounce = curve_of(context, "easeOutBounce"),
			   elastic = curve_of(context, "easeOutElastic");

	assert_in_range(check_export(context, &css_target, &bounce, 0.005), 1, 150);
	assert_in_range(check_export(context, &css_target, &elastic, 0.0186), 1, 150);
}

/* A cubic polynomial is a Bezier with its handles at thirds; and a flipped Bezier is one too. */
TEST(the_nearest_bezier_is_found)
{
	struct named_track back = curve_of(context, "easeInBack"),
			   flipped = curve_of(context, "flip(cubic-bezier(0.9, -0.4, 0.15, 1.3))");

	check_export(context, &bezier_target, &back, 1e-6);
	assert_string_equal(export_of(context, &bezier_target, &flipped, 0.002).text.bytes,
			    "cubic-bezier(0.85, -0.3, 0.1, 1.4)");
}

GROUP(export, CASE(the_bound_holds_across_the_catalogue), CASE(the_bound_holds_for_awkward_curves),
      CASE(tight_bounds_hold), CASE(a_held_value_is_exact), CASE(bounce_and_elastic_are_short),
      CASE(the_nearest_bezier_is_found))
