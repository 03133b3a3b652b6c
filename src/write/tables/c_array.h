/* What the c format needs to know besides the rows. */
#ifndef WRITE_TABLES_C_ARRAY_H
#define WRITE_TABLES_C_ARRAY_H

#include <stdbool.h>

struct c_type {
	const char *name, *spelling;
	double low, high;
	bool is_integer;
};

/* Up to one with no name. The first is the default. */
extern const struct c_type c_types[];

#endif
