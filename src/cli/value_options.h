/* The options that turn a curve's values into the user's. */
#ifndef CLI_VALUE_OPTIONS_H
#define CLI_VALUE_OPTIONS_H

#include "cli/curves.h"
#include "track/signal.h"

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
