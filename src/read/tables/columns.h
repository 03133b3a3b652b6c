/* What the readers of every kind of table share: choosing the columns, and keeping the rows. */
#ifndef READ_TABLES_COLUMNS_H
#define READ_TABLES_COLUMNS_H

#include "read/tables/cells.h"
#include "read/tables/table_reader.h"

#define NO_COLUMN ((size_t)-1)

struct heading {
	struct cell name; /* may be empty */
	struct cell unit; /* from a line of units below the header; may be empty */
	bool has_numbers, has_colours;
	bool has_units;	 /* its numbers end in % or the like */
	bool has_clocks; /* or dates */
	bool has_text;	 /* of any sort */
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

	size_t time;	      /* NO_COLUMN for values alone */
	size_t value;	      /* unless they are keys */
	size_t interpolation; /* NO_COLUMN if none has the ways between keys */
	struct frame_rate
		unit;	 /* of the times, or of the rows if there are none; zeros if unknown */
	enum marks mark; /* of decimals; MARK_EITHER if a comma could as well part thousands */
	struct instant first_date; /* its `whole` is NAN until there is one */
	double *row;		   /* the numbers of the row being read */
	double last_time;
	size_t skipped, first_skipped;
};

/* Takes note of one of a column's cells. */
void heading_survey(struct heading *heading, struct cell cell);

/* Whether a cell is a heading that would be chosen. */
bool heading_is_known(const struct table_request *request, struct cell cell);

/* Sets `time`, `way` and `unit`, and the rows' columns. */
bool columns_choose(struct columns *columns, struct headings headings);

/* What that does for keys, in read/tables/key_columns.c. */
bool columns_choose_keys(struct columns *columns, struct headings headings);
void columns_take(struct columns *columns, struct headings headings, size_t index);

/* Whether a cell is a name, in any case and with or without a unit after it. */
bool heading_is_named(struct cell heading, struct cell name);

/* The one column of that name; NO_COLUMN if none, or several. */
size_t headings_find(struct headings headings, struct cell name);

/* The column that a word for time heads, or else the first of clock times; or NO_COLUMN. */
size_t headings_find_time(struct headings headings);

/* Whether a column only numbers the rows beside their times: `frame`, or a first one with no
 * heading. */
bool column_is_index(struct headings headings, size_t index, size_t time);

/* As "frame_number" and "time (frames)" do. */
bool heading_counts_frames(struct cell heading);

/* Its heading, or else its number. */
const char *column_title(struct arena *arena, struct cell heading, size_t index);

/* "t, x, y" */
const char *headings_list(struct arena *arena, struct headings headings);

/* Each reads a cell of the row at a place, such as a line; a value goes into `row`. */
bool columns_read_time(struct columns *columns, size_t place, struct cell cell, double *time);
bool columns_read_value(struct columns *columns, size_t place, struct cell cell,
			struct table_column *column);

/* Keeps `row`, at a time. A NAN stands for an empty cell. */
bool columns_add_row(struct columns *columns, size_t place, double time, struct cell way);

/* The same for a table of one value, which is known. */
bool columns_add_value(struct columns *columns, size_t place, double time, double value);

bool columns_finish(struct columns *columns);

/* The readers. Each `text_is_` tells its kind by how the text begins. */

bool text_is_array(const char *text);
bool text_is_after_effects(const char *text);
bool table_parse_json(struct columns *columns, const char *text);
bool table_parse_array(struct columns *columns, const char *text);
bool table_parse_after_effects(struct columns *columns, const char *text);
bool table_parse_delimited(struct columns *columns, const char *text);

/* The last of those, for text that comes after so many lines of a file. */
bool table_parse_lines(struct columns *columns, const char *text, size_t lines_before);

#endif
