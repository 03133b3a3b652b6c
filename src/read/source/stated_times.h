/* Reads a duration or a delay in source code, and the names that give its unit. */
#ifndef READ_SOURCE_STATED_TIMES_H
#define READ_SOURCE_STATED_TIMES_H

#include "dialect/dialect.h"
#include "read/source/item.h"

/* This is what some code says about a duration or a delay. It is all zeros if it says nothing. */
struct stated_time {
	size_t statements; /* how often it has been stated */
	bool is_unclear;   /* it is not a number, or the statements disagree */
	double number;
	double per_second;   /* how many of its units make a second; 0 if it has no unit */
	struct tokens value; /* where it was last stated, unless that was in CSS */
};

/* Returns how many of a unit make a second, if a name such as quickMs ends in one; or else 0. */
double unit_of_name(struct arena *arena, const char *name);

/* Reads a time. `per_second` is the unit of a bare number, or 0. `constants` may be NULL. */
struct stated_time time_read(struct arena *arena, struct tokens value, double per_second,
			     const struct string_map *constants);

/* Adds a statement to those that came before. The time is unclear unless they agree. */
void time_note(struct stated_time *time, struct stated_time statement);

/*
 * Converts a time to seconds, or returns a clause that says why it cannot. `guess` is the likely
 * unit of a bare number, or 0. It is used only if the number has a plausible size for that unit.
 * `engine` is the one that has been named, or NULL.
 */
const char *time_in_seconds(struct arena *arena, struct stated_time time, double guess,
			    const struct dialect *engine, double *seconds);

#endif
