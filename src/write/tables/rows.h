/* Columns of numbers to rows of text, fast. The digits are always those of number_write. */
#ifndef WRITE_TABLES_ROWS_H
#define WRITE_TABLES_ROWS_H

#include <stdbool.h>

#include "base/text.h"

enum {
	BLOCK_ROWS = 256,
	/* Instead of a number of places: the value is 0xRRGGBBAA, to be written as a colour. */
	PLACES_RGB = -1,
	PLACES_RGBA = -2,
};

/* A column as part of a row. */
struct field {
	const double *values; /* BLOCK_ROWS of them */
	int places;
	const char *after;
	const char *blank; /* what stands for a value that is not finite; or NULL to stop there */
};

/* One finite value, as number_write writes it or as a colour. */
char *field_write(char *out, double value, int places);

struct row_writer;

/* Each row is `before`, and then each field's value and what comes after it. */
struct row_writer *row_writer_new(struct arena *arena, const char *before,
				  const struct field *fields, size_t count, bool by_vectors);

bool rows_had_blanks(const struct row_writer *writer);

/*
 * Appends up to BLOCK_ROWS rows, and returns how many: it stops at one with a value that is not
 * finite.
 */
size_t rows_write(struct row_writer *writer, struct text *text, size_t count);

#endif
