/*
 * The tracks that are missing from a result, because they cannot be read or because the output
 * format has no place for them. Together they make one error or, where they are allowed (as by
 * --partial), one warning.
 */
#ifndef BASE_MISSING_H
#define BASE_MISSING_H

#include "base/error.h"

/* Notes a missing track. The reason is a clause, such as "CSS has no such property". */
void missing_add(struct context *context, const char *name, const char *reason);

/*
 * Call this before anything is written. If tracks are missing and that is not allowed, it fails
 * with all of them and a hint of --partial. Otherwise warnings_print will name them.
 */
bool missing_check(struct context *context);

/* Fails with all the missing tracks even where they are allowed, for when no track is left. */
bool missing_refuse(struct context *context);

/* Returns the text of that warning, or NULL if none is needed. */
const char *missing_warning(struct context *context);

#endif
