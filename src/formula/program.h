/*
 * A tree as steps that each work on a block of values, so that running it costs little more than
 * compiled code.
 */
#ifndef FORMULA_PROGRAM_H
#define FORMULA_PROGRAM_H

#include "formula/formula.h"
#include "formula/tree.h"

/*
 * With `takes_limits`, a result such as 0/0 is replaced by the limit beside it, which may be
 * infinite.
 */
const struct formula *formula_compile(struct arena *arena, const struct node *root,
				      bool takes_limits);

#endif
