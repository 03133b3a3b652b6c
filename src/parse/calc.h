/* A number as CSS writes it: plain, as a percentage, or worked out by calc() and its like. */
#ifndef PARSE_CALC_H
#define PARSE_CALC_H

#include "base/scanner.h"

struct quantity {
	double number;
	bool is_percentage;
};

/* Whether calc(), min(), max() or clamp() starts here. */
bool scanner_sees_calc(const struct scanner *scanner);

bool parse_quantity(struct scanner *scanner, struct quantity *quantity);

#endif
