/* Gathers the results that are one curve, as far as the rows can tell, into one match each. */
#ifndef FIT_GROUPS_H
#define FIT_GROUPS_H

#include "fit/fit.h"
#include "fit/search.h"

/* Appends up to `wanted` matches, best first, still in the units of the data. */
void results_group(struct arena *arena, struct results results, struct candidates candidates,
		   const struct data *data, size_t wanted, struct ranking *ranking);

#endif
