/* The options that say at which times the curves are looked at. */
#include <math.h>

#include "base/number.h"
#include "cli/curves.h"

enum { DEFAULT_SAMPLES = 101 };

/* A table starts very late if the wait is this many times as long as its rows. */
enum { VERY_LATE = 10 };

/* Returns the time at which so many cycles have been shown. */
static double end_of_cycles(const struct track *track, double cycles)
{
	return (track_is_endless(track) ? fmax(track->delay, 0) : track->delay) +
	       cycles * track_cycle(track);
}

bool read_window(struct invocation *invocation, struct named_tracks curves, struct window *window)
{
	double cycles = 1;

	*window = (struct window){ 0, 0 };
	if (!forbid_with(invocation, OPTION_END, OPT(CYCLES)) ||
	    !read_number(invocation, OPTION_CYCLES, &from_zero, &cycles))
		return false;
	FOR_EACH(const struct named_track, curve, curves)
		window->end = fmax(window->end, has_option(invocation, OPTION_CYCLES) ?
							end_of_cycles(&curve->track, cycles) :
							track_end(&curve->track));
	FOR_EACH(const struct named_track, curve, curves)
		if (curve->is_shown_from_delay)
			window->start = fmin(window->start, curve->track.delay);
	if (!read_seconds(invocation, OPTION_START, NULL, &window->start) ||
	    !read_seconds(invocation, OPTION_END, NULL, &window->end))
		return false;
	if (window->end < window->start) {
		error_usage(invocation->context, "%s (%.9g) is earlier than --start (%.9g)",
			    has_option(invocation, OPTION_END) ? "--end" : "the end of the motion",
			    window->end, window->start);
		return error_hint(invocation->context,
				  "both are in seconds; give an earlier --start or a later --end");
	}
	return isfinite(window->end - window->start) ||
	       error_usage(invocation->context, "the length of the window is not finite");
}

/* Returns for how long the window shows the rows of a table; it is negative if it misses them. */
static double time_on_rows(const struct track *track, double wait, bool is_reversed,
			   struct window window)
{
	double first = track->delay + (is_reversed ? 0 : wait), last = first + track->length - wait;

	return fmin(window.end, last) - fmax(window.start, first);
}

void warn_of_late_start(struct invocation *invocation, struct named_tracks curves)
{
	bool is_reversed = has_option(invocation, OPTION_REVERSE);
	bool is_edited = invocation->given &
			 (OPT(REVERSE) | OPT(PACE) | OPT(DURATION) | OPT(MAX_SPEED) | OPT(DELAY));
	bool is_cut = has_option(invocation, is_reversed ? OPTION_END : OPTION_START);
	struct window window;

	FOR_EACH(const struct named_track, curve, curves) {
		const struct track *track = &curve->track;
		double wait = curve->late_start * (track->length / track->span);

		if (!(wait > 0) || !read_window(invocation, curves, &window))
			continue;

		double shown = time_on_rows(track, wait, is_reversed, window);
		bool misses_rows = shown < 0 && track->loop == LOOP_ONCE;
		bool is_mostly_wait = !is_cut && wait > VERY_LATE * (track->length - wait) &&
				      2 * shown < fmin(window.end - window.start, track->length);
		char digits[NUMBER_SIZE];
		const char *start = number_shortest(digits, curve->late_start);

		if (is_edited &&
		    (misses_rows || is_mostly_wait || has_option(invocation, OPTION_PACE)))
			warning_add(invocation->context,
				    "the table's times begin at %s s, and the wait before that is "
				    "edited along with its rows; to edit the rows alone, pipe in "
				    "the output of: ease export @FILE --start %s -f spline",
				    start, start);
		else if (is_mostly_wait)
			warning_add(invocation->context,
				    "the table's times begin long after 0, so nearly all of the "
				    "output is its first value; to see only its rows, add --start "
				    "%s, or --delay -%s",
				    start, start);
	}
}

/* Stretches the curves and their delays, so that the window takes exactly `count` frames. */
static bool stretch_to_frames(struct invocation *invocation, struct named_tracks curves,
			      double count, struct grid *grid)
{
	bool endpoint = !has_option(invocation, OPTION_NO_ENDPOINT);
	double seconds = (count - endpoint) * grid->frame_rate.seconds / grid->frame_rate.rows;
	struct window window;

	end_untimed_with_others(curves);
	if (!forbid_options(invocation,
			    OPT(DURATION) | OPT(MAX_SPEED) | OPT(DELAY) | OPT(START) | OPT(END),
			    "when -n and --fps together set the length") ||
	    !read_window(invocation, curves, &window))
		return false;
	for (size_t i = 0; seconds > 0 && window.end > 0 && i < curves.count; i++) {
		struct track *track = &curves.items[i].track;

		track->length = track->length / window.end * seconds;
		track->delay = track->delay / window.end * seconds;
	}
	*grid = grid_at_frame_rate((struct window){ 0, seconds }, grid->frame_rate, endpoint);
	return true;
}

bool read_endless_grid(struct invocation *invocation, struct grid *grid)
{
	grid->count = INFINITY;
	if (has_option(invocation, OPTION_STEP))
		grid->frame_rate.rows = 1;
	return forbid_with(invocation, OPTION_STEP, OPT(SAMPLES) | OPT(FPS)) &&
	       read_frame_rate(invocation, &grid->frame_rate) &&
	       read_seconds(invocation, OPTION_STEP, &above_zero, &grid->frame_rate.seconds) &&
	       read_seconds(invocation, OPTION_START, NULL, &grid->start);
}

bool read_grid(struct invocation *invocation, struct named_tracks curves, struct grid *grid)
{
	bool endpoint = !has_option(invocation, OPTION_NO_ENDPOINT);
	bool has_frames = has_option(invocation, OPTION_FPS);
	bool has_count = has_option(invocation, OPTION_SAMPLES);
	double count = DEFAULT_SAMPLES;
	struct window window;

	if (!read_endless_grid(invocation, grid) ||
	    !read_number(invocation, OPTION_SAMPLES, &one_or_more, &count))
		return false;
	if (has_count && has_frames)
		return stretch_to_frames(invocation, curves, count, grid);
	if (!read_window(invocation, curves, &window))
		return false;
	if (has_count || grid->frame_rate.rows == 0)
		*grid = grid_of_samples(window, count, endpoint);
	else
		*grid = grid_at_frame_rate(window, grid->frame_rate, endpoint);
	/* The motion may go on past an end that the user gave, so no value is due there. */
	if (has_option(invocation, OPTION_END))
		grid->shortfall = 0;
	return true;
}
