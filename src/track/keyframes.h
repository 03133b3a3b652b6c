/* Keyframes are keys as their source gave them. This makes a track of them, and prints them. */
#ifndef TRACK_KEYFRAMES_H
#define TRACK_KEYFRAMES_H

#include "track/channel.h"
#include "track/track.h"

/* The slopes are per unit of key time. A weight is a handle's fraction of the segment's time. */
struct tangents {
	struct value_type type; /* if the slopes are numbers, they serve every component */
	const double *leave, *arrive;
	double leave_weight, arrive_weight;
};

/* With this weight, time runs evenly along a Bezier, which makes it a cubic in time. */
#define EVEN_WEIGHT (1.0 / 3)

/* This says which curve an INTERPOLATION_EASE uses, so that no code has to look at its text. */
enum ease_kind {
	EASE_OTHER,
	EASE_BEZIER, /* one that its source gave as four numbers */
	/* These are a timeline's six letters, in the order of hero_dialect's families. */
	EASE_LINEAR,
	EASE_HOLD,
	EASE_FAST_START,
	EASE_SLOW_START,
	EASE_SMOOTH,
	EASE_TWIST
};

/* An interpolation says how the value moves from one key to the next. */
struct interpolation {
	/* This is only for printing. If it is NULL, interpolation_text works it out. */
	const char *text;
	enum {
		INTERPOLATION_EASE,
		INTERPOLATION_SPLINE,
		INTERPOLATION_TANGENTS,
		INTERPOLATION_SHAPE,
		INTERPOLATION_BY_COMPONENT
	} kind;
	enum ease_kind ease_kind; /* EASE_OTHER for every other kind */
	union {
		const struct curve *ease;
		enum spline_rule rule;
		struct tangents tangents;
		struct {
			const struct curve *curve; /* gives the values themselves */
			struct bracket range;
		} shape;
		const struct interpolation *components; /* eases, tangents or shapes */
	};
};

struct keyframe {
	double time;
	const double *value;
	const struct interpolation *interpolation;
};

struct keyframes {
	/* There is at least one, in order of time. Those from a file may lie outside the length. */
	struct keyframe *items;
	size_t count;
	struct value_type type;
	bool in_seconds; /* otherwise the times are fractions of the length */
	double length;
	enum loop loop;
	double delay, passes; /* as in a track */
};

struct track track_from_keyframes(struct arena *arena, const struct keyframes *keyframes);

/* Gives keys the delay, the loop and the number of passes of a track. */
void keyframes_take_clock(struct keyframes *keyframes, const struct track *track);

/* Returns one component, as keyframes of numbers. */
struct keyframes keyframes_component(struct arena *arena, const struct keyframes *keyframes,
				     int component);

/* Returns the text, with so many significant digits. DBL_DECIMAL_DIG keeps the numbers exact. */
const char *interpolation_text(struct arena *arena, const struct interpolation *interpolation,
			       struct value_type type, int digits);

/* Adds what ends a timeline's text: its loop, its length, and any delay or number of passes. */
void keyframes_add_ending(struct text *text, const struct keyframes *keyframes);

/* Adds the canonical text of the timeline. */
void keyframes_add_text(struct text *text, const struct keyframes *keyframes);

#endif
