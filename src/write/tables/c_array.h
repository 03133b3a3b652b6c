/* What the c format needs to know besides the rows. */
#ifndef WRITE_TABLES_C_ARRAY_H
#define WRITE_TABLES_C_ARRAY_H

#include <stdbool.h>

struct c_type {
	const char *name, *spelling;
	double low, high;
	bool is_integer;
};

/* The list ends with a type that has no name. The first is the default. */
extern const struct c_type c_types[];

#endif
