/*
 * A track as CSS can play it: poses, and from each one easing that moves all the components in step
 * to the next. Every key is a pose. There are more only where one easing cannot do.
 */
#ifndef EXPORT_POSES_H
#define EXPORT_POSES_H

#include "export/export.h"

struct pose {
	double progress;
	double values[MOST_COMPONENTS]; /* the track's own */
	const char *easing;		/* NULL for linear */
	bool is_exact;			/* otherwise its values may be rounded by POSE_ROUNDING */
	bool ends_jump;
};

/* The share of the bound that is left for rounding a pose's values. */
#define POSE_ROUNDING 0.05

struct poses {
	struct pose *items;
	size_t count;
};

/* Of the channels that are `wanted`. With `as_colour`, CSS premultiplies by alpha. Sets the gap. */
bool poses_find(struct export *export, const bool *wanted, bool as_colour, struct poses *poses);

#endif
