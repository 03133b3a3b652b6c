/* Works out how delimited text is laid out, from its first few hundred records. */
#ifndef PARSE_LAYOUT_H
#define PARSE_LAYOUT_H

#include "parse/columns.h"

struct layout {
	struct records data; /* set at the first row of data, after any titles and header */
	struct headings headings;
	bool has_header;
};

/* False if there is no row of numbers. */
bool layout_find(struct context *context, const char *text, const struct table_request *request,
		 struct layout *layout);

#endif
