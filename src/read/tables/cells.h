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
	/* These count the lines just above the record. An empty row has only separators. */
	size_t blank_lines, empty_rows;
};

/* A place in delimited text, from which records are read. */
struct records {
	const char *at;
	size_t lines;	/* how many have been passed */
	char separator; /* a space stands for any run of spaces and tabs */
};

/* Reads the next record that is not blank or a comment into `record`. Returns false at the end. */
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

enum marks { MARK_POINT = 1, MARK_COMMA = 2, MARK_EITHER = 3 };

/*
 * Returns the decimal marks with which a cell is a number, or 0 if it is not one. "1,234" is a
 * number with either mark, and so are "7", a clock time and NaN.
 */
enum marks cell_marks(struct cell cell);

/* Reads a number, whose thousands the other mark may group. With `seconds`, s or ms may follow. */
bool cell_number(struct cell cell, enum marks mark, bool seconds, double *value);

/* Removes a final %, px, deg or degree sign. Returns it or ""; equal units have one address. */
const char *cell_take_unit(struct cell *cell);

/* Says whether the cell is empty, NaN, R's NA or a spreadsheet's #N/A. */
bool cell_is_missing(struct cell cell);

enum { DATE_LENGTH = sizeof "2000-01-01" - 1 };

/* A time in seconds. It has two parts, since a date is too large to keep its fraction exact. */
struct instant {
	double whole, fraction;
	bool is_date;
	bool may_be_hours; /* it has two whole fields, which were read as M:SS but could be H:MM */
};

/* Reads M:SS, H:MM:SS, or an ISO 8601 date with or without a time. AM, PM or a zone may follow. */
bool cell_instant(struct cell cell, struct instant *instant);

static inline bool cell_is_instant(struct cell cell)
{
	return cell_instant(cell, &(struct instant){ 0 });
}

/* Reads #rrggbb, or another of the hexadecimal forms. */
bool cell_colour(struct cell cell, double colour[COLOUR_WIDTH]);

#endif
