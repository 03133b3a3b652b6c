/* A map from strings to a count and a pointer. */
#ifndef BASE_STRING_MAP_H
#define BASE_STRING_MAP_H

#include "base/arena.h"

/* To make an empty map, set only `arena`. */
struct string_map {
	struct arena *arena;
	struct string_map_node *root;
};

/* Counts a name, which must last as long as the map. Returns 1 the first time, then 2... */
size_t string_map_count(struct string_map *string_map, const char *name);

/* Returns the place of the pointer that is kept under a name. It holds NULL at first. */
void **string_map_slot(struct string_map *string_map, const char *name);

/* Returns the pointer that is kept under a name, or NULL. */
void *string_map_find(const struct string_map *string_map, const char *name);

#endif
