/* The parts of a Lottie file that are used by name: precompositions, and slots. */
#ifndef READ_LOTTIE_ASSETS_H
#define READ_LOTTIE_ASSETS_H

#include "base/arena.h"
#include "base/json.h"

struct asset {
	const char *id;
	const cJSON *content; /* a precomposition's layers, or a slot's property */
	size_t index;
	bool is_open;	/* it is being walked */
	bool is_barren; /* a walk of it has found no track */
};

/* Sorted by name, with only the first of each. */
struct assets {
	struct asset *items;
	size_t count;
};

struct assets assets_of_precompositions(struct arena *arena, const cJSON *file);
struct assets assets_of_slots(struct arena *arena, const cJSON *file);

/* NULL if there is none such, or if `id` is NULL. */
struct asset *assets_find(struct assets assets, const char *id);

#endif
