/* Exported text, parsed again and compared with its source on a plain grid. */
#include "write/export.h"

#include "base/number.h"
#include "suite.h"

static struct export export_with(struct exports exports, const struct named_track *curve,
				 double bound)
{
	struct context *context = exports.context;
	struct export export = { context,	&curve->track, curve->call,
				 plain_mapping, bound,	       .has_bound = true,
				 .name = "",	.place = "",   .text = text_new(context->arena) };

	exports.items = &export;
	exports.count = 1;
	exports.text = text_new(context->arena);
	if (!exports.target->write(&exports))
		fail_msg("%s: %s", named_track_text(context->arena, curve), context->error.message);
	export = *exports.items; /* a writer may have put a list of its own in place of ours */
	if (gap_exceeds(&export.gap, bound))
		fail_msg("%s: the error is %g", named_track_text(context->arena, curve),
			 export.gap.max);
	export.text = exports.text;
	return export;
}

static struct export export_of(struct context *context, const struct target *target,
			       const struct named_track *curve, double bound)
{
	return export_with((struct exports){ context, target }, curve, bound);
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

/* Of numbers, or of pairs; with all sorts of ways, and now and then a hold or a jump. */
static const char *random_timeline(struct arena *arena, uint64_t *seed, int width)
{
	static const char *const ways[] = {
		"L",	     "H",	 "S",	       "ease",
		"natural",   "natural",	 "auto",       "BackOut",
		"BounceOut", "steps(3)", "ElasticOut", "cubic-bezier(0.2, 1.4, 0.3, 0.8)"
	};
	struct text text = text_new(arena);
	double t = 0, x = 0, y = 0;

	for (uint64_t left = 2 + random_bits(seed) % 5; left; left--) {
		bool holds = random_unit(seed) < 0.15;

		x = holds ? x : rint(200 * random_unit(seed));
		y = holds ? y : rint(200 * random_unit(seed));
		text_print(&text, "[%gs:%s:%s]", t,
			   width > 1 ? text_format(arena, "(%g,%g)", x, y) :
				       text_format(arena, "%g", x),
			   ways[random_bits(seed) % COUNT_OF(ways)]);
		t += 0.1 * (double)(1 + random_bits(seed) % 12);
	}
	return text.bytes;
}

/* Read back as a file, it is no farther off than the export has said; but for a float's digits. */
static void check_read_back(struct context *context, const struct export *export, bool is_single)
{
	enum { STEPS = 1501 };
	const struct track *track = export->track;
	struct track again = file_of(context, export->text.bytes).items->track;

	assert_int_equal(again.type.width, track->type.width);
	for (int i = 0; i < STEPS * track->type.width; i++) {
		int component = i / STEPS;
		double share = (i % STEPS + 0.31) / STEPS;

		assert_near(track_at(&again, component, share * again.length),
			    track_at(track, component, share * track->length),
			    export->gap.max + (is_single ? 1e-4 : 1e-9), export->text.bytes);
	}
}

TEST(keyframes_read_back_within_what_is_reported)
{
	struct exports exports = { context, &keyframes_target,
				   .property = "translate: {1}px {2}px" };
	uint64_t seed = 18;

	for (int i = 0; i < 60; i++) {
		struct named_track curve = curve_of(
			context, i ? random_timeline(context->arena, &seed, 2) :
				     "[0s:(50,140):natural][1s:(100,240):natural][1.3s:(190,90):"
				     "natural][1.8s:(190,90):natural][2.7s:(190,100)]");
		struct export export = export_with(exports, &curve, i % 2 ? 0.1 : 0.5);

		check_read_back(context, &export, false);
	}
}

TEST(fitted_keys_read_back_within_what_is_reported)
{
	const struct target *const targets[] = { &spline_target, &json_target, &unity_target,
						 &tres_target };
	uint64_t seed = 21;

	for (int i = 0; i < 80; i++) {
		struct named_track curve = curve_of(
			context, random_timeline(context->arena, &seed, i % 4 < 2 ? 2 : 1));
		struct export export =
			export_of(context, targets[i % 4], &curve, i % 3 ? 0.4 : 0.01);

		check_read_back(context, &export, i % 4 >= 2);
	}
}

static size_t count_spline_keys(struct context *context, const struct named_track *curve)
{
	return curve_of(context, export_of(context, &spline_target, curve, 0.002).text.bytes)
		.track.channels->count;
}

/* A bounce is four parabolas, and a cubic in and out is two cubics. */
TEST(few_keys_are_fitted)
{
	struct named_tracks all = curves_of(context, "penner:ease*");
	struct named_track bounce = curve_of(context, "easeOutBounce"),
			   cubic = curve_of(context, "easeInOutCubic");
	size_t total = 0;

	assert_int_equal(all.count, 30);
	FOR_EACH(const struct named_track, curve, all)
		total += count_spline_keys(context, curve);
	assert_in_range(total, 60, 127);
	assert_int_equal(count_spline_keys(context, &bounce), 5);
	assert_int_equal(count_spline_keys(context, &cubic), 3);
}

GROUP(export, CASE(the_bound_holds_across_the_catalogue), CASE(the_bound_holds_for_awkward_curves),
      CASE(tight_bounds_hold), CASE(a_held_value_is_exact), CASE(bounce_and_elastic_are_short),
      CASE(the_nearest_bezier_is_found), CASE(keyframes_read_back_within_what_is_reported),
      CASE(fitted_keys_read_back_within_what_is_reported), CASE(few_keys_are_fitted))
