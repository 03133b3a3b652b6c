/*
 * What the parts of `ease diff` share. diff.c is the command and its report, diff_pair.c compares
 * two sets, and diff_names.c finds the partners in them.
 */
#ifndef CLI_COMMANDS_DIFF_H
#define CLI_COMMANDS_DIFF_H

#include "analyze/distance.h"
#include "cli/option_values.h"
#include "track/named_track.h"

/* One comparison, and a row of the report. */
struct row {
	const char *title;
	const char *a, *b; /* the two as text; NULL where one is missing or cannot be read */
	struct gap gap;	   /* its `max` is NAN if no curves were compared */
	struct strings differences; /* in words; only --pair has them */
};

struct rows {
	struct row *items;
	size_t count;
};

#define NO_GAP ((struct gap){ NAN, NAN, NAN })

/* Compares the last operand's set with that of the others. A gap over the bound is a difference. */
bool compare_sets(struct invocation *invocation, double bound, struct rows *rows);

/* A track or a named duration of a set. */
struct member {
	const char *name;
	enum member_kind { MEMBER_TRACK, MEMBER_DURATION, MEMBER_UNREADABLE } kind;
	const struct named_track *track;
	double seconds;
	const char *refusal;
	const struct member *partner;
};

struct members {
	struct member *items;
	size_t count;
};

/* Sets the partners by their names. Each member has at most one, of its own kind if it is readable.
 */
void find_partners(struct members first, struct members second);

#endif
