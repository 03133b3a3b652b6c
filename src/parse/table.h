/* Reads rows of time and value from a table as people, spreadsheets and this program save them. */
#ifndef PARSE_TABLE_H
#define PARSE_TABLE_H

#include "base/error.h"
#include "track/grid.h"

struct table_request {
	const char *columns;   /* "T,V" by name or number; NULL to go by the headings */
	bool prefers_target;   /* over a column headed "value" */
	bool times_never_fall; /* or it is an error */
	bool takes_pace;       /* whether values may come alone, given... */
	struct pace pace;      /* ...this; or zeros */
};

/* From a file, or from standard input for "-". */
bool table_read(struct context *context, const char *path, const struct table_request *request,
		struct points *rows);

/* From valid UTF-8. */
bool table_parse(struct context *context, const char *text, const struct table_request *request,
		 struct points *rows);

#endif
