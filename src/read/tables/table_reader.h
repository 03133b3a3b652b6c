/* Reads rows of time and value from a table as people, spreadsheets and this program save them. */
#ifndef READ_TABLES_TABLE_READER_H
#define READ_TABLES_TABLE_READER_H

#include <cJSON.h>

#include "base/error.h"
#include "curve/piece.h"
#include "read/tables/cells.h"
#include "track/grid.h"

enum table_use {
	/* For follow: a column headed "target" is preferred, and the times never fall. */
	TABLE_OF_TARGETS,
	/* For fit: the values may come without times. */
	TABLE_OF_MEASUREMENTS,
	/* For a curve: every column of values is kept. Times never fall, and are not negative. */
	TABLE_OF_KEYS,
};

struct table_request {
	enum table_use use;
	const char *columns;	      /* "T,V" by name or number; NULL to go by the headings */
	struct frame_rate frame_rate; /* for rows that have no times or count frames; or zeros */
	const cJSON *json;	      /* the text as JSON, if it has been parsed already */
	bool needs_every_row;	      /* even if the context allows missing tracks */
};

/* A column's first cell that is not text decides what it holds. A clock time may include a date. */
enum contents { HOLDS_NOTHING, HOLDS_TEXT, HOLDS_NUMBERS, HOLDS_COLOURS, HOLDS_DAYS, HOLDS_CLOCKS };

struct table_column {
	struct cell heading;	  /* may be empty */
	struct cell unit_heading; /* from a line of units below the header; may be empty */
	enum contents contents;
	bool has_local_dates; /* some of its text is like 28.02.2024 or 2/28/24 */
	/* The title is the heading, with ~2 if that is repeated, or else the column's number. */
	const char *title;
	size_t index; /* among all the table's columns */

	/* The other members are set only in a column of values that is read. */
	size_t slot;		/* its place among the numbers of a row; a colour takes four */
	const char *unit;	/* what its numbers end in, or ""; NULL until one is not 0 */
	struct error fault;	/* a table of keys reports this only if the column is used */
	size_t gaps, first_gap; /* the number of its empty cells, and the place of the first */
};

struct table_columns {
	struct table_column *items;
	size_t count;
};

struct rows {
	/*
	 * There are `count` rows of `width` numbers. The time is first, and NAN is an empty cell.
	 */
	double *numbers;
	size_t count, width;
	struct points points; /* the same rows, for follow and fit, which read one value */

	struct table_columns columns;  /* the columns of values */
	struct strings interpolations; /* one for each row, if the table has such a column */
	struct strings unused;	       /* the titles of the other columns that are not empty */
	const char *row_word;	       /* what messages call a row, such as "line" */
	bool took_frame_rate;	       /* the times come from the request's frame rate */
};

/* Reads a file, or standard input if the path is "-". */
bool table_read(struct context *context, const char *path, const struct table_request *request,
		struct rows *rows);

/* Reads a text, which must be valid UTF-8. */
bool table_parse(struct context *context, const char *text, const struct table_request *request,
		 struct rows *rows);

#endif
