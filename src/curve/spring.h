/*
 * A damped spring that moves a mass from 0 to 1. Engines differ only in how they get to its
 * numbers, and in when they call it at rest.
 */
#ifndef CURVE_SPRING_H
#define CURVE_SPRING_H

#include "curve/curve.h"

struct spring {
	double stiffness, damping, mass; /* all above 0 */
	double velocity;		 /* at the start */
};

/* Makes a spring of mass 1 from its undamped angular frequency and its damping ratio. */
struct spring spring_from_ratio(double omega, double ratio, double velocity);

/* Returns the damping that gives a spring a damping ratio. */
double damping_from_ratio(double ratio, double stiffness, double mass);

double spring_omega(const struct spring *spring);
double spring_ratio(const struct spring *spring);

/* Returns the largest gap between two springs that are never put to rest, from 400 samples. */
double spring_gap(const struct spring *a, const struct spring *b);

/* These convert between SwiftUI's bounce, which is between -1 and 1, and a damping ratio. */
double ratio_from_bounce(double bounce);
double bounce_from_ratio(double ratio);

/* A swing is a spring's motion: the distance to go, 1 - y, and the speed, y', against seconds. */
struct swing {
	struct spring spring;
	struct piece distance, speed;
};

struct swing swing_new(struct arena *arena, const struct spring *spring);
double swing_distance(const struct swing *swing, double seconds);
double swing_speed(const struct swing *swing, double seconds);

/* Returns the time from which the distance stays within `rest`. */
double swing_settling_time(const struct swing *swing, double rest);

/*
 * Maps the first `seconds` of the motion to progress 0..1, ending at exactly 1. Returns NULL if
 * doubles cannot represent that.
 */
struct curve *curve_from_swing(struct arena *arena, const struct swing *swing, double seconds);

/* Returns the piece that such a curve is made of. */
struct piece piece_from_swing(const struct swing *swing, double seconds);

/* Whether a piece is a spring's motion, however it has been moved, stretched or mirrored. */
bool piece_is_swing(const struct piece *piece);

#endif
