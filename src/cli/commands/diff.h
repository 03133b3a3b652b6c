/*
 * `ease diff` has three parts. diff.c is the command and its report, diff_pair.c compares two sets
 * for --pair, and diff_names.c matches the names in those sets.
 */
#ifndef CLI_COMMANDS_DIFF_H
#define CLI_COMMANDS_DIFF_H

#include "analyze/distance.h"
#include "cli/option_values.h"
#include "track/named_track.h"

/* A row of the report holds one comparison. */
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

/* Compares the last operand's set with that of the others. A gap over the bound is a difference. */
bool compare_sets(struct invocation *invocation, double bound, struct rows *rows);

/* A member of a set is a track or a named duration. */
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

/* Pairs members by name. A readable track never pairs with a readable duration. */
void find_partners(struct members first, struct members second);

#endif
