/* Numbers, vectors and colours, from text. */
#ifndef PARSE_VALUE_H
#define PARSE_VALUE_H

#include "base/scanner.h"
#include "track/value.h"

/* With `bare_vectors`, a vector needs no parentheses. */
bool parse_value(struct scanner *scanner, bool bare_vectors, struct value *value);

#endif
