/* All the dialects, and the way from a name to an entry. */
#ifndef DIALECT_CATALOGUE_H
#define DIALECT_CATALOGUE_H

#include "dialect/entry.h"

/* In the order of lookup, up to a NULL. The built-ins come first, and are not among `engines`. */
extern const struct dialect *const dialects[];
extern const struct dialect *const *const engines;

/* By its prefix, in any case; NULL if there is none. */
const struct dialect *catalogue_dialect(const char *prefix);

/* A name or number in one dialect. Case and separators do not matter. */
bool catalogue_find(const struct dialect *dialect, const char *name, struct entry *entry);

enum name_match { MATCH_NONE, MATCH_BUT_FOR_CASE, MATCH_LOOSE };

/* A name with no prefix. */
enum name_match catalogue_find_bare(const char *name, struct entry *entry);

/* A name in any dialect, spelt exactly so if `exact`. */
bool catalogue_find_anywhere(const char *name, bool exact, struct entry *entry);

/* The same family and direction in another dialect, if it needs no argument. */
bool catalogue_find_counterpart(const struct entry *model, const struct dialect *dialect,
				struct entry *entry);

/*
 * What an unknown name may have meant, in a dialect or (if NULL) in any; NULL if nothing is near.
 */
const char *catalogue_suggest(struct arena *arena, const struct dialect *dialect, const char *name);

/* "gd, css, ..." */
const char *catalogue_prefixes(struct arena *arena);

#endif
