/* A channel is one number over time. It has keys, and a curve from each key to the next. */
#ifndef TRACK_CHANNEL_H
#define TRACK_CHANNEL_H

#include "base/solve.h"
#include "curve/curve.h"

struct key {
	double time, value;
	const struct curve *curve; /* leads to the next key, over progress 0..1 */
	/* If true, the curve gives the fraction of the change. If false, it gives the value. */
	bool is_eased;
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

	double breaks, waves; /* the totals of the keys' curves */
};

/* These make a channel without copying the keys. The caller may need to widen `range`. */
struct channel channel_new(const struct key *keys, size_t count);
struct channel channel_of_eases(const struct keyframe *keyframes, size_t count, int component);

struct key channel_key(const struct channel *channel, size_t index);

/* Returns how many of the channel's keys a probe has reached. */
size_t channel_search(const struct channel *channel, struct probe probe);

/* A blend is a piece of an easing, with the indexes of the two keys that it blends. */
struct blend {
	struct piece piece;
	size_t from, to;
};

/* Finds the piece at a probe. Outside the keys, the value of the nearest key holds. */
void channel_find(const struct channel *channel, struct probe probe, struct piece *piece);

/* Finds the piece before the keys' values are applied. All the keys must be eased. */
void channel_find_blend(const struct channel *channel, struct probe probe, struct blend *blend);

/* spline.c finds the slopes that carry a curve smoothly through a run of keys. */

enum spline_rule {
	SPLINE_AUTO,	/* Blender's default keys: continuous acceleration, but no overshoot */
	SPLINE_NATURAL, /* continuous acceleration, and none at the ends */
	SPLINE_PCHIP,	/* Fritsch and Butland's monotone cubic, as in scipy */
};

/* A run is two or more keys whose times rise. In a periodic run, the last repeats the first. */
struct run {
	const struct key *keys;
	size_t count;
	enum spline_rule rule;
	bool is_periodic;
};

/* Fills in the slope at each key. */
void spline_solve(struct run run, double *slopes);

#endif
