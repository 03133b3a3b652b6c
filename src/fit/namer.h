/* Finds the name that a curve has in the catalogue. */
#ifndef FIT_NAMER_H
#define FIT_NAMER_H

#include "dialect/call.h"

struct namer *namer_new(struct arena *arena);

/*
 * The canonical text of the nearest curve that needs no argument, if one is within the distance;
 * else NULL.
 */
const char *namer_find(struct namer *namer, const struct curve *curve, double distance);

#endif
