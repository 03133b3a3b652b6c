/* The stages that turn a recording into measurements, in the order in which video.c runs them. */
#ifndef READ_VIDEO_CLIP_H
#define READ_VIDEO_CLIP_H

#include "base/number.h"
#include "base/solve.h"
#include "read/video/image.h"
#include "read/video/video.h"

/* decode.c: ffmpeg gives the frames, in grey and shrunk. */

struct frame {
	double t;
	struct image image;
};

struct clip {
	struct frame *items;
	size_t count;
	int factor;	       /* how many of the video's pixels lie across one of a frame's */
	struct region picture; /* what was decoded, in the video's pixels */
	struct region crop;    /* the part of that which the frames still hold, in their own */
	bool is_hdr;	       /* the frames were converted from a high dynamic range */
	bool is_dithered;
};

bool clip_decode(struct context *context, const struct video_request *request, struct clip *clip);

/* The first frame if `end` is 0, and the last if it is 1. */
static inline struct image clip_end(const struct clip *clip, int end)
{
	return clip->items[end ? clip->count - 1 : 0].image;
}

/* moves.c: the moves of a clip, which have rests between them. */

/*
 * If there are several moves, drops the frames after the first and adds the times of the others to
 * `later`, which must be empty. A move changes more than `least_size` pixels.
 */
void clip_keep_first_move(struct arena *arena, struct clip *clip, int least_size,
			  struct windows *later);

/* Whether the last of these frames undoes what had changed from the first to the middle one. */
bool clip_returns(const struct clip *clip, size_t first, size_t middle, size_t last);

/* patch.c: where in a clip things change, and when. */

/*
 * Cuts the frames down to the patch that changes most, with a margin, and freezes any other patch
 * that is left in them, such as a spinner. Returns the patch's place in the new frames, which has
 * no width if nothing changes.
 */
struct region clip_keep_main_patch(struct clip *clip);

/* Counts the pixels that differ by more than noise. */
int image_count_changes(struct image a, struct image b);

enum { MOST_MIDDLES = 5 };

/* The indexes of some frames from the middle of the move. */
struct middles {
	size_t items[MOST_MIDDLES];
	size_t count;
};

/*
 * Picks frames that are spread evenly by the running count of pixels that have changed. If
 * `is_allowed` is not NULL, it picks only frames that it marks.
 */
struct middles clip_pick_middles(const struct clip *clip, const bool *is_allowed);

/* fade.c: in a fade, each frame is a mix of the first and the last. */

/* If the middle frames are such mixes, fills in how far each frame has gone, from 0 to 1. */
bool fade_measure(const struct clip *clip, struct middles middles, double *fractions);

/* match.c: finds the edges of a middle frame in an end frame, moved and scaled. */

enum { MOST_LEVELS = 4 };

/* A place on an edge. */
struct spot {
	struct arrow place, direction;
};

struct spots {
	struct spot *items;
	size_t count;
};

/* Picks at most so many of a field's arrows that are not 0, spread evenly. */
struct spots field_pick_spots(struct arena *arena, struct field field, size_t most);

/* The directions of the two end frames' edges, at full size and then halved again and again. */
struct end_edges {
	struct field all[2][MOST_LEVELS];
	struct field own[2][MOST_LEVELS]; /* without the edges that both ends have */
	int levels;
};

struct end_edges end_edges_find(struct arena *arena, struct image first, struct image last);

/* Returns the clear edges of a frame that neither end has. The frame has that level's size. */
struct field end_edges_subtract(struct arena *arena, const struct end_edges *ends,
				struct image frame, int level);

/* A place p of the middle frame is at `to` + `scale` * (p - `from`) in the end frame. */
struct placement {
	struct arrow from, to;
	float scale;
	float cosine; /* the mean cosine between the edges that this lays on each other */
};

/* Finds two placements, one for each end. */
void match_middle(const struct end_edges *ends, struct image middle, struct placement *placements);

/* thing.c: the thing that moves, as its edges and the one course that it follows. */

/* At `value`, a place p of the reference is at p + value * (direction + growth * (p - centre)). */
struct course {
	struct arrow centre, direction;
	float growth; /* 0 for a slide, whose value is then in pixels */
};

struct thing {
	struct end_edges ends;
	int reference; /* the end that shows it best: 0 for the first frame, 1 for the last */
	struct course course;
	float side;	     /* the sign of the values that the middle frames have */
	struct spots spots;  /* places on its edges, with directions */
	struct spots slopes; /* places on its edges and beside them, with whole gradients */
};

static inline struct arrow course_move(const struct course *course, struct arrow place, float value)
{
	return (struct arrow){ place.x + value * (course->direction.x +
						  course->growth * (place.x - course->centre.x)),
			       place.y + value * (course->direction.y +
						  course->growth * (place.y - course->centre.y)) };
}

/* Returns NULL if the thing is found, and otherwise why the change is no slide and no scale. */
const char *thing_find(struct arena *arena, const struct clip *clip, struct thing *thing);

/* tracker.c: where the thing is in each frame. Each is searched afresh, so nothing drifts. */

struct sighting {
	double value;	 /* its place on the course, or NAN if it cannot be seen */
	double contrast; /* as a fraction of its contrast in the reference */
};

/* Whether the end that is not the reference shows the thing too. */
bool thing_is_in_both_ends(const struct clip *clip, const struct thing *thing);

void thing_follow(const struct clip *clip, const struct thing *thing, bool is_in_both_ends,
		  struct sighting *sightings);

/* unseen.c: what became of a thing that one end does not show. */

enum vanishing {
	VANISHES_NOT,
	VANISHES_TO_A_POINT,
	VANISHES_AS_A_DRAWER, /* it spans the picture, so it is taken to stop just outside */
	VANISHES_OUTSIDE,     /* it stops at an unknown distance outside */
	VANISHES_BY_FADING,
};

/* Gives a value to the idle frames of that end, and to frames in which the thing is tiny. */
enum vanishing unseen_fill(const struct clip *clip, const struct thing *thing,
			   struct sighting *sightings);

/* clocks.c: from the times at which frames were saved to those at which they were drawn. */

/*
 * Takes a sample for each frame, which is NAN where the thing is unseen. Sets the observation's
 * clocks and steps from those that are seen. A step that is under `still` is no motion.
 */
void clocks_settle(struct arena *arena, struct points samples, double still,
		   struct observation *observation);

#endif
