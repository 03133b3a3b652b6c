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
	bool has_point;	   /* a whole number is written as 1.0 */
	char *(*write_long)(char *out, double value); /* writes sizes above INT32_MAX; or NULL */
};

/* What stands around the rows. */
struct row_layout {
	const char *line;      /* begins a line's first row */
	const char *separator; /* stands between any two rows, before `line` or `gap` */
	size_t per_line;       /* the number of rows in a line, which is a power of two */
	const char *gap;       /* begins each of a line's other rows, if it has any */
};

/* One finite value, as number_write writes it or as a colour. */
char *field_write(char *out, double value, int places);

struct row_writer;

/* A row is each field's value and what comes after it. */
struct row_writer *row_writer_new(struct arena *arena, struct row_layout layout,
				  const struct field *fields, size_t count, bool by_vectors);

bool rows_had_blanks(const struct row_writer *writer);

/*
 * Appends up to BLOCK_ROWS rows, and returns how many: it stops at one with a value that is not
 * finite.
 */
size_t rows_write(struct row_writer *writer, struct text *text, size_t count);

#endif
