/* Exact derivatives of formulas. */
#ifndef FORMULA_DERIVATIVE_H
#define FORMULA_DERIVATIVE_H

#include "base/arena.h"
#include "formula/formula.h"

/* Those that have been worked out so far. */
struct derivatives *derivatives_new(struct arena *arena);

/* The derivative by t, over the same constants. The formula must have nothing that changes over. */
const struct formula *derivatives_find(struct derivatives *derivatives,
				       const struct formula *formula);

#endif
