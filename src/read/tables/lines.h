/* The first few hundred lines of delimited text, split by the separator that its numbers have. */
#ifndef READ_TABLES_LINES_H
#define READ_TABLES_LINES_H

#include "base/error.h"
#include "read/tables/cells.h"

struct line {
	struct records before;
	struct record record;
	size_t numbers, words; /* how many cells of each sort */
	size_t first_number;   /* its column */
};

struct lines {
	struct line *items;
	size_t count;
};

struct lines lines_split(struct arena *arena, struct records records);

/* Sets the records' separator. Fails if the numbers read equally well in two ways. */
bool separator_find(struct context *context, struct records *records);

#endif
