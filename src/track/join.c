#include "track/join.h"

#include <stdlib.h>

#include "base/number.h"
#include "track/slice.h"

struct times {
	double *items;
	size_t count;
};

/* Of all their keys and ends, in seconds, once each. */
static struct times gather_times(struct arena *arena, const struct track *const *tracks,
				 size_t count)
{
	struct times times = { 0 };
	size_t kept = 1;

	ARENA_APPEND(arena, &times, 0);
	for (size_t i = 0; i < count; i++) {
		const struct track *track = tracks[i];

		ARENA_APPEND(arena, &times, track->length);
		for (size_t j = 0; j < track->channels->count; j++)
			ARENA_APPEND(
				arena, &times,
				number_clamp(channel_key(track->channels, j).time / track->span, 0,
					     1) *
					track->length);
	}
	qsort(times.items, times.count, sizeof *times.items, number_compare);
	for (size_t i = 1; i < times.count; i++)
		if (times.items[i] > times.items[kept - 1] * (1 + TIME_SLACK))
			times.items[kept++] = times.items[i];
	times.count = kept;
	return times;
}

static double value_at(const struct channel *channel, struct probe probe)
{
	struct piece piece;

	channel_find(channel, probe, &piece);
	return piece_probe(&piece, probe);
}

/* Two keys: a key's own two if they are all its way, and otherwise those of a slice. */
static void cut_segment(struct arena *arena, const struct channel *channel, struct window window,
			struct key *keys)
{
	struct probe start = probe_at(window.start), end = probe_at(window.end);
	struct blend blend;

	keys[0].value = value_at(channel, start);
	start.side = SIDE_AFTER;
	end.side = SIDE_BEFORE;
	keys[1].value = window.end > window.start ? value_at(channel, end) : keys[0].value;
	channel_find_blend(channel, start, &blend);

	struct key own[] = { channel_key(channel, blend.from), channel_key(channel, blend.to) };

	if (blend.from == blend.to || window.end == window.start) {
		keys[0].curve = curve_constant(arena, keys[0].value);
	} else if (probe_is_on(start, own->time) && probe_is_on(end, own[1].time)) {
		keys[0] = (struct key){ keys[0].time, own->value, own->curve, own->is_eased };
		keys[1].value = own[1].value;
	} else {
		keys[0].curve =
			curve_from_slice(arena, (struct slice){ channel, window, keys[0].value,
								keys[1].value, 0, 1 });
	}
}

static struct channel cut_channel(struct arena *arena, const struct track *track,
				  const struct channel *channel, struct times times)
{
	struct key *keys = ARENA_NEW(arena, struct key, 2 * times.count), *key = keys;
	double pace = track->length > 0 ? track->span / track->length : INFINITY;

	for (size_t i = 0; i + 1 < times.count; i++, key += 2) {
		key[0].time = times.items[i];
		key[1].time = times.items[i + 1];
		cut_segment(arena, channel,
			    (struct window){ fmin(key[0].time * pace, track->span),
					     fmin(key[1].time * pace, track->span) },
			    key);
	}
	*key++ = (struct key){ times.items[times.count - 1],
			       value_at(channel, probe_at(track->span)) };

	struct channel cut = channel_new(keys, (size_t)(key - keys));

	cut.range = channel->range;
	return cut;
}

struct track track_join(struct arena *arena, const struct track *const *tracks, size_t count)
{
	struct channel *channels = ARENA_NEW(arena, struct channel, MOST_COMPONENTS);
	struct times times = gather_times(arena, tracks, count);
	double length = times.items[times.count - 1];
	struct track joined = {
		channels,	  { VALUE_VECTOR },	     .span = length > 0 ? length : 1,
		.length = length, .delay = tracks[0]->delay, .loop = tracks[0]->loop
	};

	for (size_t i = 0; i < count; i++)
		for (int j = 0; j < tracks[i]->type.width; j++)
			channels[joined.type.width++] =
				cut_channel(arena, tracks[i], &tracks[i]->channels[j], times);
	return joined;
}
