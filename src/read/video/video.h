/*
 * Turns a recording into measurements of the first move in it, and the reasons to doubt them.
 */
#ifndef READ_VIDEO_VIDEO_H
#define READ_VIDEO_VIDEO_H

#include "base/error.h"
#include "track/track.h"

/* A rectangle, in pixels. */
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

struct observation {
	enum change change;
	struct region place; /* where the change is, in the video's own pixels */
	/* The samples by each likely clock, since a display and a recorder do not tick together. */
	struct points clocks[MOST_CLOCKS];
	int clock_count;
	double least_error;	/* no sample is more accurate than this, in its own units */
	size_t steps;		/* how many samples differ from the one before */
	double drawn_rate;	/* new pictures a second, if most are recorded repeatedly; or 0 */
	bool has_guessed_end;	/* one end of the move is in no frame */
	bool is_leaving;	/* that end is the last */
	bool is_seen_at_border; /* it is a drawer, and was seen near that end */
	struct windows later_moves; /* the moves after the first, which were not measured */

	struct strings doubts;	 /* sentences, each with what would help */
	bool is_unreliable;	 /* one of the doubts is grave */
	bool is_slowly_recorded; /* the recorder was slower than the display */
	bool is_dithered;
};

enum doubt { DOUBT_MILD, DOUBT_GRAVE };

void observation_doubt(struct arena *arena, struct observation *observation, enum doubt doubt,
		       const char *sentence);

/* Says how to make a better recording than this one, or returns NULL if nothing applies. */
const char *observation_advice(const struct observation *observation);

/* Judges by the first bytes. Only a regular file can be a video. */
bool file_is_video(const char *path);

/* Fails with status 1 if nothing moves, or the change is none of the three. */
bool video_observe(struct context *context, const struct video_request *request,
		   struct observation *observation);

/* Fails with status 1: the change is none of the three, for this reason. */
bool video_refuse_change(struct context *context, const struct observation *observation,
			 const char *reason);

#endif
