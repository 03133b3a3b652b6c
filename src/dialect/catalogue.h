/* All the dialects, and the way from a name to an entry. */
#ifndef DIALECT_CATALOGUE_H
#define DIALECT_CATALOGUE_H

#include "dialect/entry.h"

/* In the order of lookup, up to a NULL. The built-ins come first, and are not among `engines`. */
extern const struct dialect *const dialects[];
extern const struct dialect *const *const engines;

/* By its prefix, in any case; NULL if there is none. */
const struct dialect *catalogue_dialect(const char *prefix);

struct entries {
	struct entry *items;
	size_t count;
};

/*
 * A name or number in one dialect, with or without a qualifier. Case and separators do not matter.
 */
bool catalogue_find(const struct dialect *dialect, const char *name, struct entry *entry);

/* A name with no prefix, among the dialects that need none. */
bool catalogue_find_bare(const char *name, struct entry *entry);

/* The same, or else in any dialect. */
bool catalogue_find_anywhere(const char *name, struct entry *entry);

/* The entry of each dialect that spells a name exactly so, with or without a qualifier. */
struct entries catalogue_find_namesakes(struct arena *arena, const char *name);

/* Whether one of an entry's names is exactly this. */
bool entry_is_spelt(const struct entry *entry, const char *name);

/* What follows the longest of the dialect's qualifiers that a name begins with; or all of it. */
const char *dialect_unqualified(const struct dialect *dialect, const char *name);

/* The same family and direction in another dialect, if it needs no argument. */
bool catalogue_find_counterpart(const struct entry *model, const struct dialect *dialect,
				struct entry *entry);

/* "gd, css, ..." */
const char *catalogue_prefixes(struct arena *arena);

#endif
