/* Reports, as aligned text or as JSON. */
#ifndef WRITE_REPORT_H
#define WRITE_REPORT_H

#include <cJSON.h>

#include "base/text.h"

/* Cells, row by row. Set the first two. */
struct listing {
	struct arena *arena;
	size_t width; /* cells in a row */
	const char **items;
	size_t count;
};

void listing_add(struct listing *listing, const char *cell);

/* Several cells, up to a NULL. */
void listing_add_all(struct listing *listing, const char *const *cells);

/* In columns two spaces apart, each line after an indent. */
void listing_print(const struct listing *listing, const char *indent, struct text *out);

/* A label, and beside it a paragraph that is wrapped to a width. */
void report_paragraph(struct text *out, const char *label, int indent, const char *paragraph);

/* With our own digits: cJSON's do not round-trip. One that is not finite is null. */
void json_add_number(cJSON *object, const char *key, double value, int places);

cJSON *json_strings(const char *const *strings, size_t count);

/* A new object at the end of an array. */
cJSON *json_add_object(cJSON *array);

/* Prints the item on one line, and frees it. */
void json_add_text(struct text *out, cJSON *item);

#endif
