/* The shape of one pass of a scalar track. */
#ifndef ANALYZE_TRAITS_H
#define ANALYZE_TRAITS_H

#include "base/error.h"
#include "track/track.h"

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
	PROPERTY_COUNT
};

/* By `enum property`, up to a NULL. */
extern const char *const property_names[];

struct traits {
	double start, end, midpoint, min, max;
	struct points jumps; /* the time in seconds, and the signed size */
	bool holds[PROPERTY_COUNT];
};

bool traits_find(struct context *context, const struct track *track, struct traits *traits);

#endif
