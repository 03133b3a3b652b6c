#include "track/channel.h"

#include <assert.h>
#include <float.h>

#include "track/keyframes.h"

struct key channel_key(const struct channel *channel, size_t index)
{
	if (channel->keys)
		return channel->keys[index];

	const struct keyframe *own = &channel->keyframes[index];

	return (struct key){ own->time, own->value[channel->component],
			     own->interpolation->kind == INTERPOLATION_EASE ?
				     own->interpolation->ease :
				     NULL,
			     true };
}

/* Fills in the ranges, and the counts of breaks and waves, from the keys. */
static struct channel measure(struct channel channel)
{
	struct key key = channel_key(&channel, 0);

	channel.range = (struct bracket){ key.value, key.value };
	for (size_t i = 1; i < channel.count; i++) {
		struct key next = channel_key(&channel, i);

		bracket_include(&channel.range, next.value);
		if (next.time > key.time) {
			assert(key.curve); /* only the last key may have no curve */
			channel.breaks += (key.time > 0) + key.curve->breaks;
			channel.waves += key.curve->waves;
		}
		key = next;
	}
	channel.key_range = channel.range;
	return channel;
}

struct channel channel_new(const struct key *keys, size_t count)
{
	return measure((struct channel){ keys, .count = count });
}

struct channel channel_of_eases(const struct keyframe *keyframes, size_t count, int component)
{
	return measure((struct channel){ NULL, keyframes, component, count });
}

size_t channel_search(const struct channel *channel, struct probe probe)
{
	return channel->keys ? probe_search(probe, &channel->keys->time, channel->count,
					    sizeof *channel->keys) :
			       probe_search(probe, &channel->keyframes->time, channel->count,
					    sizeof *channel->keyframes);
}

void channel_find_blend(const struct channel *channel, struct probe probe, struct blend *blend)
{
	size_t reached = channel_search(channel, probe);

	blend->from = blend->to = reached ? reached - 1 : 0;

	struct key key = channel_key(channel, blend->from);

	if (reached == 0) {
		blend->piece = piece_constant(-DBL_MAX, key.time, 0);
	} else if (reached == channel->count) {
		blend->piece = piece_constant(key.time, DBL_MAX, 0);
	} else if (probe.side == SIDE_AT && probe_is_on(probe, key.time)) {
		blend->piece = piece_constant(key.time, key.time, 0);
	} else {
		double width = channel_key(channel, ++blend->to).time - key.time;

		curve_find(key.curve, probe_enter(probe, key.time, width), &blend->piece);
		piece_place(&blend->piece, key.time, width);
	}
}

void channel_find(const struct channel *channel, struct probe probe, struct piece *piece)
{
	struct blend blend;

	channel_find_blend(channel, probe, &blend);
	*piece = blend.piece;

	struct key key = channel_key(channel, blend.from);

	if (blend.from == blend.to || key.is_eased)
		piece_scale(piece, key.value, channel_key(channel, blend.to).value);
}
