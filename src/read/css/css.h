/* What the other readers use of the CSS reader: pasted declarations, and single easings. */
#ifndef READ_CSS_CSS_H
#define READ_CSS_CSS_H

#include "base/lexer.h"
#include "read/curve/curve_text.h"

/* An easing with its times: one of the comma-separated layers of a transition or an animation. */
struct css_motion {
	struct tokens easing; /* with variables substituted; `ease` if none is given */
	struct tokens place;  /* the text to underline for it, if it was pasted */
	bool is_foreign;      /* the easing is an undefined variable, or a name from outside CSS */
	struct timing timing;
};

struct css_motions {
	struct css_motion *items;
	size_t count;
};

/*
 * Reads pasted declarations, a block of them, or rules, as a stylesheet would. There are no motions
 * unless the text sets a transition or an animation in CSS's own syntax.
 */
struct css_motions css_read_pasted(struct context *context, struct tokens tokens);

/*
 * Reads a shorthand's value without its property, such as "top 1s ease-in". It needs an easing to
 * be recognised, unless `is_named` says that its key is `transition` or `animation`.
 */
struct css_motions css_read_pasted_value(struct context *context, struct tokens value,
					 bool is_named);

/* Reads a value that is one easing, perhaps with its times, a count and a direction. */
bool css_read_easing(struct arena *arena, struct tokens value, struct css_motion *motion);

/* A name with one of these words says that its value is an easing. */
#define CSS_EASING_WORDS "ease eases easing easings bezier"

enum css_guess { SEEMS_NOTHING, SEEMS_TIME, SEEMS_CURVE };

/*
 * Says what a variable or a token seems to hold: by a time or an easing anywhere in its value, or
 * by its name if the value begins with a number. What seems to be motion is never skipped.
 */
enum css_guess css_guess_motion(const char *name, struct tokens value);

/* Builds the track of a motion, which runs from 0 to 1. */
bool css_motion_track(struct parser *parser, const struct css_motion *motion,
		      struct named_track *track);

#endif
