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
};

struct table_column {
	struct cell heading;	  /* may be empty */
	struct cell unit_heading; /* from a line of units below the header; may be empty */

	/* What a survey of its cells has found. */
	bool has_numbers, has_colours;
	bool has_units;	 /* its numbers end in % or the like */
	bool has_clocks; /* or dates */
	bool is_filled;	 /* with anything at all */

	/* Its heading, with ~2 if that is repeated; or its number, if it has no heading. */
	const char *title;
	size_t index; /* among all the table's columns */

	/* The rest is set for a column that is chosen for its values. */
	size_t slot; /* among the numbers of a row, where a colour takes four */
	bool is_colour;
	const char *unit; /* what its numbers end in, or ""; NULL before the first number */
	/* In a table of keys, these are reported only if the column is used. */
	struct error fault;
	size_t first_gap; /* the line or row of its first empty cell; or 0 */
};

struct table_columns {
	struct table_column *items;
	size_t count;
};

struct rows {
	struct points points; /* the result, unless the table is one of keys */
	bool took_frame_rate; /* the times were worked out from the request's frame rate */

	/* Keys: `count` rows of a time and `width` numbers. A NAN stands for an empty cell. */
	double *numbers;
	size_t count, width;
	struct table_columns columns;  /* the ones that hold values */
	struct strings interpolations; /* one for each row, if the table has such a column */
	struct strings left_out;       /* the titles of the other columns that are not empty */
	const char *row_word;	       /* what messages call a row, such as "line" */
};

/* Reads a file, or standard input if the path is "-". */
bool table_read(struct context *context, const char *path, const struct table_request *request,
		struct rows *rows);

/* The text must be valid UTF-8. */
bool table_parse(struct context *context, const char *text, const struct table_request *request,
		 struct rows *rows);

#endif
