#include "track/channel.h"

#include <float.h>

struct channel channel_new(struct key *keys, size_t count)
{
	struct channel channel = { keys, count, .range = { keys->value, keys->value } };

	for (size_t i = 0; i < count; i++) {
		bracket_include(&channel.range, keys[i].value);
		if (i + 1 < count && keys[i + 1].time > keys[i].time) {
			channel.breaks += (keys[i].time > 0) + keys[i].curve->breaks;
			channel.waves += keys[i].curve->waves;
		}
	}
	channel.key_range = channel.range;
	return channel;
}

void channel_find_blend(const struct channel *channel, struct probe probe, struct blend *blend)
{
	size_t reached =
		probe_search(probe, &channel->keys->time, channel->count, sizeof *channel->keys);
	const struct key *key = &channel->keys[reached ? reached - 1 : 0];

	blend->from = blend->to = (size_t)(key - channel->keys);
	if (reached == 0) {
		blend->piece = piece_constant(-DBL_MAX, key->time, 0);
	} else if (reached == channel->count) {
		blend->piece = piece_constant(key->time, DBL_MAX, 0);
	} else if (probe.side == SIDE_AT && probe_is_on(probe, key->time)) {
		blend->piece = piece_constant(key->time, key->time, 0);
	} else {
		double width = key[1].time - key->time;

		blend->to++;
		curve_find(key->curve, probe_enter(probe, key->time, width), &blend->piece);
		piece_place(&blend->piece, key->time, width);
	}
}

void channel_find(const struct channel *channel, struct probe probe, struct piece *piece)
{
	struct blend blend;

	channel_find_blend(channel, probe, &blend);
	*piece = blend.piece;
	if (blend.from == blend.to || channel->keys[blend.from].is_eased)
		piece_scale(piece, channel->keys[blend.from].value, channel->keys[blend.to].value);
}
