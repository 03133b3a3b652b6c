/* Fills in a user's template, which has {} for a whole value and {1}, {2}... for its components. */
#ifndef BASE_TEMPLATE_H
#define BASE_TEMPLATE_H

#include "base/error.h"

/* Sets uses[0] if it has {}, and uses[n] if it has {n}. Fails for a component beyond `width`. */
bool template_check(struct context *context, const char *template, int width, bool *uses);

/*
 * Adds a checked template, with words[0] for {} and words[n] for {n}. Returns whether it had any.
 */
bool template_fill(struct text *out, const char *template, const char *const *words);

#endif
