/* The curves of a command line, with the options that shape, time and name them. */
#ifndef CLI_CURVES_H
#define CLI_CURVES_H

#include "cli/command.h"
#include "cli/option_values.h"
#include "read/curve/curve_text.h"
#include "read/curve/parser.h"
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

/* Sets a parser up by the options that say how curves are read. */
bool read_parser(struct invocation *invocation, struct parser *parser);

/* Fails if --fps has had no effect. */
bool require_fps_used(struct invocation *invocation, const struct parser *parser);

/* Keeps only the first curve of a pattern, if its dialect has precedence over the others'. */
void curves_prefer_one(struct named_tracks *curves);

/* angles.c: --angle: components that are degrees. */

/* Makes the named components go the short way round from each key to the next. */
bool read_angles(struct invocation *invocation, struct named_tracks curves);

/* Makes them go the short way round from --from to --to, for a plain curve. */
void turn_ends(struct invocation *invocation, const struct value *from, struct value *to);

/* clock_options.c: the options that edit a track's time: its loop, direction, pace, duration and
 * delay. */

/*
 * Applies them in the order that the manual gives. The tracks of one file move together, and any
 * other curve moves alone. The parser reads the curve of --pace.
 */
bool edit_clocks(struct invocation *invocation, struct parser *parser, struct named_tracks curves);

/* Makes each track with no stated length end with the last of its file's other tracks. */
void end_untimed_with_others(struct named_tracks curves);

/* value_options.c: the options that turn a curve's values into the user's. */

/* --from and --to, which come out of one type. */
bool read_ends(struct invocation *invocation, struct value *from, struct value *to);

/* Fails unless a mapping's ends suit a track. */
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
 * What --hex prints for a colour, as a number for PLACES_RGB or PLACES_RGBA; NAN if a channel is
 * not finite.
 */
double colour_for_hex(const double channels[COLOUR_WIDTH]);

/* Reads all the options that turn a track's values into the user's. */
bool read_mapping(struct invocation *invocation, struct mapping *mapping);

#endif
