/*
 * What the files that write code share. A module (module.c) has a function for each track
 * (function.c). A function turns seconds into the time within a pass (clock.c), and a body (body.c)
 * then gives one channel's value, by branches or by a search in arrays (lookup.c).
 */
#ifndef WRITE_CODE_CODE_H
#define WRITE_CODE_CODE_H

#include "write/code/coder.h"
#include "write/code/outline.h"
#include "write/export.h"

/* module.c */

/* Sets each track's identifier. It fails if --name is not valid for a lone function. */
bool module_name_functions(struct exports *exports, const struct language *language);

/* What the names of shared helpers begin with, and the name in a header's include guard. */
const char *module_helper_stem(const struct exports *exports, const struct language *language);
const char *module_guard(const struct exports *exports);

/* function.c */

/* Writes a track as a function of the seconds, with its helpers. */
bool function_write(struct export *export, struct coder *coder);

/*
 * clock.c, the only file here that reads a track's delay, length and loop.
 *
 * Rounding must not put a frame on the wrong side of a jump, so a time within a `slack` of a jump
 * counts as on it, just as in `ease eval`.
 */

/*
 * The time within the span at t seconds. A loop starts again once it is within `slack` of its end;
 * the slack may be NULL.
 */
const struct node *clock_time(struct composer *composer, const struct track *track,
			      const struct node *slack);

/* The slack at t seconds. It is a fraction of t, because rounding error grows with t. */
const struct node *clock_slack(struct composer *composer, const struct track *track,
			       double relative);

/* Whether clock_time is short enough to stand in an expression, in place of a variable. */
bool clock_is_simple(const struct track *track);

/* Whether the track starts again from its beginning. */
bool clock_wraps(const struct track *track);

/* Whether a jump within a pass could be missed without a slack. */
bool outline_needs_slack(const struct outline *outline, const struct track *track);

/* body.c */

#define FFMPEG_SLACK "ld(2)" /* the variable in which an expression keeps its slack */

struct body {
	struct coder *coder;
	struct outline outline;
	const struct node *slack; /* NULL if none is needed */
	struct lookup *lookup;	  /* NULL if the parts are written as branches */
};

/* Finds the parts of a channel, with its values moved from 0..1 to the ends. */
bool body_prepare(struct export *export, struct coder *coder, int channel, struct bracket ends,
		  struct body *body);

/* How often the body uses t, if it is a single expression; otherwise SIZE_MAX. */
size_t body_count_times(const struct body *body);

/* Writes the arrays and the head of the function. A helper takes any slack as a parameter. */
void body_open(struct body *body, const char *name, bool is_helper);

/* Writes the branches that give the value, once t is the time within the pass. */
void body_write(struct body *body);

/* lookup.c */

struct lookup *lookup_new(struct coder *coder, const struct outline *outline);

/* Declares the arrays, under the name of the function that they are for. */
void lookup_write_arrays(struct lookup *lookup, const char *owner);

/* Writes the search that sets `i` to the row for a time. */
void lookup_write_search(struct lookup *lookup, const struct node *time);

/* Rows are of one kind if they have one formula. */
size_t lookup_count_kinds(const struct lookup *lookup);

/* Whether the row is of this kind, given that it is of no earlier one; and its value if so. */
const struct node *lookup_condition(struct lookup *lookup, size_t kind);
const struct node *lookup_value(struct lookup *lookup, size_t kind);

#endif
