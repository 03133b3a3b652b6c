/* What each of several tracks is called in another language. */
#ifndef WRITE_CONSTANT_NAMES_H
#define WRITE_CONSTANT_NAMES_H

#include "base/name.h"
#include "base/string_map.h"
#include "write/export.h"

struct naming_rule {
	enum name_case name_case;
	const char *title; /* of the language */
	bool takes_any_letter;
	/* Whether a name is not free to use; or NULL. */
	bool (*is_reserved)(const void *state, const char *name);
	const void *state;
};

/* With any --name before each. One that is taken, reserved or no identifier is changed, with a
 * warning. */
const char **exports_identifiers(const struct exports *exports, struct naming_rule rule);

/* Such as "0.3 s after 0.1 s, in a loop". */
const char *export_time_text(const struct export *export);

/* Writes each track by itself, as the lines of a sheet if they are a set. */
bool exports_write_sheet(struct exports *exports, bool (*write)(struct export *export));

#endif
