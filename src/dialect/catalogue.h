/* All the dialects, and the lookup of an entry by its name. */
#ifndef DIALECT_CATALOGUE_H
#define DIALECT_CATALOGUE_H

#include "dialect/entry.h"

/* The dialects are in lookup order, and end with NULL. `engines` leaves out the built-ins. */
extern const struct dialect *const dialects[];
extern const struct dialect *const *const engines;

/* Finds an engine by its prefix, in any case. Returns NULL if there is none. */
const struct dialect *catalogue_dialect(const char *prefix);

struct entries {
	struct entry *items;
	size_t count;
};

/* Finds a name or number in one dialect, ignoring any qualifier, case and separators. */
bool catalogue_find(const struct dialect *dialect, const char *name, struct entry *entry);

/* Finds a name that has no prefix, among the dialects that need none. */
bool catalogue_find_bare(const char *name, struct entry *entry);

/* Finds a bare name, or failing that a name of any dialect. */
bool catalogue_find_anywhere(const char *name, struct entry *entry);

/* Finds the entry of each dialect that spells a name exactly so, apart from any qualifier. */
struct entries catalogue_find_namesakes(struct arena *arena, const char *name);

/* Says whether one of an entry's names is exactly this. */
bool entry_is_spelt(const struct entry *entry, const char *name);

/* Returns a name without the longest of the dialect's qualifiers that it begins with. */
const char *dialect_unqualified(const struct dialect *dialect, const char *name);

/* Finds another dialect's entry of the same group and direction that needs no argument. */
bool catalogue_find_counterpart(const struct entry *model, const struct dialect *dialect,
				struct entry *entry);

/* Lists the prefixes for a message: "gd, css, ...". */
const char *catalogue_prefixes(struct arena *arena);

#endif
