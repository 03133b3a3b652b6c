/*
 * Guesses what an unknown name may have meant. A guess keeps the name's direction, and any engine
 * that it names.
 */
#ifndef DIALECT_GUESS_H
#define DIALECT_GUESS_H

#include "dialect/dialect.h"

/* Looks in one dialect, or in all if that is NULL. Returns NULL if no name is near. */
const char *guess_name(struct arena *arena, const struct dialect *dialect, const char *name);

#endif
