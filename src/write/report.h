/* Helps to write a report, as aligned text or as JSON. */
#ifndef WRITE_REPORT_H
#define WRITE_REPORT_H

#include <cJSON.h>

#include "base/text.h"

/* The cells are stored row by row. The caller sets `arena` and `width`. */
struct listing {
	struct arena *arena;
	size_t width; /* cells in a row */
	const char **items;
	size_t count;
};

void listing_add(struct listing *listing, const char *cell);

/* Adds several cells, up to a NULL. */
void listing_add_all(struct listing *listing, const char *const *cells);

/* Prints the columns two spaces apart, with each line after an indent. */
void listing_print(const struct listing *listing, const char *indent, struct text *out);

/* Prints a label, and beside it a paragraph that is wrapped to fit a terminal. */
void report_paragraph(struct text *out, const char *label, int indent, const char *paragraph);

/* Adds a number with so many decimal places, or null if it is not finite. */
void json_add_number(cJSON *object, const char *key, double value, int places);

/* Adds a string, or null for NULL. */
void json_add_string(cJSON *object, const char *key, const char *string);

/* Returns a new array of the strings. */
cJSON *json_strings(const char *const *strings, size_t count);

/* Adds a new object at the end of an array. */
cJSON *json_add_object(cJSON *array);

/* Prints the item on one line, and frees it. */
void json_add_text(struct text *out, cJSON *item);

#endif
