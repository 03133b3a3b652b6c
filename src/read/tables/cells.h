/* Splitting delimited text into records and cells, and what a cell may mean as a number. */
#ifndef READ_TABLES_CELLS_H
#define READ_TABLES_CELLS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/arena.h"
#include "track/value.h"

/* The text of a cell, without its quotes and outer spaces. */
struct cell {
	const char *text;
	size_t length;
};

/* The cells of one row, without any empty ones at its end. */
struct record {
	struct cell *items;
	size_t count;
	size_t line;
	/* These are counted just before it. An empty row has only separators or quotes. */
	size_t blank_lines, empty_rows;
};

struct records {
	const char *at;
	size_t lines;	/* passed so far */
	char separator; /* a space stands for any run of spaces and tabs */
};

/*
 * Reads the next record that is not blank or a comment, reusing `record`'s memory. False at the
 * end.
 */
bool records_next(struct arena *arena, struct records *records, struct record *record);

struct cell cell_of(const char *string);
bool cell_is(struct cell cell, const char *string);

/* Returns the cell as a message may show it. */
const char *cell_quote(struct arena *arena, struct cell cell);

/* Returns an empty cell if the record is too short. */
static inline struct cell record_cell(const struct record *record, size_t column)
{
	return column < record->count ? record->items[column] : (struct cell){ "", 0 };
}

/* The decimal marks with which a cell is a number: "1,234" has both, and so have "7", a clock time
 * and NaN. */
enum marks { MARK_POINT = 1, MARK_COMMA = 2, MARK_EITHER = 3 };

enum marks cell_marks(struct cell cell);

/* Reads a number, whose thousands the other mark may group. With `seconds`, s or ms may follow. */
bool cell_number(struct cell cell, enum marks mark, bool seconds, double *value);

/* Removes a final %, px, deg or degree sign. Returns it, or "", always at the same address. */
const char *cell_take_unit(struct cell *cell);

/* Whether the cell is empty or NaN. */
bool cell_is_missing(struct cell cell);

/* A time in seconds. It has two parts, since a date is too large to keep its fraction exact. */
struct instant {
	double whole, fraction;
	bool is_date;
};

/* Reads M:SS, H:MM:SS, or an ISO 8601 date with or without a time and a zone. */
bool cell_instant(struct cell cell, struct instant *instant);

static inline bool cell_is_instant(struct cell cell)
{
	return cell_instant(cell, &(struct instant){ 0 });
}

/* Reads #rrggbb, or another of the hexadecimal forms. */
bool cell_colour(struct cell cell, double colour[COLOUR_WIDTH]);

#endif
