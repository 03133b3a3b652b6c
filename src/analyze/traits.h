/* The shape of one pass of a track, taken as lasting one second. */
#ifndef ANALYZE_TRAITS_H
#define ANALYZE_TRAITS_H

#include "analyze/motion.h"

enum property {
	PROPERTY_ENDS,
	PROPERTY_CONTINUOUS,
	PROPERTY_MONOTONIC,
	PROPERTY_BOUNDED,
	PROPERTY_CENTERED,
	PROPERTY_SYMMETRIC,
	PROPERTY_CONVEX,
	PROPERTY_CONCAVE,
	PROPERTY_SIGMOID,
	PROPERTY_SMOOTH,
	PROPERTY_RESTS,
	PROPERTY_COUNT
};

/* By `enum property`, up to a NULL. */
extern const char *const property_names[];

/* A vector or a colour has only its motion, and the properties that follow from that. */
bool property_needs_scalar(enum property property);

struct traits {
	double start, end, midpoint, min, max;
	struct motion motion;
	bool holds[PROPERTY_COUNT];
};

bool traits_find(struct context *context, const struct track *track, struct traits *traits);

#endif
