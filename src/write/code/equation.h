/*
 * Writes a curve's equation for people to read. It comes from the very formulas that give its
 * values.
 */
#ifndef WRITE_CODE_EQUATION_H
#define WRITE_CODE_EQUATION_H

#include "dialect/dialect.h"

/*
 * The call must have been built. An argument that stands in a formula as it was given keeps its
 * name there.
 */
const char *call_equation(struct arena *arena, const struct call *call);

#endif
