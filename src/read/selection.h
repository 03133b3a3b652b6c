/* Which of a file's tracks the TRACK in @FILE#TRACK stands for. */
#ifndef READ_SELECTION_H
#define READ_SELECTION_H

#include "read/file.h"

struct selection {
	const struct listed_track **items;
	size_t count;
	const char *component; /* such as "x"; or NULL for the whole value */
	bool is_pattern;
};

/* Fails unless it is one track, or a pattern that matches some. */
bool selection_find(struct file *file, const char *track, struct selection *selection);

#endif
