/* Turns columns of numbers into rows of text, fast. The digits are those of number_write. */
#ifndef WRITE_TABLES_ROWS_H
#define WRITE_TABLES_ROWS_H

#include <stdbool.h>

#include "base/text.h"

enum {
	BLOCK_ROWS = 256,
	/* With these in place of a number of places, a value of 0xRRGGBBAA is written in hex. */
	PLACES_RGB = -1,
	PLACES_RGBA = -2,
};

/* A column as part of a row. */
struct field {
	const double *values; /* a block of them */
	int places;
	const char *after; /* the text that follows each value */
	const char *blank; /* the text for a value that is not finite; or NULL to stop there */
};

struct row_layout {
	const char *line;      /* begins a line's first row */
	const char *separator; /* stands between any two rows, before `line` or `gap` */
	size_t per_line;       /* the number of rows in a line, which is a power of two */
	const char *gap;       /* begins each of a line's other rows, if it has any */
	bool has_point;	       /* a whole number is written as 1.0 */
	char *(*write_long)(char *out, double value); /* writes sizes above INT32_MAX; or NULL */
};

/* Writes one finite value, as number_write does or as a colour, and returns the end. */
char *field_write(char *out, double value, int places);

struct row_writer;

/* With `by_vectors`, which needs simd_is_usable(), each field takes 2.6 KB of memory. */
struct row_writer *row_writer_new(struct arena *arena, struct row_layout layout,
				  const struct field *fields, size_t count, bool by_vectors);

/* Says whether any field's `blank` has been written. */
bool rows_had_blanks(const struct row_writer *writer);

/* Appends rows, and returns how many. It stops at a row with a value that has no text. */
size_t rows_write(struct row_writer *writer, struct text *text, size_t count);

/* Ends the last line if the layout has left it open, for when no more rows can follow. */
void rows_break_off(const struct row_writer *writer, struct text *text);

#endif
