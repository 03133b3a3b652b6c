/* A damped spring that moves a mass from 0 to 1. */
#ifndef CURVE_SPRING_H
#define CURVE_SPRING_H

#include "curve/curve.h"

struct spring {
	double stiffness, damping, mass; /* all above 0 */
	double velocity;
	double rest; /* between 0 and 1: it has ended once it stays this near 1 */
};

/*
 * SwiftUI's form: a period in seconds, and a bounce between -1 and 1. Sets stiffness, damping and
 * mass.
 */
void spring_set_feel(struct spring *spring, double duration, double bounce);

/*
 * The motion scaled to progress 0..1, and its length in seconds; NULL if that cannot be
 * represented.
 */
struct curve *curve_spring(struct arena *arena, const struct spring *spring, double *seconds);

#endif
