/* A scalar track as one line of another language, within an error bound. */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "analyze/distance.h"
#include "base/number.h"
#include "dialect/dialect.h"

struct export
{
	struct context *context;
	const struct track *track;
	const struct call *call; /* the outermost, or NULL for a timeline */
	const char *text;	 /* its canonical text */
	double bound;		 /* in the track's own values */
	double from, to;
	bool round;

	struct text line; /* the result */
	struct gap gap;	  /* from the track, in its own values; it may be over the bound */
};

struct target {
	const char *name;
	bool (*write)(struct export *export);
	bool keeps_time;  /* its line holds the duration, the loop, and --from and --to */
	bool runs_itself; /* and the delay and the rounding */
	bool approximate; /* missing the default bound is no failure */
};

extern const struct target css_target, bezier_target, ffmpeg_target, timeline_target;

/* Up to a NULL. The first is the default. */
extern const struct target *const targets[];

/*
 * What follows is for the targets. Times are progress, 0..1, and values are mapped by `from` and
 * `to`.
 */

enum { TIME_PLACES = 15 }; /* a stop's time has no more */

/*
 * A way of writing stops. It gets the guide that they were chosen by, and gives the track that its
 * line stands for.
 */
struct draft {
	struct points guide, stops;
	double error; /* how far the result may be from the guide */
};

typedef struct track draft_writer(struct export *export, const struct draft *draft);

/*
 * Chooses stops, has them written, and measures the result; again more carefully if it misses the
 * bound.
 */
bool export_by_stops(struct export *export, draft_writer *write);

/* Sets `gap` to the distance from one pass of the exported track, whose length is 1. */
bool export_measure(struct export *export, const struct track *result);

/* Adds a stop's time or value, which is a short decimal. */
void export_add_number(struct text *line, double number);

/* The track that joins the stops by straight lines. */
struct track export_polyline(struct export *export, struct points stops);

#endif
