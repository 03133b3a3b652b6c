#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/status.h"

_Noreturn void arena_run_out(void)
{
	fputs("ease: out of memory\n", stderr);
	exit(STATUS_SYSTEM);
}

static size_t size_of(size_t count, size_t size)
{
	if ((double)count * (double)size > (double)(SIZE_MAX / 4))
		arena_run_out();
	return count * size;
}

/* Points the neighbours of a block that is new, or has moved, at it. */
static void *link_block(struct arena_block *block)
{
	*block->link = block;
	if (block->next)
		block->next->link = &block->next;
	return block->bytes;
}

void *arena_allocate(struct arena *arena, size_t count, size_t size)
{
	size_t bytes = size_of(count, size);
	struct arena_block *block = calloc(1, sizeof *block + bytes);

	if (!block)
		arena_run_out();
	block->link = &arena->blocks;
	block->next = arena->blocks;
	block->size = bytes;
	return link_block(block);
}

void *arena_grow(struct arena *arena, void *items, size_t wanted, size_t size)
{
	if (!items)
		return arena_allocate(arena, wanted, size);

	struct arena_block *block = arena_block_of(items);
	size_t bytes = size_of(wanted, size);

	bytes += bytes / 2;
	block = realloc(block, sizeof *block + bytes);
	if (!block)
		arena_run_out();
	block->size = bytes;
	return link_block(block);
}

char *arena_copy(struct arena *arena, const char *bytes, size_t length)
{
	return memcpy(arena_allocate(arena, length + 1, 1), length ? bytes : "", length);
}

bool arena_holds(const struct arena *arena, const void *address)
{
	for (const struct arena_block *block = arena->blocks; block; block = block->next)
		if ((uintptr_t)address - (uintptr_t)block->bytes < block->size)
			return true;
	return false;
}

void arena_clear(struct arena *arena)
{
	while (arena->blocks) {
		struct arena_block *block = arena->blocks;

		arena->blocks = block->next;
		free(block);
	}
}
