/* Works out how delimited text is laid out, from its first few hundred records. */
#ifndef READ_TABLES_LAYOUT_H
#define READ_TABLES_LAYOUT_H

#include "read/tables/columns.h"

struct layout {
	struct records data; /* set at the first row of data, after any titles and header */
	struct headings headings;
	bool has_header;
	bool is_one_line; /* the data is a single line of values */
};

/* False if there is no row of numbers. */
bool layout_find(struct context *context, struct records records,
		 const struct table_request *request, struct layout *layout);

#endif
