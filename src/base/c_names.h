/* Which names are free to use in C and C++. */
#ifndef BASE_C_NAMES_H
#define BASE_C_NAMES_H

#include <stdbool.h>

/* Why the name can never be declared; or NULL if it can. */
const char *c_name_fault(const char *name);

/* Whether the C library, POSIX or a compiler's built-ins have a function or object of this name. */
bool c_library_owns(const char *name);

#endif
