/* Walks through a dialect's entries, and gives their names and parameters. */
#ifndef DIALECT_ENTRY_H
#define DIALECT_ENTRY_H

#include "base/text.h"
#include "dialect/dialect.h"

/* Moves to the next entry, as in: for (struct entry entry = { dialect }; entry_next(&entry);) */
bool entry_next(struct entry *entry);

/* Sets a text to the canonical name (index 0) or an alias. Returns false after the last. */
bool entry_name(const struct entry *entry, size_t index, struct text *name);

/* Returns the canonical name and then every alias. */
struct strings entry_names(struct arena *arena, const struct entry *entry);

/* These add or return the name with its prefix, such as "gd:ElasticIn". */
void entry_add_label(struct text *text, const struct entry *entry);
const char *entry_label(struct arena *arena, const struct entry *entry);

int entry_parameter_count(const struct entry *entry);
bool entry_needs_body(const struct entry *entry);
bool entry_needs_arguments(const struct entry *entry);

/* Returns the index of the parameter that has this name, or -1. */
int entry_find_parameter(const struct entry *entry, const char *name);

/* Returns the parameters with their defaults, such as "f, points=101"; or "" for none. */
const char *entry_signature(struct arena *arena, const struct entry *entry);

#endif
