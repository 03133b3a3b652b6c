/* Counts how often each name has come, or keeps something under it. */
#ifndef BASE_TALLY_H
#define BASE_TALLY_H

#include "base/arena.h"

/* Set `arena`. */
struct tally {
	struct arena *arena;
	struct tally_mark *root;
};

/* Counts a name, which must last as long as the tally. Returns 1 the first time, then 2... */
size_t tally_add(struct tally *tally, const char *name);

/* The place for what is kept under a name, which holds NULL at first. */
void **tally_slot(struct tally *tally, const char *name);

/* What is kept under a name; or NULL. */
void *tally_find(const struct tally *tally, const char *name);

#endif
