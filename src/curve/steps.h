/* Staircases. */
#ifndef CURVE_STEPS_H
#define CURVE_STEPS_H

#include "curve/curve.h"

/* Which ends of a staircase have a jump of their own. */
enum jump { JUMP_START, JUMP_END, JUMP_NONE, JUMP_BOTH };

/* `count` level stretches of equal length, a whole number of at least 1. */
struct curve *curve_steps(struct arena *arena, double count, enum jump jump);

/* Whether curve_steps made a curve, and from what. */
bool curve_is_steps(const struct curve *curve, double *count, enum jump *jump);

#endif
