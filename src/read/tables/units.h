/* The units of time that a table's heading may name. */
#ifndef READ_TABLES_UNITS_H
#define READ_TABLES_UNITS_H

#include "read/tables/cells.h"
#include "track/grid.h"

struct time_unit {
	const char *name;	      /* in the plural */
	struct frame_rate frame_rate; /* so many of them in so many seconds; zeros for frames */
	const char *spellings;
};

/* A heading, taken apart: "Time (ms)", "time_ms", "t/ms", "timeMs" and "time in ms" are alike. */
struct titled_unit {
	struct cell title;
	struct cell unit_text;	      /* empty if it has none */
	const struct time_unit *unit; /* NULL if that is no unit of time */
};

struct titled_unit heading_split(struct cell heading);

#endif
