/* What stands between the parentheses of a call. */
#ifndef READ_CURVE_CALL_ARGUMENTS_H
#define READ_CURVE_CALL_ARGUMENTS_H

#include "read/curve/parser.h"

/* A call being read. */
struct reading {
	struct parser *parser;
	struct call *call;
	const char *start; /* of its name */
	bool given[MOST_PARAMETERS];
	struct value *slopes; /* by place, for the parameters that were given vectors */
	int positions;	      /* how many arguments had no name */
};

/*
 * Reads up to and including `closer`, as the first of the family's forms that takes these
 * arguments. If none does, the error is that of the form which got farthest.
 */
bool parse_arguments(struct reading *reading, char closer);

/* The value of one parameter, with no name before it. */
bool parse_parameter(struct reading *reading, int place);

/* Fails if a parameter that has no default was not given. */
bool require_arguments(struct reading *reading);

#endif
