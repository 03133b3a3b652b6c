/* Walking a dialect's entries, and what each is called. */
#ifndef DIALECT_ENTRY_H
#define DIALECT_ENTRY_H

#include "base/text.h"
#include "dialect/dialect.h"

enum { NAME_SIZE = 24, MOST_NAMES = 12 };

/* The canonical name, then the aliases. */
struct names {
	char items[MOST_NAMES][NAME_SIZE];
	int count;
};

/* for (struct entry entry = { dialect }; entry_next(&entry);) */
bool entry_next(struct entry *entry);

void entry_names(const struct entry *entry, struct names *names);

/* Adds, or gives, "gd:ElasticIn". */
void entry_add_label(struct text *text, const struct entry *entry);
const char *entry_label(struct arena *arena, const struct entry *entry);

int entry_parameter_count(const struct entry *entry);
bool entry_needs_arguments(const struct entry *entry);

/* What it takes, with the defaults: "f, points=101". Empty if nothing. */
const char *entry_signature(struct arena *arena, const struct entry *entry);

/* The shape's equation, and how this direction follows from it. */
const char *entry_equation(struct arena *arena, const struct entry *entry);

#endif
