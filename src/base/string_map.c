#include "base/string_map.h"

#include <stdint.h>
#include <string.h>

/*
 * A tree whose branches follow the bits of a name's hash, so that it stays shallow without upkeep.
 */
struct string_map_node {
	const char *name;
	uint64_t hash; /* comparing this first saves a trip to the name */
	size_t count;
	void *kept;
	struct string_map_node *branches[4];
};

static uint64_t hash_of(const char *name)
{
	uint64_t hash = 0;

	for (const char *c = name; *c; c++)
		hash = (hash ^ (unsigned char)*c) * 1111111111111111111U;
	return hash;
}

static struct string_map_node **find_place(struct string_map_node **place, const char *name)
{
	uint64_t hash = hash_of(name);

	for (uint64_t path = hash;
	     *place && ((*place)->hash != hash || strcmp((*place)->name, name) != 0); path <<= 2)
		place = &(*place)->branches[path >> 62];
	return place;
}

static struct string_map_node *node_for(struct string_map *string_map, const char *name)
{
	struct string_map_node **place = find_place(&string_map->root, name);

	if (!*place)
		*place = ARENA_KEEP(string_map->arena, struct string_map_node,
				    { name, hash_of(name) });
	return *place;
}

size_t string_map_count(struct string_map *string_map, const char *name)
{
	return ++node_for(string_map, name)->count;
}

void **string_map_slot(struct string_map *string_map, const char *name)
{
	return &node_for(string_map, name)->kept;
}

void *string_map_find(const struct string_map *string_map, const char *name)
{
	struct string_map_node *root = string_map->root, *node = *find_place(&root, name);

	return node ? node->kept : NULL;
}
