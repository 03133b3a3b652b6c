/* The polyline that is shortest to write, of those that stay near a guide. */
#ifndef ANALYZE_SIMPLIFY_H
#define ANALYZE_SIMPLIFY_H

#include "analyze/guide.h"

struct simplification {
	struct points guide;
	double error;	/* how far the result may be from the guide */
	int stop_bytes; /* what a stop costs besides its digits */
};

/*
 * Stops at any times. Their numbers are short decimals, and the ends are the guide's. A jump is two
 * stops at one time.
 */
struct points simplify_freely(struct arena *arena, const struct simplification *task);

/* Stops at `steps` + 1 even times; none if those cannot keep within the error. */
struct points simplify_evenly(struct arena *arena, const struct simplification *task, int steps);

#endif
