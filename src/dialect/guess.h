/*
 * What an unknown name may have meant. A guess never has another direction, nor another engine than
 * one that is named.
 */
#ifndef DIALECT_GUESS_H
#define DIALECT_GUESS_H

#include "dialect/dialect.h"

/* In a dialect or, if NULL, in any. NULL if nothing is near. */
const char *guess_name(struct arena *arena, const struct dialect *dialect, const char *name);

#endif
