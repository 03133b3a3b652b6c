/* What each of several tracks is called in another language. */
#ifndef WRITE_CONSTANT_NAMES_H
#define WRITE_CONSTANT_NAMES_H

#include "base/name.h"
#include "base/string_map.h"
#include "write/export.h"

/* With any --name before each. One that is taken, reserved or no identifier is changed, with a
 * warning. */
const char **exports_identifiers(const struct exports *exports, struct naming_rule rule);

#endif
