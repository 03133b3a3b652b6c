/* Reads rows of time and value from a table as people, spreadsheets and this program save them. */
#ifndef IMPORT_TABLE_H
#define IMPORT_TABLE_H

#include "base/error.h"
#include "track/grid.h"

enum table_use {
	TABLE_OF_TARGETS,      /* a column headed "target" comes first, and the times never fall */
	TABLE_OF_MEASUREMENTS, /* values may come alone */
};

struct table_request {
	enum table_use use;
	const char *columns; /* "T,V" by name or number; NULL to go by the headings */
	struct pace pace;    /* of values alone; or zeros */
};

/* From a file, or from standard input for "-". */
bool table_read(struct context *context, const char *path, const struct table_request *request,
		struct points *rows);

/* From valid UTF-8. */
bool table_parse(struct context *context, const char *text, const struct table_request *request,
		 struct points *rows);

#endif
