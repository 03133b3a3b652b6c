/* Patterns, which stand for several curves of the catalogue: gd:*, gd:Elastic*, *:BackIn. */
#ifndef READ_CURVE_PATTERN_H
#define READ_CURVE_PATTERN_H

#include "base/scanner.h"
#include "dialect/catalogue.h"
#include "dialect/entry.h"

bool scanner_sees_pattern(const struct scanner *scanner);

/* Reads to the end of the text. Fails if nothing matches. */
bool parse_pattern(struct scanner *scanner, struct entries *matches);

#endif
