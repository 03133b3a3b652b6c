#include "base/tally.h"

#include <stdint.h>
#include <string.h>

/*
 * A tree whose branches follow the bits of a name's hash, so that it stays shallow without upkeep.
 */
struct tally_mark {
	const char *name;
	size_t count;
	void *kept;
	struct tally_mark *branches[4];
};

static struct tally_mark **find_place(struct tally_mark **place, const char *name)
{
	uint64_t hash = 0;

	for (const char *c = name; *c; c++)
		hash = (hash ^ (unsigned char)*c) * 1111111111111111111U;
	for (; *place && strcmp((*place)->name, name) != 0; hash <<= 2)
		place = &(*place)->branches[hash >> 62];
	return place;
}

static struct tally_mark *mark_for(struct tally *tally, const char *name)
{
	struct tally_mark **place = find_place(&tally->root, name);

	if (!*place) {
		*place = ARENA_NEW(tally->arena, struct tally_mark, 1);
		(*place)->name = name;
	}
	return *place;
}

size_t tally_add(struct tally *tally, const char *name)
{
	return ++mark_for(tally, name)->count;
}

void **tally_slot(struct tally *tally, const char *name)
{
	return &mark_for(tally, name)->kept;
}

void *tally_find(const struct tally *tally, const char *name)
{
	struct tally_mark *root = tally->root, *mark = *find_place(&root, name);

	return mark ? mark->kept : NULL;
}
