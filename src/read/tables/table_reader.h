/* Reads rows of time and value from a table as people, spreadsheets and this program save them. */
#ifndef READ_TABLES_TABLE_READER_H
#define READ_TABLES_TABLE_READER_H

#include <cJSON.h>

#include "base/error.h"
#include "curve/piece.h"
#include "read/tables/cells.h"
#include "track/grid.h"

enum table_use {
	TABLE_OF_TARGETS,      /* a column headed "target" comes first, and the times never fall */
	TABLE_OF_MEASUREMENTS, /* values may come alone */
	TABLE_OF_KEYS,	       /* every column of values; the times never fall, nor are negative */
};

struct table_request {
	enum table_use use;
	const char *columns;	      /* "T,V" by name or number; NULL to go by the headings */
	struct frame_rate frame_rate; /* of values alone, or of frames; or zeros */
	const cJSON *json;	      /* the text's, if it has been parsed already */
};

/* A column of values. */
struct table_column {
	struct cell heading;
	size_t index; /* among all of the table's */
	size_t slot;  /* among the numbers of a row, of which a colour has four */
	bool is_colour;
	const char *unit; /* that its numbers end in, or ""; NULL before the first */

	/* Among keys these matter only if the column is used, so they are kept for then. */
	struct error fault;
	size_t first_gap; /* the place of its first empty cell; or 0 */
};

struct rows {
	struct points points; /* unless they are keys */
	bool took_frame_rate; /* the request's gave the times */

	/* Keys: `count` rows of a time and `width` numbers. A NAN stands for an empty cell. */
	double *numbers;
	size_t count, width;
	struct {
		struct table_column *items;
		size_t count;
	} columns;
	/* Each row's way to the next, if a column has them. */
	struct {
		struct cell *items;
		size_t count;
	} interpolations;
	const char *row_word;	 /* "line" */
	struct strings left_out; /* the headings of columns of text */
};

/* From a file, or from standard input for "-". */
bool table_read(struct context *context, const char *path, const struct table_request *request,
		struct rows *rows);

/* From valid UTF-8. */
bool table_parse(struct context *context, const char *text, const struct table_request *request,
		 struct rows *rows);

/* Each warns of so many rows with an empty cell, or of columns that are left out, if there are any.
 */
void warn_of_gaps(struct context *context, const char *row_word, size_t first, size_t count,
		  const char *fate);
void warn_of_left_out(struct context *context, struct strings headings, const char *why);

#endif
