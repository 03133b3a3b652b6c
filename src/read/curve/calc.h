/* A number as CSS writes it: plain, with a unit, or worked out by calc() and its like. */
#ifndef READ_CURVE_CALC_H
#define READ_CURVE_CALC_H

#include "base/lexer.h"
#include "base/scanner.h"

enum { UNIT_SIZE = 8 };

struct quantity {
	double number;
	char unit[UNIT_SIZE]; /* in lower case: "", "%", "px"... */
};

/* Whether calc(), min(), max() or clamp() starts here. */
bool scanner_sees_calc(const struct scanner *scanner);

/* In any one unit. Times become s, and angles deg. */
bool parse_dimension(struct scanner *scanner, struct quantity *quantity);

/* A number or a percentage. */
bool parse_quantity(struct scanner *scanner, struct quantity *quantity);

/*
 * Reads a number with any one unit, or calc() or its like, from all of the tokens. Times become s,
 * and angles deg.
 */
bool quantity_from_tokens(struct context *context, struct tokens tokens, struct quantity *quantity);

#endif
