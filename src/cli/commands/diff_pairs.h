/* Which track of one file goes with which of another, for `diff --pair`. */
#ifndef CLI_COMMANDS_DIFF_PAIRS_H
#define CLI_COMMANDS_DIFF_PAIRS_H

#include <stdint.h>

#include "read/curve/curve_text.h"

#define NO_PARTNER SIZE_MAX

/*
 * For each of `a`, the index of its partner in `b`. Names match if they have the same words. Those
 * left over are tried again without the words that all of their file's names begin with.
 */
size_t *find_partners(struct arena *arena, struct named_tracks a, struct named_tracks b);

#endif
