/* Keys as someone wrote them, and the track that they make. */
#ifndef TRACK_KEYFRAMES_H
#define TRACK_KEYFRAMES_H

#include "track/channel.h"
#include "track/track.h"

/* Slopes per unit of key time, and how far their handles reach, as fractions of the segment. */
struct tangents {
	struct value_type type; /* of the slopes; a number serves every component */
	const double *leave, *arrive;
	double leave_weight, arrive_weight;
};

/* With this weight, time runs evenly along a Bezier, which makes it a cubic in time. */
#define EVEN_WEIGHT (1.0 / 3)

/* Which curve an INTERPOLATION_EASE uses, so that nobody has to look at its text to know. */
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

/* How a key leads to the next. */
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
			const struct curve *curve; /* of the values themselves */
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
	/* At least one, in order of time. A file's may lie outside its length. */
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

/* Prints its numbers to this many significant digits; DBL_DECIMAL_DIG keeps them exact. */
const char *interpolation_text(struct arena *arena, const struct interpolation *interpolation,
			       struct value_type type, int digits);

/* Adds what ends a timeline's text: its loop, its length, and any delay or number of passes. */
void keyframes_add_ending(struct text *text, const struct keyframes *keyframes);

/* Adds the canonical text of the timeline. */
void keyframes_add_text(struct text *text, const struct keyframes *keyframes);

#endif
