/* The options that turn a curve's values into the user's. */
#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include "cli/curves.h"
#include "track/signal.h"

/* Gives one signal for each curve. */
bool read_signals(struct invocation *invocation, struct operands curves, struct signal **signals);

/*
 * What --hex prints for a colour, as a number for PLACES_RGB or PLACES_RGBA; NAN if a channel is
 * not finite.
 */
double colour_for_hex(const double channels[COLOUR_WIDTH]);

#endif
