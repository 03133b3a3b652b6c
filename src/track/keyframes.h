/* Keys as someone wrote them, and the track that they make. */
#ifndef TRACK_KEYFRAMES_H
#define TRACK_KEYFRAMES_H

#include "track/spline.h"
#include "track/track.h"

/* Slopes per unit of key time, and how far their handles reach, as shares of the segment. */
struct tangents {
	struct value_type type; /* of the slopes; a number serves every component */
	const double *leave, *arrive;
	double leave_weight, arrive_weight;
};

#define EVEN_WEIGHT (1.0 / 3) /* with which time runs evenly along a Bezier, making it a cubic */

/* How a key leads to the next. */
struct interpolation {
	const char *text; /* as a timeline writes it, if it can; NULL for interpolation_text to work
			     it out */
	enum {
		INTERPOLATION_EASE,
		INTERPOLATION_SPLINE,
		INTERPOLATION_TANGENTS,
		INTERPOLATION_SHAPE,
		INTERPOLATION_BY_COMPONENT
	} kind;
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
	bool in_seconds; /* otherwise the times are shares of the length */
	double length;
	enum loop loop;
};

struct track track_from_keyframes(struct arena *arena, const struct keyframes *keyframes);

/* One component, as keyframes of numbers. */
struct keyframes keyframes_component(struct arena *arena, const struct keyframes *keyframes,
				     int component);

/* With its numbers to so many significant digits; DBL_DECIMAL_DIG keeps them exact. */
const char *interpolation_text(struct arena *arena, const struct interpolation *interpolation,
			       struct value_type type, int digits);

/* The canonical text of the timeline. */
void keyframes_add_text(struct text *text, const struct keyframes *keyframes);

#endif
