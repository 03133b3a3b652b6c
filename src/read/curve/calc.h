/* Reads a number as CSS writes it: plain, with a unit, or worked out by calc() and its like. */
#ifndef READ_CURVE_CALC_H
#define READ_CURVE_CALC_H

#include "base/lexer.h"

enum { UNIT_SIZE = 8 };

struct quantity {
	double number;
	char unit[UNIT_SIZE]; /* in lower case: "", "%", "px"... */
};

/*
 * Reads a number with any one unit, or calc() or its like, from all of the tokens. Times become s,
 * and angles deg.
 */
bool quantity_from_tokens(struct context *context, struct tokens tokens, struct quantity *quantity);

#endif
