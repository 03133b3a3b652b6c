/* The scheduling of `play`, against a clock that moves only when told to. */
#include "track/grid.h"

#include "suite.h"

#define BEGINNING 1000.0

static double fake_time, lateness;

static double read_fake_clock(void)
{
	return fake_time;
}

static void sleep_on_fake_clock(double deadline)
{
	if (deadline > fake_time)
		fake_time = deadline + lateness;
}

/* Plays 2 s at 60 fps, taking `busy` seconds over each frame. Returns how many were delivered. */
static int play(double busy, bool drops, double *times, double *moments)
{
	struct grid grid =
		grid_at_frame_rate((struct window){ 5, 7 }, (struct frame_rate){ 60, 1 }, true);
	struct schedule schedule = { &grid, read_fake_clock, sleep_on_fake_clock, drops };
	int count = 0;

	for (fake_time = BEGINNING; schedule_wait(&schedule, &times[count]); count++) {
		moments[count] = fake_time - BEGINNING;
		fake_time += busy;
	}
	return count;
}

TEST(late_wakings_and_work_do_not_add_up)
{
	double times[122], moments[122];

	lateness = 0.002;
	assert_int_equal(play(0.01, true, times, moments), 121);
	for (int i = 1; i <= 120; i++) {
		assert_near(times[i], 5 + i / 60.0, 1e-12, "the time");
		assert_near(moments[i], i / 60.0 + lateness, 1e-9, "the moment");
	}
}

TEST(a_slow_command_gets_the_latest_frame_and_always_the_last)
{
	double times[122], moments[122];

	lateness = 0;
	assert_int_equal(play(0.305, true, times, moments), 8);
	for (int i = 0; i < 7; i++)
		assert_near(times[i], 5 + floor(i * 0.305 * 60) / 60, 1e-12, "the time");
	assert_near(times[7], 7, 0, "the last");
}

TEST(printed_lines_are_never_dropped)
{
	double times[122], moments[122];

	assert_int_equal(play(0.305, false, times, moments), 121);
}

GROUP(schedule, CASE(late_wakings_and_work_do_not_add_up),
      CASE(a_slow_command_gets_the_latest_frame_and_always_the_last),
      CASE(printed_lines_are_never_dropped))
