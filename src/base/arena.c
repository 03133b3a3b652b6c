#define _DEFAULT_SOURCE /* NOLINT: the C library's switch for madvise */

#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/status.h"

/*
 * Small allocations share blocks, which saves most calls of malloc. Under AddressSanitizer they do
 * not, so that it can see an overrun.
 */
#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
enum { LARGEST_SHARED = 0 };
#else
enum { LARGEST_SHARED = 512 };
#endif
enum { SHARED_BLOCK_SIZE = 4000, LARGE_BLOCK_SIZE = 8 << 20 };

/* A block is one call of malloc. Its bytes follow it. */
struct arena_block {
	struct arena_block **link; /* the pointer that leads to this block */
	struct arena_block *next;
	struct arena_header header;
};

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

/* Filling a large block costs a page fault for every 4 KiB, unless Linux gives it huge pages. */
static void ask_for_huge_pages(struct arena_block *block)
{
#ifdef MADV_HUGEPAGE
	size_t offset = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);

	madvise((char *)block - offset, offset + sizeof *block + block->header.size, MADV_HUGEPAGE);
#else
	(void)block;
#endif
}

/* Points the neighbours of a block that is new, or has moved, at it. Returns its bytes. */
static void *link_block(struct arena_block *block, size_t size)
{
	*block->link = block;
	if (block->next)
		block->next->link = &block->next;
	block->header.size = size;
	if (size >= LARGE_BLOCK_SIZE)
		ask_for_huge_pages(block);
	return block + 1;
}

static void *add_block(struct arena *arena, size_t size)
{
	struct arena_block *block = calloc(1, sizeof *block + size);

	if (!block)
		arena_run_out();
	*block = (struct arena_block){ &arena->blocks, arena->blocks, { arena } };
	return link_block(block, size);
}

void *arena_allocate(struct arena *arena, size_t count, size_t size)
{
	size_t bytes = size_of(count, size), unit = sizeof(struct arena_header);
	size_t taken = unit + (bytes + unit - 1) / unit * unit;

	if (bytes > LARGEST_SHARED)
		return add_block(arena, bytes);
	if (taken > arena->unused_size) {
		arena->unused = add_block(arena, SHARED_BLOCK_SIZE);
		arena->unused_size = SHARED_BLOCK_SIZE;
	}

	struct arena_header *header = (void *)arena->unused;

	*header = (struct arena_header){ arena, bytes };
	arena->unused += taken;
	arena->unused_size -= taken;
	return header + 1;
}

void *arena_grow(struct arena *arena, void *items, size_t wanted, size_t size)
{
	if (!items)
		return arena_allocate(arena, wanted, size);

	const struct arena_header *header = (struct arena_header *)items - 1;
	size_t bytes = size_of(wanted, size);

	bytes += bytes / 2;
	if (header->size <= LARGEST_SHARED)
		return memcpy(arena_allocate(header->arena, bytes, 1), items, header->size);

	struct arena_block *block = realloc((struct arena_block *)items - 1, sizeof *block + bytes);

	if (!block)
		arena_run_out();
	return link_block(block, bytes);
}

char *arena_copy(struct arena *arena, const char *bytes, size_t length)
{
	return memcpy(arena_allocate(arena, length + 1, 1), length ? bytes : "", length);
}

bool arena_holds(const struct arena *arena, const void *address)
{
	for (const struct arena_block *block = arena->blocks; block; block = block->next)
		if ((uintptr_t)address - (uintptr_t)(block + 1) < block->header.size)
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
	arena->unused_size = 0;
}
