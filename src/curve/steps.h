/* Curves that are staircases, with steps of equal length. */
#ifndef CURVE_STEPS_H
#define CURVE_STEPS_H

#include "curve/curve.h"

/* Which ends of a staircase have a jump of their own. */
enum jump { JUMP_START, JUMP_END, JUMP_NONE, JUMP_BOTH };

/* Makes `count` steps of equal length. The count is a whole number, at least 1. */
struct curve *curve_steps(struct arena *arena, double count, enum jump jump);

/*
 * Returns the value on a step, counted from 0. The step after the last is the instant of the end.
 */
typedef double step_level(const double *constants, double step);

enum { STAIRS_CONSTANTS = 5 };

/* Makes such steps at any levels. The constants are copied. */
struct curve *curve_stairs(struct arena *arena, double count, step_level *level,
			   const double constants[STAIRS_CONSTANTS]);

/* Makes steps whose levels come from a formula over 0..1, which rounds its own input down. */
struct curve *curve_stairs_of(struct arena *arena, double count, struct piece arithmetic);

/* Returns that formula, which is shorter to export than the steps; NULL for any other curve. */
const struct piece *curve_arithmetic(const struct curve *curve);

/* Says whether curve_steps made a curve, and from what. */
bool curve_is_steps(const struct curve *curve, double *count, enum jump *jump);

#endif
