/* Every candidate is searched on a few of the rows; the best are searched harder, and polished. */
#ifndef FIT_SEARCH_H
#define FIT_SEARCH_H

#include "fit/model.h"

/* Scores this near are within chance of each other. */
#define CLOSE_SCORES 4

/* A candidate, and the best fit found for it. */
struct result {
	const struct candidate *candidate;
	struct trial trial;
	struct ease ease;
	double score; /* lower is better */
};

struct results {
	struct result *items;
	size_t count;
};

/*
 * At most `finalists` of the distinct candidates, best first, each tidied and measured on all the
 * rows.
 */
struct results search_all(struct arena *arena, const struct data *all, struct candidates candidates,
			  size_t finalists);

/*
 * By how much the best ease that runs past the rows outscores this result; negative if it is
 * worse. It must run past them by more than a share of its duration.
 */
double search_past_rows(struct arena *arena, const struct data *all, struct candidates candidates,
			const struct result *best, double least_share);

#endif
