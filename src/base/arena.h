/* Memory that is freed all at once. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* A zeroed arena is empty and ready. Its memory points back at it, so it must not be moved. */
struct arena {
	struct arena_block *blocks;
	char *unused; /* the rest of the block that small allocations share */
	size_t unused_size;
};

/* This comes just before each allocation, so that an array can grow in its own arena. */
struct arena_header {
	_Alignas(max_align_t) struct arena *arena;
	size_t size;
};

/* Returns zeroed room for `count` items. If memory runs out, the program ends with status 3. */
void *arena_allocate(struct arena *arena, size_t count, size_t size);

/* arena_reserve calls this when there is too little room. */
void *arena_grow(struct arena *arena, void *items, size_t wanted, size_t size);

/*
 * Makes an array (NULL at first) hold `wanted` items. The array may move, but it stays in the arena
 * that first allocated it. New room is not zeroed.
 */
static inline void *arena_reserve(struct arena *arena, void *items, size_t wanted, size_t size)
{
	return items && wanted <= ((struct arena_header *)items - 1)->size / size ?
		       items :
		       arena_grow(arena, items, wanted, size);
}

/* Returns a copy of some bytes, with a NUL after them. */
char *arena_copy(struct arena *arena, const char *bytes, size_t length);

/* Says whether the address lies in memory that this arena allocated. */
bool arena_holds(const struct arena *arena, const void *address);

/* Frees everything, and leaves the arena ready for more. */
void arena_clear(struct arena *arena);

/* Says that memory has run out, and ends the program. */
_Noreturn void arena_run_out(void);

#define ARENA_NEW(arena, type, count) ((type *)arena_allocate(arena, count, sizeof(type)))

/* Returns the address of a copy of a value, which may be an initialiser in braces. */
#define ARENA_KEEP(arena, type, ...) \
	((type *)memcpy(ARENA_NEW(arena, type, 1), (type[]){ __VA_ARGS__ }, sizeof(type)))

/* Appends to any structure with the members `items` and `count`. */
#define ARENA_APPEND(arena, list, item) \
	do { \
		(list)->items = arena_reserve(arena, (list)->items, (list)->count + 1, \
					      sizeof *(list)->items); \
		(list)->items[(list)->count] = (item); \
		(list)->count++; \
	} while (0)

/* Loops over such a structure. While it is empty `items` is NULL, which allows no arithmetic. */
#define FOR_EACH(type, item, list) \
	for (type *item = (list).items; item && item < (list).items + (list).count; item++)

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

#endif
