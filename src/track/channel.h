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
	/* At least one. Times never fall, and of keys at one time the last holds. */
	const struct key *keys;
	/* Where every way is an ease, these serve in their place: a table may have a million. */
	const struct keyframe *keyframes;
	int component;
	size_t count;
	struct bracket key_range; /* what --clamp keeps it within */
	/* That, widened by where splines and paths lead. An ease may overshoot it. */
	struct bracket range;

	double breaks, waves; /* as for a curve */
};

/* Takes the keys, and sets the rest from them; `range` may need widening. */
struct channel channel_new(const struct key *keys, size_t count);
struct channel channel_of_eases(const struct keyframe *keyframes, size_t count, int component);

struct key channel_key(const struct channel *channel, size_t index);

/* How many of its keys a probe has reached. */
size_t channel_search(const struct channel *channel, struct probe probe);

/* A piece of a key's curve. The value is that far from one key's to another's. */
struct blend {
	struct piece piece;
	size_t from, to;
};

/* Outside the keys, the nearest one's value holds. */
void channel_find(const struct channel *channel, struct probe probe, struct piece *piece);

/* The same before the keys' values are put in, for a channel whose keys are all eased. */
void channel_find_blend(const struct channel *channel, struct probe probe, struct blend *blend);

#endif
