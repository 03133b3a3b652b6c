/* Laws of the clock and of the edits of time, over seeded random tracks. */
#include "analyze/measure.h"
#include "suite.h"
#include "track/cut.h"
#include "track/edit.h"

enum { TRIALS = 300 };

static int pick(uint64_t *seed, int count)
{
	return (int)(random_unit(seed) * count);
}

/* Keys lie on quarters of a second, so that a grid of sixteenths falls on every one of them. */
static struct named_track random_track(struct context *context, uint64_t *seed, bool may_jump)
{
	static const char *const interpolations[] = { "L",
						      "auto",
						      "natural",
						      "S",
						      "BackOut",
						      "ease",
						      "hermite(1, -2, 0.6, 0.2)",
						      "BounceOut",
						      "H",
						      "steps(2, start)",
						      "reverse(steps(2))" };
	int kinds = may_jump ? 11 : 8, quarters = pick(seed, 2);
	struct text text = text_new(context->arena);

	if (may_jump && pick(seed, 5) == 0)
		return curve_of(context, pick(seed, 2) ? "steps(4)" : "easeOutBounce");
	for (int keys = 2 + pick(seed, 4), i = 0; i < keys; i++) {
		quarters += i ? pick(seed, 3) + (!may_jump || i == 1) : 0;
		text_print(&text, "[%gs:(%d,%d):%s]", quarters / 4.0, pick(seed, 20),
			   pick(seed, 9) - 4, interpolations[pick(seed, kinds)]);
	}
	return curve_of(context, text.bytes);
}

static void set_random_clock(struct track *track, uint64_t *seed)
{
	track->delay = (pick(seed, 7) - 2) / 4.0;
	track->loop = (enum loop)pick(seed, 3);
	track->passes = pick(seed, 13) / 4.0;
}

/* This follows Web Animations' definition of the directed progress, with the ends held. */
static double progress_at(const struct track *track, double t)
{
	double count = track_passes(track), overall = (t - track->delay) / track->length;

	overall = isfinite(count) || track->delay > 0 ? fmin(fmax(overall, 0), count) : overall;

	double pass = overall == count ? ceil(count) - 1 : floor(overall);

	return track->loop == LOOP_PINGPONG && fmod(pass, 2) != 0 ? 1 - (overall - pass) :
								    overall - pass;
}

TEST(the_clock_plays_its_passes_and_then_holds)
{
	uint64_t seed = 1;

	for (int i = 0; i < TRIALS; i++) {
		struct named_track named = random_track(context, &seed, true);
		struct track pass = track_one_pass(&named.track, 1);

		set_random_clock(&named.track, &seed);
		for (int step = -32; step < 160; step++)
			assert_near(track_at(&named.track, 0, step / 16.0),
				    track_at(&pass, 0, progress_at(&named.track, step / 16.0)),
				    1e-9, named_track_text(context->arena, &named));
	}
}

TEST(a_reversed_file_has_at_t_what_it_had_at_the_end_less_t)
{
	uint64_t seed = 2;

	for (int i = 0; i < TRIALS; i++) {
		struct named_track before[2], after[2];
		double end = -INFINITY;

		for (int j = 0; j < 2; j++) {
			before[j] = random_track(context, &seed, true);
			set_random_clock(&before[j].track, &seed);
			before[j].track.passes += 0.25;
			after[j] = before[j];
			end = fmax(end, track_end(&before[j].track));
		}
		assert_true(tracks_reverse(context, (struct named_tracks){ after, 2 }));
		for (int j = 0; j < 2; j++)
			for (int step = -16; step < 200; step++)
				assert_near(track_at(&after[j].track, 0, step / 16.0),
					    track_at(&before[j].track, 0, end - step / 16.0), 1e-9,
					    named_track_text(context->arena, &before[j]));
	}
}

TEST(a_cut_has_the_values_of_its_window_and_holds_its_ends)
{
	uint64_t seed = 3;

	for (int i = 0; i < TRIALS; i++) {
		struct named_track named = random_track(context, &seed, true);
		double start = (pick(&seed, 40) - 8) / 16.0, length = pick(&seed, 60) / 16.0;

		set_random_clock(&named.track, &seed);

		struct track cut = named.track;

		assert_true(track_cut(context, &cut, (struct window){ start, start + length }));
		for (int step = -2; step < 130; step++)
			for (int j = 0; j < cut.type.width; j++)
				assert_near(track_at(&cut, j, step / 32.0),
					    track_at(&named.track, j,
						     start + fmin(fmax(step / 32.0, 0), length)),
					    1e-9, named_track_text(context->arena, &named));
	}
}

/* Adds up short chords, so it knows nothing of how a pace is made. */
static double distance_until(const struct track *track, double t)
{
	enum { CHORDS = 6000 };
	double sum = 0, last[2], point[2];

	track_probe(track, probe_at(0), last);
	for (int i = 1; i <= CHORDS; i++) {
		track_probe(track, probe_at(t * i / CHORDS), point);
		sum += hypot(point[0] - last[0], point[1] - last[1]);
		last[0] = point[0];
		last[1] = point[1];
	}
	return sum;
}

TEST(a_paced_track_keeps_its_path_and_covers_it_as_the_pace_says)
{
	static const char *const paces[] = { "linear", "QuadIn", "ease" };
	uint64_t seed = 4;

	for (int i = 0; i < 30; i++) {
		struct named_track named = random_track(context, &seed, false);
		struct track paced = named.track, pace = curve_of(context, paces[i % 3]).track;
		const char *text = named_track_text(context->arena, &named);
		double total = distance_until(&named.track, paced.length),
		       progress = random_unit(&seed);

		assert_true(track_set_pace(context, &paced, &pace));
		assert_near(distance_until(&paced, paced.length), total, 2e-3 * total, text);
		assert_near(distance_until(&paced, progress * paced.length),
			    total * track_at(&pace, 0, progress), 2e-3 * total, text);
		assert_near(track_at(&paced, 1, paced.length),
			    track_at(&named.track, 1, paced.length), 1e-9, text);

		struct track velocity = track_derivative(context->arena, &paced),
			     rate = track_derivative(context->arena, &pace);

		assert_near(hypot(track_at(&velocity, 0, progress * paced.length),
				  track_at(&velocity, 1, progress * paced.length)),
			    total * track_at(&rate, 0, progress) / paced.length, 1e-2 * total,
			    text);
	}
}

GROUP(edits, CASE(the_clock_plays_its_passes_and_then_holds),
      CASE(a_reversed_file_has_at_t_what_it_had_at_the_end_less_t),
      CASE(a_cut_has_the_values_of_its_window_and_holds_its_ends),
      CASE(a_paced_track_keeps_its_path_and_covers_it_as_the_pace_says))
