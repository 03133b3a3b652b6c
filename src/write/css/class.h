/*
 * What the files behind -f keyframes share. properties.c sorts the tracks into declarations,
 * poses.c finds the keyframes of each, and stretch.c the easing between two keyframes.
 */
#ifndef WRITE_CSS_CLASS_H
#define WRITE_CSS_CLASS_H

#include "write/css/easing.h"

/* properties.c */

/* One @keyframes rule. */
struct animation {
	const char *property; /* the first that it sets */
	const char *template; /* with {} and {1}, {2}... */
	struct export *first; /* the first of its tracks, which records the error */
	struct export export; /* all of its tracks, joined into one */
	/* Set if that is the track as its stylesheet states it, which a browser plays alike. */
	const struct css_original *original;
};

struct animations {
	struct animation *items;
	size_t count;
	struct text declarations; /* that the class needs beside them, as in " top: 0; left: 0;" */
};

bool animations_find(struct exports *exports, struct animations *animations);

/* stretch.c */

/* What all the stretches of one declaration share. */
struct declaration {
	struct export *export;
	bool uses[MOST_COMPONENTS]; /* by component of the exported values */
	bool is_colour;		    /* which CSS premultiplies by alpha */
	bool is_original; /* its linear() easings are a stylesheet's, and need not run from 0 to 1
			   */
};

/* A track's own values, and those that are printed for them, with --from and --to. */
struct pose_values {
	double own[MOST_COMPONENTS], printed[MOST_COMPONENTS];
};

/* Sets the printed values. With no `before` they are exact; otherwise those that changed are
 * rounded by a small fraction of the bound.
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

/* How a stretch lies beside the straight line between its ends, by samples. Sizes are in bounds. */
struct course {
	int lead;	  /* the component that goes farthest */
	double excursion; /* the farthest that any goes from its start... */
	double farthest;  /* ...and at what progress */
	double stray;	  /* the farthest that any is from the line */
	bool is_straight; /* enough for one easing */
};

struct course stretch_survey(const struct declaration *declaration, const struct stretch *stretch);

/* Gives a straight stretch its easing and its gaps, and says whether those are within the bounds.
 */
bool stretch_find_easing(const struct declaration *declaration, struct stretch *stretch,
			 const struct course *course, bool *holds);

/* How far CSS's premultiplied colour strays from the plain one, in the track's own values. */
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
