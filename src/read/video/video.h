/*
 * Turns a recording into measurements of the first move in it, and the reasons to doubt them.
 */
#ifndef READ_VIDEO_VIDEO_H
#define READ_VIDEO_VIDEO_H

#include "base/error.h"
#include "track/track.h"

/* A region is a rectangle, in pixels. */
struct region {
	int x, y, width, height;
};

struct video_request {
	const char *path;
	struct region region; /* it has no width if the whole picture is wanted */
	struct window window; /* its end may be infinity */
};

enum change { CHANGE_SLIDE, CHANGE_SCALE, CHANGE_FADE };

extern const char *const change_names[];

enum { MOST_CLOCKS = 3 };

struct windows {
	struct window *items;
	size_t count;
};

/* This says what is known of an end of the move that no frame shows. Later ones are less known. */
enum hidden_end {
	END_NOT_HIDDEN,
	END_AT_A_POINT, /* the object grows from nothing, or shrinks to nothing */
	/* A drawer spans the picture, and is taken to rest just outside the border. */
	END_DRAWER_WITH_SHADOW, /* the shadow that it casts into the picture proves that */
	END_DRAWER_SEEN_NEAR,	/* it is seen near the border */
	END_DRAWER_SEEN_FAR,	/* it is seen only well inside the picture */
	END_FADED,		/* the object fades as it moves */
	END_OUTSIDE,		/* it rests outside the picture, at an unknown distance */
};

static inline bool end_is_estimated(enum hidden_end end)
{
	return end > END_AT_A_POINT;
}

/* An observation is what was measured in a recording. */
struct observation {
	enum change change;
	struct region place; /* where the change is, in the video's own pixels */
	/*
	 * A display and a recorder do not tick together, so the times at which the frames were
	 * drawn are uncertain. Each clock is the same samples, with one likely set of times.
	 */
	struct points clocks[MOST_CLOCKS];
	int clock_count;
	double least_error; /* no sample is more accurate than this, in its own units */
	size_t steps;	    /* how many samples differ from the one before */
	double drawn_rate;  /* new pictures a second, if frames repeat them; otherwise 0 */
	enum hidden_end hidden_end;
	bool is_leaving;	    /* the hidden end is the last one */
	struct windows later_moves; /* the moves after the first, which were not measured */

	struct strings doubts;	 /* sentences that say why the answer is not sure */
	bool is_unreliable;	 /* one of the doubts is grave */
	bool is_slowly_recorded; /* the recorder was slower than the display */
	bool is_dithered;
};

/* A mild doubt makes the answer only likely, and a grave one makes it unreliable. */
struct doubt {
	enum { DOUBT_MILD, DOUBT_GRAVE } weight;
	const char *sentence; /* NULL if there is no doubt */
};

void observation_doubt(struct arena *arena, struct observation *observation, struct doubt doubt);

/* Says how to make a better recording than this one, or returns NULL if nothing applies. */
const char *observation_advice(const struct observation *observation);

/* Whether a file's first bytes are those of a video. Only a regular file can be one. */
bool file_is_video(const char *path);

/* Fails with status 1 if nothing moves, or if the motion is not a slide, a scale or a fade. */
bool video_observe(struct context *context, const struct video_request *request,
		   struct observation *observation);

/* Fails with status 1, and gives the reason why the motion cannot be measured. */
bool video_refuse_change(struct context *context, const struct observation *observation,
			 const char *reason);

#endif
