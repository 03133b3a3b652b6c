/*
 * What the files of this folder share. The reader of each syntax (delimited text, JSON, an array,
 * After Effects) surveys the columns, has them chosen, and then hands over one row at a time.
 */
#ifndef READ_TABLES_COLUMNS_H
#define READ_TABLES_COLUMNS_H

#include "read/tables/table_reader.h"

#define NO_COLUMN ((size_t)-1)

struct table_reader {
	struct context *context;
	struct table_request request;
	struct rows *rows;

	/* Indexes of columns, or NO_COLUMN. `value` is not used in a table of keys. */
	size_t time, value, interpolation;
	/* The unit of the times, or the rate of rows that have none; zeros if it is unknown. */
	struct frame_rate unit;
	enum marks mark; /* the decimal mark; MARK_EITHER if a comma could also group thousands */
	struct instant first_date; /* its `whole` is NAN until a date has been read */
	double *row;		   /* the values of the row being read */
	double last_time;
	size_t skipped, first_skipped;
};

/* headings.c: what a heading says. */

struct time_unit {
	const char *name;	      /* in the plural */
	struct frame_rate frame_rate; /* so many of them in so many seconds; zeros for frames */
	const char *spellings;
};

/* "Time (ms)", "time_ms", "t/ms", "timeMs" and "time in ms" are all split into these parts. */
struct heading_parts {
	struct cell name;
	struct cell unit_text;	      /* empty if the heading has no unit */
	const struct time_unit *unit; /* NULL if that text is no unit of time */
};

struct heading_parts heading_split(struct cell heading);

/* Whether a heading is this name, in any case and with or without a unit after it. */
bool heading_is_named(struct cell heading, struct cell name);

/* Whether a heading such as "frame_number" begins with that word. "Frame time" does not count. */
bool heading_begins_with_frame(struct cell heading);

/* Whether it does, or has frames as its unit, as "time (frames)" has. */
bool heading_counts_frames(struct cell heading);

/* columns.c: choosing the columns. */

/* Takes note of what one of a column's cells holds. */
void column_survey(struct table_column *column, struct cell cell);

/* Whether a cell is a heading that would be chosen, which shows that its line is the header. */
bool heading_is_known(const struct table_request *request, struct cell cell);

/*
 * Finds the columns that a user has named, in a list separated by commas. With `prefers_numbers`,
 * "2" is the second column even if another is headed so.
 */
bool columns_pick(struct context *context, struct table_columns among, const char *names,
		  bool prefers_numbers, struct table_columns *picked);

/* Sets the reader's columns and unit. A `value` that is set beforehand is the default. */
bool columns_choose(struct table_reader *reader, struct table_columns all);

/* Warns of the rows' `left_out`, if there are any. */
void warn_of_left_out(struct context *context, const struct rows *rows, const char *why);

/* row_reader.c: reading cells and keeping rows. A `place` is a line or row number, for messages. */

bool row_read_time(struct table_reader *reader, size_t place, struct cell cell, double *time);

/* Puts the value into the reader's `row`, where NAN stands for an empty cell. */
bool row_read_value(struct table_reader *reader, size_t place, struct cell cell,
		    struct table_column *column);

/* Keeps the reader's `row`. */
bool row_keep(struct table_reader *reader, size_t place, double time, struct cell interpolation);

/* Keeps a row of one value that has been read already. */
bool row_keep_value(struct table_reader *reader, size_t place, double time, double value);

bool rows_finish(struct table_reader *reader);

/* Warns of `count` rows that have an empty cell, if there are any. */
void warn_of_gaps(struct context *context, const char *row_word, size_t first, size_t count,
		  const char *fate);

/* lines.c and layout.c: how delimited text is laid out, judged by its first few hundred lines. */

struct line {
	struct records before;
	struct record record;
	size_t numbers, words; /* how many of its cells are each */
	size_t first_number;   /* the column of the first */
};

struct lines {
	struct line *items;
	size_t count;
};

struct lines lines_split(struct arena *arena, struct records records);

/* Sets the records' separator. Fails if two separators split the numbers equally well. */
bool separator_find(struct context *context, struct records *records);

struct layout {
	struct records data; /* set at the first row of data, after any titles and header */
	struct table_columns columns;
	bool has_header;
	bool is_one_line; /* the data is a single line of values */
};

/* Fails if there is no row of numbers. */
bool layout_find(struct context *context, struct records records,
		 const struct table_request *request, struct layout *layout);

/* The readers of each syntax. Each `text_is_` looks only at how the text begins. */

bool text_is_array(const char *text);
bool text_is_after_effects(const char *text);
bool table_parse_json(struct table_reader *reader, const char *text);
bool table_parse_array(struct table_reader *reader, const char *text);
bool table_parse_after_effects(struct table_reader *reader, const char *text);

/* `lines_before` is how many lines of the file come before the text. */
bool table_parse_delimited(struct table_reader *reader, const char *text, size_t lines_before);

#endif
