/*
 * A table on its way out, in one of the formats. Rows pass through in blocks, in constant memory.
 */
#ifndef WRITE_TABLES_TABLE_H
#define WRITE_TABLES_TABLE_H

#include "base/sink.h"
#include "write/tables/array.h"
#include "write/tables/rows.h"

enum column_kind { COLUMN_FRAME, COLUMN_TIME, COLUMN_VALUE, COLUMN_RGB, COLUMN_RGBA };

struct column {
	enum column_kind kind;
	const char *name;
	const char *legend;	   /* what a picture calls it */
	bool may_be_unbounded;	   /* as a velocity may */
	bool holds_steps;	   /* its values are differences, which must add up */
	double reached;		   /* if so, this is the value at the next block's first row */
	double values[BLOCK_ROWS]; /* the caller fills these for each block */
	double low, high;	   /* of the values so far; see `needs_ranges` */
};

struct table {
	struct context *context;
	const struct table_format *format;
	const char *format_name; /* as -f takes it */
	struct column *items;
	size_t count;
	int places;
	bool has_header;
	bool may_replace_input; /* it holds its input's whole motion, as only `sample` does */
	struct strings curves;	/* canonical text, if the format lists it */
	const char *title;
	struct array array;

	struct sink sink;
	struct row_writer *writer;
	double rows; /* written so far */
};

struct table_format {
	const char *name;
	/* Writes the head, if there is one, and calls table_lay_out if there is no `write`. */
	void (*begin)(struct table *table);
	size_t (*write)(struct table *table, size_t count); /* like rows_write */
	void (*end)(struct table *table);
	bool has_header, lists_curves, numbers_only;
	bool is_array;	  /* it is one of those in array.h */
	bool can_be_read; /* ease reads it as a table, so it may replace a table that is an input */
	bool needs_ranges;  /* if not, a column's range is kept only until it changes in print */
	const char *blank;  /* the cell for what is unbounded; NULL if that is an error */
	double most_points; /* 0 for no limit of its own */
};

extern const struct table_format csv_format, tsv_format, json_format, gnuplot_format, plain_format,
	c_format, array_format, assembly_format, binary_format;

void table_add_column(struct table *table, enum column_kind kind, const char *name,
		      const char *legend);

/* Nothing is written before the first block, or the end. */
bool table_open(struct table *table, const char *path);
bool table_write(struct table *table, size_t count);
bool table_close(struct table *table, bool complete);

/* Refuses a number of rows that would pass a limit. */
bool table_has_room(const struct table *table, double rows);

/* Whether a column's values have changed at all; and whether they have in print. */
bool column_changes(const struct column *column);
bool column_changes_in_print(const struct column *column, int places);

/*
 * For the formats: a row is `before` and then the columns from `first` on, with `between[i]` after
 * column i. The separator stands between two rows.
 */
void table_lay_out(struct table *table, size_t first, const char *before, const char *separator,
		   const char *const *between);

/* Lays a row out with one separator, and a line break at the end. */
void table_lay_out_lines(struct table *table, size_t first, const char *separator);

/* The index of the first column after the frame and the time. */
size_t table_first_value(const struct table *table);

/* The number of columns from that one on. */
size_t table_width(const struct table *table);

#endif
