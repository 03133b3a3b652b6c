/* One number over time: keys, and from each a curve that leads to the next. */
#ifndef TRACK_CHANNEL_H
#define TRACK_CHANNEL_H

#include "base/solve.h"
#include "curve/curve.h"

struct key {
	double time, value;
	const struct curve *curve; /* over progress 0..1 to the next key */
	bool is_eased; /* the curve says how far the value has gone; otherwise it is the value */
};

struct keyframe;

struct channel {
	/* There is at least one key, in order of time. Of keys at one time, the last holds. */
	const struct key *keys;
	/*
	 * If every interpolation is an ease, these replace `keys`, which saves copying a large
	 * table.
	 */
	const struct keyframe *keyframes;
	int component;
	size_t count;
	struct bracket key_range; /* what --clamp keeps it within */
	/* This is the key range, widened by splines and paths. An ease may overshoot it. */
	struct bracket range;

	double breaks, waves; /* as for a curve */
};

/* These keep the keys, and work out the rest from them. The caller may need to widen `range`. */
struct channel channel_new(const struct key *keys, size_t count);
struct channel channel_of_eases(const struct keyframe *keyframes, size_t count, int component);

struct key channel_key(const struct channel *channel, size_t index);

/* How many of its keys a probe has reached. */
size_t channel_search(const struct channel *channel, struct probe probe);

/* A piece of a key's curve, which says how far the value has gone from one key to another. */
struct blend {
	struct piece piece;
	size_t from, to;
};

/* Outside the keys, the nearest one's value holds. */
void channel_find(const struct channel *channel, struct probe probe, struct piece *piece);

/* Finds the piece before the keys' values are applied. All the keys must be eased. */
void channel_find_blend(const struct channel *channel, struct probe probe, struct blend *blend);

/* spline.c: slopes that carry a curve smoothly through a run of keys. */

enum spline_rule {
	SPLINE_AUTO,	/* Blender's default keys: continuous acceleration, but no overshoot */
	SPLINE_NATURAL, /* continuous acceleration, and none at the ends */
	SPLINE_PCHIP,	/* Fritsch and Butland's monotone cubic, as in scipy */
};

/* Two or more keys whose times rise. If it is periodic, the last key is the first again. */
struct run {
	const struct key *keys;
	size_t count;
	enum spline_rule rule;
	bool is_periodic;
};

/* Fills in the slope at each key. */
void spline_solve(struct run run, double *slopes);

#endif
