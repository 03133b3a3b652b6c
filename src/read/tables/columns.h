/*
 * What the files of this folder share. The reader of each syntax (delimited text, JSON, arrays,
 * After Effects) lists the columns, has them chosen, and then hands over one row at a time.
 */
#ifndef READ_TABLES_COLUMNS_H
#define READ_TABLES_COLUMNS_H

#include "read/tables/table_reader.h"

#define NO_COLUMN ((size_t)-1)

/* If no heading names the times, the first column is tried, and its numbers may refute that. */
enum time_guess { GUESS_NONE, GUESS_FIRST_COLUMN, GUESS_REFUTED };

struct table_reader {
	struct context *context;
	struct table_request request;
	struct rows *rows;

	/* These are indexes of columns, or NO_COLUMN. A table of keys has no single `value`. */
	size_t time, value, interpolation;
	size_t day; /* a column of dates beside one of clock times */
	enum time_guess guess;
	const char *doubtful_time; /* the title of a guessed column that may well hold values */
	bool clock_has_hours; /* the times are clock times, in which 08:30 is H:MM and not M:SS */
	/* The unit of the times, or the rate of rows that have none; zeros if it is unknown. */
	struct frame_rate unit;
	enum marks mark; /* the decimal mark; MARK_EITHER if a comma could also group thousands */
	struct cell first_date; /* dates count from this one; it is empty until one is read */

	double *row;  /* the row that is being read, which follows the others in `numbers` */
	size_t place; /* the number of its line, row or element, for messages */
	size_t skipped_rows;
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

/* Says whether a heading is this name, in any case and with or without a unit after it. */
bool heading_is_named(struct cell heading, struct cell name);

/* Says whether it is one of several names, which are separated by spaces. */
bool heading_is_one_of(struct cell heading, const char *names);

/* Says whether any word of a heading is one of some words, which are separated by spaces. */
bool heading_has_word(struct cell heading, const char *words);

/* Says how surely a heading means the time, from 0 for not at all up to SURELY_TIME. */
enum { SURELY_TIME = 4 };
int heading_rank_as_time(struct cell heading);

/* Says whether it is like "frame_number" or "time (frames)". "Frame time" does not count frames. */
bool heading_counts_frames(struct cell heading);

/* time_column.c: which column holds the times, and in what unit. */

/* Returns the column that a heading or its clock times show to be the time, or NO_COLUMN. */
size_t time_column_find(struct table_columns all);

/* Returns the column with the dates of a column of clock times, or NO_COLUMN. */
size_t time_column_find_day(struct table_columns all, size_t time);

/* Fails if the column holds only a part of the time, as "seconds" does after "minutes". */
bool time_column_check_whole(struct context *context, struct table_columns all, size_t time);

/* If no heading names the times of a table of keys, they are its frames or its first numbers. */
void time_column_guess(struct table_reader *reader, struct table_columns all);

/* Call this after the last row. It warns of a doubtful guess, and refuses a groundless one. */
bool time_column_accept_guess(struct table_reader *reader);

/* Turns the context's error about the guessed times into one that says there are none. */
bool time_column_refute_guess(struct table_reader *reader);

/* Says whether a heading suggests a time, as "Zeit" and "uptime_ms" do. */
bool heading_suggests_time(struct cell heading);

/* Sets the reader's unit of time. If the times count frames, it stays the request's frame rate. */
bool time_column_find_unit(struct table_reader *reader, const struct table_column *time);

/* columns.c: choosing the columns. */

static inline bool column_holds_values(const struct table_column *column)
{
	return column->contents == HOLDS_NUMBERS || column->contents == HOLDS_COLOURS;
}

/* Returns the position of the one column with this heading; NO_COLUMN if none is, or several. */
size_t columns_find_heading(struct table_columns columns, struct cell name);

/* Takes note of what one of a column's cells holds. */
void column_survey(struct table_column *column, struct cell cell);

/* Says whether a cell is a heading that would be chosen, so that its line must be the header. */
bool heading_is_known(const struct table_request *request, struct cell cell);

/*
 * Finds the columns that a user has named, in a list separated by commas. With `prefers_numbers`,
 * "2" is the second column even if another is headed so.
 */
bool columns_pick(struct context *context, struct table_columns among, const char *names,
		  bool prefers_numbers, struct table_columns *picked);

/*
 * Gives the columns their titles, and sets the reader's columns and unit of time. If the reader's
 * `value` is set beforehand, it is chosen unless the request names another.
 */
bool columns_choose(struct table_reader *reader, struct table_columns all);

/* Warns of the rows' `unused` columns, if there are any. */
void warn_of_unused_columns(struct context *context, const struct rows *rows, const char *why);

/* row_reader.c: reading cells and keeping rows. */

/* These read a cell into the reader's `row`. */
bool row_read_time(struct table_reader *reader, struct cell cell, struct cell day);
bool row_read_value(struct table_reader *reader, struct cell cell, struct table_column *column);

/* Checks and keeps the reader's `row`, unless it is empty, and makes room for the next. */
bool row_keep(struct table_reader *reader, struct cell interpolation);

/* Reads the chosen cells of a record, and keeps the row. */
bool row_read(struct table_reader *reader, const struct record *record);

/* Call this after the last row. It fails if there were none. */
bool rows_finish(struct table_reader *reader);

/* Warns of the empty cells in some columns, if there are any. */
void warn_of_gaps(struct context *context, const struct rows *rows, struct table_columns columns,
		  const char *effect);

/* lines.c and layout.c: how delimited text is laid out, judged by its first few hundred lines. */

struct line {
	struct records before; /* reading from here gives the record */
	struct record record;
	size_t numbers, words; /* how many of its cells are numbers, and how many are other text */
	size_t first_number;   /* the column of the first number */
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
bool layout_find(struct context *context, const char *text, const struct table_request *request,
		 struct layout *layout);

/* The readers of each syntax. Each `text_is_` looks only at the ends of the text. */

bool text_is_after_effects(const char *text);
bool text_is_array(const char *text);
bool table_parse_json(struct table_reader *reader, const char *text);
bool table_parse_arrays(struct table_reader *reader, const char *text);
bool table_parse_after_effects(struct table_reader *reader, const char *text);
bool table_parse_delimited(struct table_reader *reader, const char *text);

#endif
