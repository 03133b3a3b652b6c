/* CSS's cubic Bezier curve, from (0, 0) to (1, 1). */
#ifndef CURVE_BEZIER_H
#define CURVE_BEZIER_H

#include "curve/curve.h"

/* The handles are x1, y1, x2, y2, with x1 and x2 in 0..1. */
struct curve *curve_bezier(struct arena *arena, const double handles[4]);

enum { BEZIER_CONSTANTS = 7 }; /* how many its formula takes */

extern const struct formula bezier_formula;

/* Makes a Bezier piece from (0, 0) to (1, rise). Its x must never decrease. */
struct piece piece_bezier(struct arena *arena, const double handles[4], double rise);

/*
 * Says whether a piece is a whole Bezier that rises or falls. If so, sets its handles, scaled as if
 * it ran from (0, 0) to (1, 1).
 */
bool piece_is_bezier(const struct piece *piece, double handles[4]);

/*
 * Says whether a piece is a whole Bezier, which may end at the value where it starts. If so, sets
 * its handles as piece_bezier takes them, in the values of the piece.
 */
bool piece_has_handles(const struct piece *piece, double handles[4]);

/* Says whether a curve is one Bezier from (0, 0) to (1, 1). If so, sets its handles. */
bool curve_is_bezier(const struct curve *curve, double handles[4]);

/* Says whether there is one value at each time between 0 and 1, though x1 or x2 may lie outside. */
bool bezier_is_function(const double handles[4]);

/* Returns the cubic-bezier() of CSS. */
const char *bezier_text(struct arena *arena, const double handles[4]);

/* This is the formula of a coordinate that runs from 0 to 1 with handles a and b, at s. */
#define BEZIER_TEXT(s, a, b) \
	"3 * (1 - " s ") * " s " * ((1 - " s ") * " a " + " s " * " b ") + " s " * " s " * " s

#define BEZIER_FORMULA BEZIER_TEXT("solve(t, k[0], k[2])", "k[1]", "k[3]") " * k[4]"

#endif
