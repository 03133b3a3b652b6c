/* Numbers, vectors and colours, from text. */
#ifndef READ_CURVE_LITERAL_H
#define READ_CURVE_LITERAL_H

#include "base/scanner.h"
#include "track/value.h"

/* With `bare_vectors`, a vector needs no parentheses. */
bool parse_value(struct scanner *scanner, bool bare_vectors, struct value *value);

#endif
