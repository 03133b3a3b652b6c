/* The stages that turn a recording into measurements, in the order in which video.c runs them. */
#ifndef READ_VIDEO_CLIP_H
#define READ_VIDEO_CLIP_H

#include "base/number.h"
#include "base/solve.h"
#include "read/video/image.h"
#include "read/video/video.h"

/* decode.c: gets the frames from ffmpeg, in grey and at a reduced size. */

struct frame {
	double t;
	struct image image;
};

struct clip {
	struct frame *items;
	size_t count;
	int factor;	       /* how many of the video's pixels lie across one of a frame's */
	struct region picture; /* what was decoded, in the video's pixels */
	struct region crop;    /* the part of it that the frames still hold, in their pixels */
	bool is_hdr;	       /* the frames were converted from a high dynamic range */
	bool is_dithered;
};

bool clip_decode(struct context *context, const struct video_request *request, struct clip *clip);

/* Returns the first frame if `end` is 0, and the last if it is 1. */
static inline struct image clip_end(const struct clip *clip, int end)
{
	return clip->items[end ? clip->count - 1 : 0].image;
}

/* A box is the smallest rectangle around some points. */
struct box {
	struct bracket x, y;
};

/* moves.c: finds when the picture changes, and divides a clip into moves with rests between. */

/* Counts the pixels that differ between two frames by more than noise. */
int clip_count_changes(const struct clip *clip, size_t a, size_t b);

/*
 * If there are several moves, drops the frames after the first and adds the times of the others to
 * `later`, which must be empty. A move changes more than `least_size` pixels.
 */
void clip_keep_first_move(struct arena *arena, struct clip *clip, int least_size,
			  struct windows *later);

/* Whether the last of these frames undoes what had changed from the first to the middle one. */
bool clip_returns(const struct clip *clip, size_t first, size_t middle, size_t last);

/* patch.c: finds where in the picture the move is, and picks frames from the middle of it. */

/*
 * Crops the frames to the patch that changes most, with a margin, and freezes any other patch that
 * is left in them, such as a spinner. Returns the patch's place in the video's pixels, which has no
 * width if nothing changes.
 */
struct region clip_keep_main_patch(struct clip *clip);

enum { MOST_MIDDLES = 5 };

/* The middles are the indexes of some frames from the middle of the move. */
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

/* An edge point is a pixel with its gradient, or with only the direction of that. */
struct edge_point {
	struct vec2 place, direction;
};

struct edge_points {
	struct edge_point *items;
	size_t count;
};

/* Picks about `most` of a field's vectors that are not 0, spread evenly. */
struct edge_points field_pick_points(struct arena *arena, struct field field, size_t most);

/*
 * These are the edges of the first and last frames, by end and by level. Level 0 is full size, and
 * each further level is half as large.
 */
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
	struct vec2 from, to;
	float scale;
	float cosine; /* the mean cosine between the edges that this lays on each other */
};

/* Finds two placements, one for each end. */
void match_middle(const struct end_edges *ends, struct image middle, struct placement *placements);

/* object.c: finds the object that moves, as its edges and the trajectory that it follows. */

/*
 * One number, the value, says where the object is on its trajectory. A place p of the reference
 * frame is then at p + value * (direction + growth * (p - centre)).
 */
struct trajectory {
	struct vec2 centre, direction;
	float growth; /* 0 for a slide, whose value is then in pixels */
};

struct object {
	struct end_edges ends;
	int reference; /* the end that shows it best: 0 for the first frame, 1 for the last */
	struct trajectory trajectory;
	float side;		   /* the sign of the values that the middle frames have */
	struct edge_points points; /* places on its edges, with directions */
	struct edge_points slopes; /* places on its edges and beside them, with whole gradients */
};

static inline struct vec2 trajectory_move(const struct trajectory *trajectory, struct vec2 place,
					  float value)
{
	return (struct vec2){
		place.x + value * (trajectory->direction.x +
				   trajectory->growth * (place.x - trajectory->centre.x)),
		place.y + value * (trajectory->direction.y +
				   trajectory->growth * (place.y - trajectory->centre.y))
	};
}

/* Returns NULL if the object is found, and otherwise why the motion is not a slide or a scale. */
const char *object_find(struct arena *arena, const struct clip *clip, struct object *object);

/* tracker.c: finds the object in each frame. Each is searched afresh, so errors do not add up. */

struct sighting {
	double value;	 /* its place on the trajectory, or NAN if it cannot be seen */
	double contrast; /* as a fraction of its contrast in the reference */
};

/* Fills a sighting for each frame. Returns whether both ends of the clip show the object. */
bool object_track(const struct clip *clip, const struct object *object, struct sighting *sightings);

/* hidden_end.c: estimates where the object is at an end of the clip that does not show it. */

/* Gives a value to the idle frames of that end, and to frames in which the object is tiny. */
enum hidden_end hidden_end_fill(const struct clip *clip, const struct object *object,
				struct sighting *sightings);

/* clocks.c: turns the times at which frames were saved into those at which they were drawn. */

/*
 * Takes a sample for each frame, which is NAN where the object is unseen. Sets the observation's
 * clocks and steps from those that are seen. A step that is under `still` is no motion.
 */
void clocks_settle(struct arena *arena, struct points samples, double still,
		   struct observation *observation);

#endif
