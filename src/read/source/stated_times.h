/* The durations and delays that stand beside a curve in source code. */
#ifndef READ_SOURCE_STATED_TIMES_H
#define READ_SOURCE_STATED_TIMES_H

#include "base/string_map.h"
#include "dialect/dialect.h"
#include "read/lexer.h"

/* All that a text says of one of them. Zeros for nothing. */
struct stated_time {
	bool is_stated;
	bool is_unclear; /* it is no number, or there are several */
	double number;
	double per_second; /* how many of its units; 0 if only its engine can tell */
};

/* `per_second` is the unit of a bare number, or 0. `names` has the `struct tokens` of constants. */
void time_note(struct arena *arena, struct stated_time *time, struct tokens value,
	       double per_second, const struct string_map *names);

void time_note_number(struct stated_time *time, double number, double per_second);

#endif
