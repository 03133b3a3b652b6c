/* Compares names loosely, and finds what a misspelt one may have meant. */
#ifndef BASE_NEAREST_H
#define BASE_NEAREST_H

#include <stdbool.h>

#include "base/arena.h"

enum { NEAREST_KEPT = 3 };

/* Set `arena` and `wanted`, offer each known name, then ask for the list. */
struct nearest {
	struct arena *arena;
	const char *wanted;
	const char *names[NEAREST_KEPT];
	int count, distance;
};

/* Says whether two names are the same, ignoring case and the separators - _ . and space. */
bool name_matches_loosely(const char *a, const char *b);

/* This quick filter says whether a name has the letters of the first word of `word`, in order. */
bool name_may_contain(const char *name, const char *word);

/* Returns the name in lower case and without those separators. */
const char *name_folded(struct arena *arena, const char *name);

/* Keeps `shown` if `name` is among the nearest so far, and near enough to be a typing mistake. */
void nearest_offer(struct nearest *nearest, const char *name, const char *shown);

/* Returns "a", "a or b" or "a, b or c"; or NULL if no name was near. */
const char *nearest_list(const struct nearest *nearest);

#endif
