/* One pass of one component, approximated by stops that a target writes in its own way. */
#ifndef WRITE_STOPS_H
#define WRITE_STOPS_H

#include "analyze/simplify.h"
#include "base/number.h"
#include "write/export.h"

enum { TIME_PLACES = 15 }; /* a stop's time has no more */

/* A value that is held for this share of a pass is exact. */
#define SHORTEST_HOLD 0.01

/* Times are progress, 0..1, and the stops' values are mapped by `from` and `to`. */
struct approximation {
	const struct export *export;
	struct track pass; /* of numbers, and of length 1 */
	double from, to;
	double bound, shortest_hold;
	const void *state; /* the writer's own */

	struct text line;    /* the result... */
	struct points stops; /* ...and, in CSS, its stops */
	struct gap gap;	     /* from the pass, in its own values; it may be over the bound */
};

struct approximation approximation_new(const struct export *export, int component);

/* The stops, and the guide that they were chosen by. */
struct draft {
	struct simplification task;
	struct points stops;
};

/* Writes the line, and gives the track that it stands for. */
typedef struct track draft_writer(struct approximation *approximation, const struct draft *draft);

/*
 * Chooses stops, has them written, and measures the result; again more carefully if it misses the
 * bound.
 */
bool approximate_by_stops(struct approximation *approximation, draft_writer *write);

/* The same for each component of an export, with a line for each. */
bool export_by_stops(struct export *export, draft_writer *write);

/* Sets `gap` to the distance of a curve from the pass. */
bool approximation_measure(struct approximation *approximation, const struct curve *result);

/* The track that joins the stops by straight lines. */
struct track track_from_stops(struct arena *arena, struct points stops);

#endif
