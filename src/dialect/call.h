/* Turns an entry and its arguments into a curve, and into canonical text. */
#ifndef DIALECT_CALL_H
#define DIALECT_CALL_H

#include "dialect/entry.h"

/* Makes a call with every argument at its default. A required argument is NAN. */
struct call call_new(const struct entry *entry);

/*
 * Sets `curve` and `seconds`. The arguments must be within their domains, and the parts built.
 * Returns NULL, and sets `fault`, if together they give no curve.
 */
const struct curve *call_build(struct arena *arena, struct call *call);

/* Builds the curve of an entry that needs no argument. */
const struct curve *call_build_default(struct arena *arena, const struct entry *entry);

/*
 * Says whether two built calls have one shape, to within a distance. Two springs do if their
 * physics are the same, whenever each comes to rest.
 */
bool call_is_near(const struct call *a, const struct call *b, double distance);

/* These add or return the canonical text. */
void call_add_text(struct text *text, const struct call *call);
const char *call_text(struct arena *arena, const struct call *call);

/* Returns that text without the arguments that are at their defaults. */
const char *call_brief_text(struct arena *arena, const struct call *call);

bool call_has_default(const struct call *call, int place);

/* Adds the value of a parameter that takes no curve. */
void call_add_argument(struct text *text, const struct call *call, int place);

#endif
