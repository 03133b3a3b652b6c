/* A table that is being written. Its rows pass through in blocks, so memory stays constant. */
#ifndef WRITE_TABLES_TABLE_H
#define WRITE_TABLES_TABLE_H

#include "base/sink.h"
#include "write/tables/array.h"
#include "write/tables/rows.h"

enum column_kind { COLUMN_FRAME, COLUMN_TIME, COLUMN_VALUE, COLUMN_RGB, COLUMN_RGBA };

struct column {
	enum column_kind kind;
	const char *name;
	const char *legend;    /* what a picture calls it */
	double *values;	       /* the caller fills in up to `block_rows` of these for each block */
	bool may_be_unbounded; /* as a velocity may */
	bool holds_steps;      /* its values are differences, which must add up */
	double reached;	       /* the sum that the steps have reached by the end of a block */
	double low, high;      /* the range of the values so far; see `needs_ranges` */
	const char *after;     /* a format may set this, to replace the text after each value */
};

struct table {
	struct context *context;
	const struct table_format *format;
	const char *format_name; /* as -f takes it */
	struct column *items;
	size_t count;
	size_t first_value; /* the index of the first column after the frame and the time */
	size_t block_rows;  /* BLOCK_ROWS; or a smaller multiple of 4, if there are many columns */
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
	/* Writes any head, and calls table_lay_out if the rows are text. */
	void (*begin)(struct table *table);
	/* Appends rows and returns how many, as rows_write does. If NULL, rows_write is used. */
	size_t (*write)(struct table *table, size_t count);
	void (*end)(struct table *table);
	const char *separator; /* between the cells of a row, if it is delimited text */
	const char *blank;     /* the cell for an unbounded value; NULL if that is an error */
	bool has_header, lists_curves, omits_times;
	bool is_array;	   /* it is one of those in array.h */
	bool numbers_only; /* it cannot hold a colour in hex, and ease does not read it as a curve
			    */
	bool needs_ranges; /* if not, a column's range is kept only until it changes in print */
};

extern const struct table_format csv_format, tsv_format, json_format, gnuplot_format, plain_format,
	c_format, array_format, assembly_format, binary_format;

/* Adds a column, and returns it. The frame and the time must come before the values. */
struct column *table_add_column(struct table *table, enum column_kind kind, const char *name,
				const char *legend);

/* Returns the number of columns of values. */
static inline size_t table_width(const struct table *table)
{
	return table->count - table->first_value;
}

/* Refuses a number of rows that would pass a limit. */
bool table_has_room(const struct table *table, double rows);

/* Nothing is written before the first block, or the end. */
bool table_open(struct table *table, const char *path);
bool table_write(struct table *table, size_t count);
bool table_close(struct table *table, bool complete);

/* Says whether some of these columns have changed, but none has at the table's precision. */
bool table_hides_change(const struct table *table, const struct column *columns, size_t count);

/* A format calls this to say what stands around its rows, between their cells and at their ends. */
void table_lay_out(struct table *table, struct row_layout layout, const char *between,
		   const char *end);

#endif
