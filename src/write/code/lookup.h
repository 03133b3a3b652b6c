/* Many parts as arrays, and the code that finds the row for t. */
#ifndef WRITE_CODE_LOOKUP_H
#define WRITE_CODE_LOOKUP_H

#include "write/code/coder.h"
#include "write/code/outline.h"

struct lookup;

struct lookup *lookup_new(struct coder *coder, const struct outline *outline);

/* Declares the arrays, under the name of the function that they are for. */
void lookup_write_arrays(struct lookup *lookup, const char *owner);

/* Sets `i` to the row. */
void lookup_write_search(struct lookup *lookup, const struct node *time);

/* Rows are of one kind if they have one formula. */
size_t lookup_count_kinds(const struct lookup *lookup);

/* Whether the row is of this kind, given that it is of no earlier one; and its value if so. */
const struct node *lookup_condition(struct lookup *lookup, size_t kind);
const struct node *lookup_value(struct lookup *lookup, size_t kind);

#endif
