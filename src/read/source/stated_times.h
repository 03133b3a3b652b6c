/* The one reader of a duration or a delay in source code, and of the names that give its unit. */
#ifndef READ_SOURCE_STATED_TIMES_H
#define READ_SOURCE_STATED_TIMES_H

#include "read/source/item.h"

/* All that a text says of a duration or a delay. It is zeros if the text says nothing. */
struct stated_time {
	size_t statements; /* how often it has been stated */
	bool is_unclear;   /* it is no number, or there are several */
	double number;
	double per_second;   /* how many of its units make a second; 0 if it has no unit */
	struct tokens value; /* where it was last stated, unless that was in CSS */
};

/* Returns how many of a unit make a second, if a name such as quickMs ends in one; or else 0. */
double unit_of_name(const char *name);

/* `per_second` is the unit of a bare number, or 0. `names` has the `struct tokens` of constants. */
struct stated_time time_read(struct arena *arena, struct tokens value, double per_second,
			     const struct string_map *names);

/* Adds a statement to those that came before. The time is unclear unless they agree. */
void time_note(struct stated_time *time, struct stated_time statement);

/*
 * Gives a time in seconds, or returns a clause that says why it cannot. `guess` is the likely unit
 * of a bare number, or 0, and counts only if the number is one that such an engine would be given.
 */
const char *time_in_seconds(struct arena *arena, struct stated_time time, double guess,
			    double *seconds);

#endif
