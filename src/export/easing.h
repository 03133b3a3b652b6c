/* The CSS easing for one stretch of a track, between two poses. */
#ifndef EXPORT_EASING_H
#define EXPORT_EASING_H

#include "export/poses.h"

/* What all the stretches share. */
struct playing {
	struct export *export;
	const bool *wanted;
	bool as_colour;
};

/* A part of the channels that has no key inside it, and the values at its ends. */
struct leg {
	struct window window;
	double from[MOST_COMPONENTS], to[MOST_COMPONENTS];
};

/* How a leg lies beside the straight line between its ends. */
struct course {
	int lead;	  /* the component that goes farthest */
	double excursion; /* the farthest that any goes from its start... */
	double farthest;  /* ...and at what progress */
	double stray;	  /* the farthest that any is from the line */
	bool is_straight; /* enough for one easing */
};

bool leg_survey(const struct playing *playing, const struct leg *leg, struct course *course);

/* For a straight leg. NULL is linear. Raises the export's gap to its error. */
bool leg_find_easing(const struct playing *playing, const struct leg *leg,
		     const struct course *course, const char **easing);

/* How far CSS's premultiplied colour strays from the plain one, in the track's own values. */
double leg_colour_error(const struct playing *playing, const struct leg *leg);

#endif
