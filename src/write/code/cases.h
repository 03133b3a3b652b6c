/*
 * The conditions and values that make up one pass of a channel. A language writes them as branches,
 * and ffmpeg as a tree of ifs. Rounding must not put a frame on the wrong side of a jump, so a time
 * within `slack` of one counts as on it, just as in `ease eval`.
 */
#ifndef WRITE_CODE_CASES_H
#define WRITE_CODE_CASES_H

#include "write/code/compose.h"
#include "write/code/outline.h"

struct cases {
	struct composer *composer;
	const struct outline *outline;
	const struct node *slack; /* NULL if there is no need of any */
};

/* Whether some jump could be missed for want of a slack. */
bool outline_needs_slack(const struct outline *outline, const struct track *track);

/* The slack at the seconds t. It grows with them, as rounding error does. */
const struct node *compose_slack(struct composer *composer, const struct track *track,
				 double share);

/* Whether t is before a part; or before the end of the pass, given the place after the last. */
const struct node *cases_before(struct cases cases, const struct part *part);

/* Whether t is no later than a time at which there is a jump. */
const struct node *cases_up_to(struct cases cases, double time);

/* t, moved onto any jump that it falls just short of. */
const struct node *cases_time(struct cases cases);

const struct node *cases_value(struct cases cases, const struct part *part);

/* The value on stairs that rise evenly. */
const struct node *cases_stairs(struct cases cases, double rise);

#endif
