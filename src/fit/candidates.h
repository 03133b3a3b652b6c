/* The curves that a fit tries. */
#ifndef FIT_CANDIDATES_H
#define FIT_CANDIDATES_H

#include "dialect/call.h"

/* A curve whose first `free_count` arguments are to be found. */
struct candidate {
	struct call call;
	int free_count;
	bool is_spring; /* its length follows from its arguments; see fit/model.c */
	size_t twin;	/* the first candidate that is the same curve: often itself */
};

struct candidates {
	struct candidate *items;
	size_t count;
};

/*
 * The named curves of some dialects (up to a NULL), in lookup order; or, given none, of all, with a
 * free Bezier and springs.
 */
struct candidates candidates_list(struct arena *arena, const struct dialect *const *chosen);

#endif
