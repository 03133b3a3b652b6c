/*
 * A track as CSS can play it: poses, and from each one easing that moves all the components in step
 * to the next. Every key is a pose. There are more only where one easing cannot do.
 */
#ifndef WRITE_CSS_POSES_H
#define WRITE_CSS_POSES_H

#include "write/css/stretch.h"

struct pose {
	double progress;
	struct pose_values values;
	struct easing easing;
	bool ends_jump;
};

struct poses {
	struct pose *items;
	size_t count;
};

/* Takes their gaps into the export. */
bool poses_find(const struct declaration *declaration, struct poses *poses);

#endif
