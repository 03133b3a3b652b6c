/*
 * A named duration is a length of time with a name, such as a duration token or `quick = 200ms`. It
 * is not a curve, so only `list -l`, `export` and `diff --pair` ask for it.
 */
#ifndef TRACK_NAMED_DURATION_H
#define TRACK_NAMED_DURATION_H

#include <stddef.h>

struct named_duration {
	const char *name;
	double seconds;	     /* may be 0 or negative, as a delay may */
	size_t file_operand; /* the place of its file on the command line, from 1 */
};

struct named_durations {
	struct named_duration *items;
	size_t count;
};

#endif
