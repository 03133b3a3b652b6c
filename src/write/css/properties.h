/* Which CSS declarations play some tracks: by --property, or by what the tracks say of themselves.
 */
#ifndef WRITE_CSS_PROPERTIES_H
#define WRITE_CSS_PROPERTIES_H

#include "write/export.h"

/* One @keyframes rule. */
struct animation {
	const char *property; /* the first that it sets */
	const char *template; /* with {} and {1}, {2}... */
	struct export *first; /* of its tracks, which is told of the error */
	struct export export; /* of them all as one */
};

struct animations {
	struct animation *items;
	size_t count;
};

bool animations_find(struct exports *exports, struct animations *animations);

#endif
