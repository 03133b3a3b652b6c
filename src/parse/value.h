/* Numbers, vectors and colours, from text and back. */
#ifndef PARSE_VALUE_H
#define PARSE_VALUE_H

#include "parse/scanner.h"
#include "track/value.h"

/* With `bare_vectors`, a vector needs no parentheses. */
bool parse_value(struct scanner *scanner, bool bare_vectors, struct value *value);

void value_add_text(struct text *text, struct value_type type, const double *components);

/* "a number", "a vector of 3", "a colour" */
const char *value_type_name(struct arena *arena, struct value_type type);

#endif
