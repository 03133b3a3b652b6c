/* --angle: components that are degrees. */
#ifndef CLI_ANGLES_H
#define CLI_ANGLES_H

#include "cli/command.h"
#include "read/curve/curve_text.h"

/* Makes the named components go the short way round from each key to the next. */
bool read_angles(struct invocation *invocation, struct named_tracks curves);

/* Makes them go the short way round from --from to --to, for a plain curve. */
void turn_ends(struct invocation *invocation, const struct value *from, struct value *to);

#endif
