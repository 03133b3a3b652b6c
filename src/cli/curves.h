/* The curves of a command line, with the options that shape, time and name them. */
#ifndef CLI_CURVES_H
#define CLI_CURVES_H

#include "cli/option_values.h"
#include "read/curve/curve_text.h"
#include "track/grid.h"
#include "track/named_track.h"
#include "track/signal.h"

/* Reads all the operands and applies the time options. It fails if a track is missing. */
bool read_curves(struct invocation *invocation, struct named_tracks *curves);

/* Reads only the first operand, which must be one curve. */
bool read_curve(struct invocation *invocation, struct named_tracks *curves);

/*
 * Reads all the operands and, unless `durations` is NULL, their named durations, so there may be no
 * curve. It counts the curves that came before the last operand.
 */
bool read_curves_and_durations(struct invocation *invocation, struct named_tracks *curves,
			       struct named_durations *durations, size_t *before_last);

/* Sets up a parser with the options that say how curves are read. */
bool read_parser(struct invocation *invocation, struct parser *parser);

/* Fails if --fps has had no effect. */
bool require_fps_used(struct invocation *invocation, const struct parser *parser);

/* Keeps only the first curve of a pattern, if its dialect has precedence over the others'. */
void curves_prefer_one(struct named_tracks *curves);

/* angles.c: --angle, which names the components that are degrees. */

/* Makes the named components go the short way round from each key to the next. */
bool read_angles(struct invocation *invocation, struct named_tracks curves);

/* Makes those components go the short way round from --from to --to, for a curve with no keys. */
void turn_ends(struct invocation *invocation, const struct value *from, struct value *to);

/* clock_options.c: the options that edit a track's loop, direction, pace, duration and delay. */

/*
 * Applies those options in the order that the manual gives. The tracks of one file move together,
 * and any other curve moves alone. The parser reads the curve of --pace.
 */
bool edit_clocks(struct invocation *invocation, struct parser *parser, struct named_tracks curves);

/* Makes each track with no stated length end with the last of its file's other tracks. */
void end_untimed_with_others(struct named_tracks curves);

/* value_options.c: the options that turn a curve's values into the user's. */

/* Fails if --from and --to are vectors or colours, and the track's keys are too. */
bool require_ends_suit(struct context *context, const struct mapping *mapping,
		       const struct track *track);

/* Gives one signal for each curve. */
bool read_signals(struct invocation *invocation, struct named_tracks curves,
		  struct signal **signals);

/* The signals of a command that has --show: for each curve in turn, one for each quantity. */
struct showing {
	struct signal *items;
	size_t count, per_curve;
};

bool read_showing(struct invocation *invocation, struct named_tracks curves,
		  struct showing *showing);

/*
 * Returns what --hex prints for a colour, as a number for PLACES_RGB or PLACES_RGBA; NAN if a
 * channel is not finite.
 */
double colour_for_hex(const double channels[COLOUR_WIDTH]);

/* Reads all the options that turn a track's values into the user's. */
bool read_mapping(struct invocation *invocation, struct mapping *mapping);

/* time_options.c: the options that say at which times the curves are looked at. */

/* Reads --start, --end and --cycles. By default the window ends when the last curve does. */
bool read_window(struct invocation *invocation, struct named_tracks curves, struct window *window);

/* Warns of a table whose times begin far from 0, unless the window shows its rows. */
void warn_of_late_start(struct invocation *invocation, struct named_tracks curves);

/*
 * Reads the times of the rows. On entry `grid` holds the default frame rate, or zeros for 101
 * samples. -n together with --fps stretches the curves.
 */
bool read_grid(struct invocation *invocation, struct named_tracks curves, struct grid *grid);

/* Reads times that go on from --start, at the rate of --fps or --step, or else that of `grid`. */
bool read_endless_grid(struct invocation *invocation, struct grid *grid);

/* labels.c: what the curves of a command line are called in its output. */

/* Puts any --label in place of the curves' own names, and "#2" after a name that is repeated. */
bool read_labels(struct invocation *invocation, struct strings *names);

/* Gives the name of each curve's column: its own name or its label, as above. */
bool read_names(struct invocation *invocation, struct named_tracks curves, struct strings *names);

/*
 * Returns a command line that gives this output again. It has the canonical text of the curves, or
 * the operands as they were typed if there are no curves or their text is too long. A file stays as
 * typed too, since its tracks are edited together. A line that is too long even then is cut short,
 * and says so.
 */
const char *command_line_text(const struct invocation *invocation, struct named_tracks curves);

/* Returns canonical text that is short enough for a line of a report. */
const char *curve_caption(struct arena *arena, const struct named_track *curve);

/*
 * Gives each curve's name in an export. That is its label, if it has one. A file's track drops the
 * leading segments that all the tracks share, which become `shared`. Any other curve has its own
 * name, without its dialect or its arguments.
 */
bool read_short_names(struct invocation *invocation, struct named_tracks curves,
		      struct strings *names, const char **shared);

/* Whether a curve has a name within its file, and so is not the whole of one. */
static inline bool is_track_of_file(const struct named_track *curve)
{
	return curve->format && !curve->caption;
}

/* Returns the length of the shared segments, with the slash after them. */
size_t shared_segments_length(struct named_tracks curves);

#endif
