/* Finds the edges that only a middle frame has in one of the end frames, moved and scaled. */
#ifndef READ_VIDEO_MATCH_H
#define READ_VIDEO_MATCH_H

#include "read/video/image.h"

enum { MOST_LEVELS = 4 };

/* A place on an edge. */
struct spot {
	struct arrow place, direction;
};

struct spots {
	struct spot *items;
	size_t count;
};

/* At most so many of a field's arrows that are not 0, spread evenly. */
struct spots field_pick_spots(struct arena *arena, struct field field, size_t most);

/* The directions of the two end frames' edges, at full size and then halved again and again. */
struct end_edges {
	struct field all[2][MOST_LEVELS];
	struct field own[2][MOST_LEVELS]; /* less those that both ends have */
	int levels;
};

struct end_edges end_edges_find(struct arena *arena, struct image first, struct image last);

/* The clear edges of a frame of that level's size that neither end has in that place. */
struct field end_edges_subtract(struct arena *arena, const struct end_edges *ends,
				struct image frame, int level);

/* A place p of the middle frame is at `to` + `scale` * (p - `from`) in the end. */
struct placement {
	struct arrow from, to;
	float scale;
	float cosine; /* the mean, between the directions there */
};

/* Gives one for each end. */
void match_middle(const struct end_edges *ends, struct image middle, struct placement *placements);

#endif
