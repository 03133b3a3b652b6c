/*
 * The parts of -f keyframes. properties.c sorts the tracks into declarations, poses.c finds the
 * keyframes (poses) of each, and stretch.c the easing for the stretch between two poses.
 */
#ifndef WRITE_CSS_CLASS_H
#define WRITE_CSS_CLASS_H

#include "write/css/easing.h"

/* properties.c */

/* One @keyframes rule. */
struct animation {
	const char *property; /* the first property that it sets */
	const char *template; /* its declarations, with {} and {1}, {2}... for the values */
	struct export *first; /* the first of its tracks, which records the error */
	struct export export; /* all of its tracks, joined into one */
	/* This is set if the track is written as its stylesheet had it, without limits. */
	const struct css_original *original;
};

struct animations {
	struct animation *items;
	size_t count;
	struct text declarations; /* the class's other declarations, as in " top: 0; left: 0;" */
};

bool animations_find(struct exports *exports, struct animations *animations);

/* stretch.c */

/* What all the stretches of one declaration share. */
struct declaration {
	struct export *export;
	bool uses[MOST_COMPONENTS]; /* whether it uses each component of the values */
	bool is_colour;		    /* CSS premultiplies a colour by its alpha */
	bool is_original; /* its linear() easings are a stylesheet's, so may have any ends */
};

/* A track's own values, and those that are printed for them, with --from and --to. */
struct pose_values {
	double own[MOST_COMPONENTS], printed[MOST_COMPONENTS];
};

/*
 * Sets the printed values. With no `before` they are exact. Otherwise those that have changed are
 * rounded, by a small fraction of the bound.
 */
void pose_values_print(const struct declaration *declaration, const struct pose_values *before,
		       struct pose_values *values);

/* A part of the channels that has no key inside it. */
struct stretch {
	struct window window;
	struct pose_values from, to;
	struct easing easing;
	struct gap gaps[MOST_COMPONENTS]; /* by component, of the text as printed */
};

/*
 * How far a stretch departs from the straight line between its ends, as found by sampling.
 * Distances are in multiples of the error bound.
 */
struct course {
	int lead;	  /* the component that moves farthest */
	double excursion; /* the farthest that any component gets from its start */
	double farthest;  /* the progress at which that happens */
	double stray;	  /* the farthest that any component gets from the line */
	bool is_straight; /* one easing can move all the components */
};

struct course stretch_survey(const struct declaration *declaration, const struct stretch *stretch);

/* Sets a straight stretch's easing and gaps, and says whether the gaps are within the bounds. */
bool stretch_find_easing(const struct declaration *declaration, struct stretch *stretch,
			 const struct course *course, bool *holds);

/* Returns how far CSS's premultiplied blend is from the plain one, in the track's own values. */
double stretch_colour_error(const struct declaration *declaration, const struct stretch *stretch,
			    int component);

/* poses.c */

struct pose {
	double progress;
	struct pose_values values;
	struct easing easing;
	bool ends_jump;
};

struct poses {
	struct pose *items;
	size_t count;
};

/* Finds the poses, and records their errors in the export. */
bool poses_find(const struct declaration *declaration, struct poses *poses);

#endif
