/* What the readers of every kind of table share: choosing the columns, and keeping the rows. */
#ifndef IMPORT_COLUMNS_H
#define IMPORT_COLUMNS_H

#include "import/cells.h"
#include "import/table.h"

#define NO_COLUMN ((size_t)-1)

struct heading {
	struct cell name; /* may be empty */
	struct cell unit; /* from a line of units below the header; may be empty */
	bool has_numbers, has_colours;
};

struct headings {
	struct heading *items;
	size_t count;
};

/* Set the first three. */
struct columns {
	struct context *context;
	struct table_request request;
	struct rows *rows;

	const char *row_word; /* "line" */
	size_t time;	      /* NO_COLUMN for values alone */
	size_t values[MOST_COMPONENTS], value_count;
	bool is_hex;	  /* the one column of values holds colours */
	struct pace unit; /* of the times, or of the rows if there are none; zeros if unknown */
	size_t skipped, first_skipped;
};

/* Whether a cell is a heading that would be chosen. */
bool heading_is_known(const struct table_request *request, struct cell cell);

/* Sets `time`, `values` and `unit`. */
bool columns_choose(struct columns *columns, struct headings headings);

/* What that does for keys, in import/key_columns.c. */
bool columns_choose_keys(struct columns *columns, struct headings headings);

/*
 * The one column of that name, in any case and with or without a unit; NO_COLUMN if none, or
 * several.
 */
size_t headings_find(struct headings headings, struct cell name);

/* "t, x, y" */
const char *headings_list(struct arena *arena, struct headings headings);

/*
 * Takes the row at a place, such as a line: its time and components. A NAN stands for an empty
 * cell.
 */
bool columns_add_row(struct columns *columns, size_t place, double time, const double *values);

bool columns_finish(struct columns *columns);

/* The readers. Each `text_is_` tells its kind by how the text begins. */
bool text_is_json(const char *text);
bool text_is_array(const char *text);
bool text_is_after_effects(const char *text);
bool table_parse_json(struct columns *columns, const char *text);
bool table_parse_array(struct columns *columns, const char *text);
bool table_parse_after_effects(struct columns *columns, const char *text);
bool table_parse_delimited(struct columns *columns, const char *text);

/* The last of those, for text that comes after so many lines of a file. */
bool table_parse_lines(struct columns *columns, const char *text, size_t lines_before);

#endif
