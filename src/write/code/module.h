/* What the things in a file of code are called. */
#ifndef WRITE_CODE_MODULE_H
#define WRITE_CODE_MODULE_H

#include "write/code/language.h"
#include "write/export.h"

/* Of the functions. It fails if --name is no name for a lone one. */
bool module_find_names(const struct exports *exports, const struct language *language,
		       const char ***names);

/* Each is given the name of the first function. */
const char *module_helper_stem(const struct exports *exports, const struct language *language,
			       const char *first);
const char *module_guard(const struct exports *exports, const char *first);

#endif
