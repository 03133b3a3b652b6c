/* Distances, jumps and inverses, against calculus and brute force. */
#include <string.h>

#include "analyze/distance.h"
#include "analyze/measure.h"
#include "base/scratch.h"
#include "suite.h"

static struct gap gap_of(struct context *context, const char *a, const char *b)
{
	struct named_track first = curve_of(context, a), second = curve_of(context, b);
	struct gap gap;

	assert_true(
		gap_between(context, &first.track, &second.track, (struct window){ 0, 1 }, &gap));
	return gap;
}

static struct traits traits_of(struct context *context, const char *text)
{
	struct named_track curve = curve_of(context, text);
	struct traits traits;

	assert_true(traits_find(context, &curve.track, &traits));
	return traits;
}

/* t^2 - t^3 peaks at 2/3, and its square integrates to 1/105. */
TEST(a_gap_is_what_calculus_says)
{
	struct gap gap = gap_of(context, "QuadIn", "CubicIn");

	assert_near(gap.max, 4. / 27, 1e-15, "max");
	assert_near(gap.t, 2. / 3, 2e-10, "t");
	assert_near(gap.rms, sqrt(1. / 105), 1e-12, "rms");
}

TEST(no_grid_finds_a_larger_gap)
{
	struct named_tracks all = curves_of(context, "*:*");
	uint64_t seed = 6;

	for (int i = 0; i < 150; i++) {
		const struct named_track *a = &all.items[random_bits(&seed) % all.count],
					 *b = &all.items[random_bits(&seed) % all.count];
		double found = gap_of(context, a->text, b->text).max, largest = 0;

		for (int j = 0; j < 4000; j++)
			largest = fmax(largest, fabs(track_at(&a->track, 0, (j + 0.37) / 4000) -
						     track_at(&b->track, 0, (j + 0.37) / 4000)));
		assert_true(found >= largest - 1e-15);
		assert_near(found, largest, 0.02, a->text);
	}
}

TEST(narrow_features_are_found)
{
	assert_near(gap_of(context, "Linear",
			   "[0:0][0.7:0.7][0.700000001:5][0.700000002:0.700000002][1:1]")
			    .max,
		    4.299999999, 1e-12, "a spike");
	assert_near(gap_of(context, "ElasticIn(0.0001)", "ExponentialIn").max, 2 * exp2(-0.0005),
		    1e-7, "the last trough");
	assert_near(traits_of(context, "d3:easeBackIn(0.01)").min,
		    -4 * pow(0.01, 3) / 27 / 1.01 / 1.01, 1e-18, "a shallow dip");
	assert_int_equal(
		traits_of(context, "[0:0:H][0.3:1e-6:H][0.3000000001:0:H]").motion.jumps.count, 2);
	assert_false(traits_of(context, "table(SineInOut, 100000)").holds[PROPERTY_CONVEX]);
}

TEST(instants_and_coinciding_jumps_do_not_count_as_gaps)
{
	assert_near(gap_of(context, "gd:ExponentialIn", "lol:ExpoIn").max, 0, 0, "the instant 0");
	assert_near(gap_of(context, "steps(3)",
			   "[0:0:H][0.3333333333333:0.3333333333333333:H][0.6666666666667:0."
			   "6666666666666666]")
			    .max,
		    0, 0, "thirds");
	assert_near(gap_of(context, "steps(2)", "[0:0:H][0.500000001:0.5]").max, 0.5, 0,
		    "a late jump");
}

TEST(vertical_tangents_are_no_jumps)
{
	static const char *const curves[] = {
		"EaseOut(20)",
		"outin(flip(EaseOut(20)))",
		"1,0,0,1",
		"[0:0:CircIn][0.1:1:EaseOut(20)][0.7:3:flip(EaseOut(20))][0.9:0]O;0.3",
	};

	for (size_t i = 0; i < COUNT_OF(curves); i++)
		assert_true(traits_of(context, curves[i]).holds[PROPERTY_CONTINUOUS]);
}

TEST(the_inverse_is_the_first_crossing)
{
	struct named_tracks all = curves_of(context, "penner:*");

	FOR_EACH(const struct named_track, curve, all) {
		struct signal signal = signal_new(&curve->track, &plain_mapping);
		struct inverse inverse;
		double t;

		assert_true(inverse_prepare(context, &signal, (struct window){ 0, 1 }, &inverse));
		for (int i = 1; i < 20; i++) {
			assert_true(inverse_find(&inverse, i / 20.0, &t));
			assert_near(track_at(&curve->track, 0, t), i / 20.0, 1e-12, curve->text);
			for (int j = 0; j < 200; j++)
				assert_true(track_at(&curve->track, 0, t * j / 200) < i / 20.0);
		}
		assert_false(inverse_find(&inverse, 1.5, &t));
	}
}

TEST(messages_and_older_lists_outlive_a_scratch)
{
	struct text older = text_new(context->arena);
	struct arena *arena = context->arena;
	struct scratch scratch;

	scratch_begin(context, &scratch);
	for (int i = 0; i < 1000; i++)
		text_add(&older, "x");
	warning_add(context, "warning %d", 1);
	error_record(context, STATUS_USAGE, "error %d", 2);
	error_record_hint(context, "hint %d", 3);
	context->error.source = text_format(context->arena, "source %d", 4);
	context->error.spot = context->error.source + 7;
	scratch_end(context, &scratch);

	const char *kept[] = { context->warnings[0], context->error.message, context->error.hint,
			       context->error.spot };
	const char *wanted[] = { "warning 1", "error 2", "hint 3", "4" };

	assert_ptr_equal(context->arena, arena);
	assert_true(arena_holds(arena, older.bytes) && strlen(older.bytes) == 1000);
	for (size_t i = 0; i < COUNT_OF(kept); i++) {
		assert_true(arena_holds(arena, kept[i]));
		assert_string_equal(kept[i], wanted[i]);
	}
}

GROUP(analysis, CASE(messages_and_older_lists_outlive_a_scratch), CASE(a_gap_is_what_calculus_says),
      CASE(no_grid_finds_a_larger_gap), CASE(narrow_features_are_found),
      CASE(instants_and_coinciding_jumps_do_not_count_as_gaps),
      CASE(vertical_tangents_are_no_jumps), CASE(the_inverse_is_the_first_crossing))
