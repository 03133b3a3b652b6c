/* Reads rows of time and value from a table as people, spreadsheets and this program save them. */
#ifndef IMPORT_TABLE_H
#define IMPORT_TABLE_H

#include "base/error.h"
#include "track/grid.h"
#include "track/value.h"

enum table_use {
	TABLE_OF_TARGETS,      /* a column headed "target" comes first, and the times never fall */
	TABLE_OF_MEASUREMENTS, /* values may come alone */
	TABLE_OF_KEYS, /* every column of values, or one; the times never fall, nor are negative */
};

struct table_request {
	enum table_use use;
	const char *columns; /* "T,V" by name or number, or for keys one name; NULL to go by the
				headings */
	struct pace pace;    /* of values alone; or zeros */
};

struct rows {
	struct points points; /* the time, and the first component */
	struct value_type type;
	double *values; /* for keys: all the components, row after row */
	struct strings
		headings; /* for keys: of the columns of values, even if the table is refused */
};

/* From a file, or from standard input for "-". */
bool table_read(struct context *context, const char *path, const struct table_request *request,
		struct rows *rows);

/* From valid UTF-8. */
bool table_parse(struct context *context, const char *text, const struct table_request *request,
		 struct rows *rows);

#endif
