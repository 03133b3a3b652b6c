/*
 * What the readers of delimited text and of JSON share: choosing the columns, and keeping the rows.
 */
#ifndef PARSE_COLUMNS_H
#define PARSE_COLUMNS_H

#include "parse/cells.h"
#include "parse/table.h"

#define NO_COLUMN ((size_t)-1)

struct heading {
	struct cell name; /* may be empty */
	bool has_numbers;
};

struct headings {
	struct heading *items;
	size_t count;
};

/* Set the first three. */
struct columns {
	struct context *context;
	const struct table_request *request;
	struct points *rows;

	const char *row_word; /* "line" */
	size_t time, value;   /* `time` is NO_COLUMN for values alone */
	double time_unit;     /* how many of the column's numbers make a second */
	size_t skipped, first_skipped;
};

/* Whether a cell is a heading that would be chosen. */
bool heading_is_known(const struct table_request *request, struct cell cell);

bool columns_choose(struct columns *columns, struct headings headings);

/* Takes the row at a place, such as a line. A NAN stands for an empty cell. */
bool columns_add_row(struct columns *columns, size_t place, double time, double value);

bool columns_finish(struct columns *columns);

bool table_parse_delimited(struct columns *columns, const char *text);
bool table_parse_json(struct columns *columns, const char *text);

#endif
