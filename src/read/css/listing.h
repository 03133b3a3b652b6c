/* Lists a stylesheet's tracks. stylesheet.c calls the three files whose names begin with list_. */
#ifndef READ_CSS_LISTING_H
#define READ_CSS_LISTING_H

#include "read/css/keyframes.h"

/* A series of @keyframes; or, if `animation` is NULL, a motion from 0 to 1. */
struct css_track {
	const struct context *notes; /* its warnings, and its error if it cannot be read */
	const struct css_motion *motion;
	const struct css_animation *animation;
	bool is_only_in_set; /* like a named duration, only list -l, export and diff --pair see it
			      */
};

struct css_listing {
	struct stylesheet sheet;
	struct tokens tokens;
	const struct interpolation *linear;
	const char *condition;	       /* the at-rules around what is being listed; or NULL */
	const char *unknown_animation; /* one whose @keyframes are not in the file; or NULL */
	bool has_failed;	       /* the file is over its limit on tracks */
};

/* Returns a unique name. `owner` is a selector, the name of @keyframes, or NULL. */
const char *css_track_name(struct css_listing *listing, const char *owner, const char *name);

/* Copies the notes if they say anything. The motion or the animation must last. */
void css_add_track(struct css_listing *listing, const char *owner, const char *name,
		   struct css_track track);

void css_list_variables(struct css_listing *listing);
void css_list_transitions(struct css_listing *listing, struct css_rule *rule);
void css_list_keyframes(struct css_listing *listing);

/* Lists the timing of each animation that a rule plays, if its @keyframes are in another file. */
void css_list_unknown_animations(struct css_listing *listing, struct css_rule *rule);

#endif
