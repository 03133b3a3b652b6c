/* Approximates one pass of one component by stops, which each target writes in its own syntax. */
#ifndef WRITE_STOPS_H
#define WRITE_STOPS_H

#include "analyze/approximate.h"
#include "base/number.h"
#include "write/export.h"

enum { TIME_PLACES = 15 }; /* the most decimal places in a stop's time */

/* A value that is held for at least this fraction of a pass is written exactly. */
#define SHORTEST_HOLD 0.01

/* Times are progress, 0..1, and the stops' values are mapped by `from` and `to`. */
struct approximation {
	const struct export *export;
	struct track pass; /* a scalar track of length 1 */
	double from, to;
	double bound, shortest_hold;
	const void *state; /* anything that the writer needs */

	struct text line;    /* the result as text */
	struct points stops; /* the result's stops, if the target is CSS */
	struct gap gap;	     /* the error, in the track's values; it may be over the bound */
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
 * Chooses stops, has them written, and measures the result. If that misses the bound, it tries
 * again more tightly.
 */
bool approximate_by_stops(struct approximation *approximation, draft_writer *write);

/* Approximates each component of an export by stops, with a line of text for each. */
bool export_by_stops(struct export *export, draft_writer *write);

/* Sets `gap` to the distance of a curve from the pass. */
bool approximation_measure(struct approximation *approximation, const struct curve *result);

/* Returns the track that joins the stops by straight lines. */
struct track track_from_stops(struct arena *arena, struct points stops);

#endif
