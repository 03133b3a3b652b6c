/* Keys as someone wrote them, and the track that they make. */
#ifndef TRACK_KEYFRAMES_H
#define TRACK_KEYFRAMES_H

#include "track/track.h"

/* How a key leads to the next. */
struct way {
	const char *text; /* as a timeline writes it */
	const struct curve *ease;
};

struct keyframe {
	double time;
	const double *value;
	const struct way *way;
};

struct keyframes {
	struct keyframe *items; /* at least one, in order of time */
	size_t count;
	struct value_type type;
	bool in_seconds; /* otherwise the times are shares of the length */
	double length;
	enum loop loop;
};

struct track track_from_keyframes(struct arena *arena, const struct keyframes *keyframes);

/* The canonical text of the timeline. */
void keyframes_add_text(struct text *text, const struct keyframes *keyframes);

#endif
