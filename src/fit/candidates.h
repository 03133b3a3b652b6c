/* The curves that a fit tries, and where it looks for their arguments. */
#ifndef FIT_CANDIDATES_H
#define FIT_CANDIDATES_H

#include "analyze/least_squares.h"
#include "base/solve.h"
#include "dialect/call.h"

/* A fit solves for the start and the end besides. Any further parameters keep their defaults. */
enum { MOST_FREE = MOST_VARIABLES - 2 };

/* A curve whose first `free_count` arguments are to be found. */
struct candidate {
	struct call call;
	int free_count;
	bool is_spring;		/* its length follows from its arguments; see fit/model.c */
	struct entry wrapper;	/* if it has a family: a curve of one curve, such as out(), to put
				   around it */
	bool swings, has_steps; /* it turns back again and again; or stands still between jumps */
	size_t original;	/* the first candidate that is the same curve: often itself */
};

struct candidates {
	struct candidate *items;
	size_t count;
};

/*
 * The named curves of the engines that `chosen` marks, in lookup order; or, given NULL, of all,
 * with a free Bezier and springs. One with free arguments comes just after its defaults.
 */
struct candidates candidates_list(struct arena *arena, const bool *chosen);

/* Adds those of one dialect, without looking for equals. */
void candidates_add_dialect(struct arena *arena, struct candidates *candidates,
			    const struct dialect *dialect);

/* A search moves a variable for each free argument: the argument itself, or its logarithm. */
double candidate_argument(const struct candidate *candidate, int index, double variable);

/* The variable at a share, 0..1, of the way through the argument's usual range. */
double candidate_seed(const struct candidate *candidate, int index, double share);

/* Sets a problem's bounds and probes for the free arguments, from variable `first` on. */
void candidate_bound(const struct candidate *candidate, struct problem *problem, int first);

/* The engines' springs at their defaults, built. In a fit the built-in one stands for them all. */
struct candidates candidates_list_springs(struct arena *arena);

#endif
