/* The thing that moves: its edges in the end that shows it best, and the one way that it can go. */
#ifndef READ_VIDEO_THING_H
#define READ_VIDEO_THING_H

#include "read/video/match.h"
#include "read/video/patch.h"

/* At `value`, a place p of the reference is at p + value * (direction + growth * (p - centre)). */
struct course {
	struct arrow centre, direction;
	float growth; /* 0 for a slide, whose value is then in pixels */
};

struct thing {
	struct end_edges ends;
	int reference; /* 0 for the first frame, 1 for the last */
	struct course course;
	float side;	     /* the sign of the values that the middle frames have */
	struct spots spots;  /* on its edges */
	struct spots slopes; /* on them and beside them, with whole gradients */
};

static inline struct arrow course_move(const struct course *course, struct arrow place, float value)
{
	return (struct arrow){ place.x + value * (course->direction.x +
						  course->growth * (place.x - course->centre.x)),
			       place.y + value * (course->direction.y +
						  course->growth * (place.y - course->centre.y)) };
}

static inline struct image clip_end(const struct clip *clip, int end)
{
	return clip->items[end ? clip->count - 1 : 0].image;
}

/* NULL if it is found; otherwise why the change is no slide and no scale. */
const char *thing_find(struct arena *arena, const struct clip *clip, struct thing *thing);

#endif
