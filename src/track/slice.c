#include "track/slice.h"

struct sliced {
	struct curve curve;
	struct slice slice;
};

static void find_in_slice(const struct curve *curve, struct probe probe, struct piece *piece)
{
	const struct slice *slice = &((const struct sliced *)curve)->slice;
	double start = slice->window.start, end = slice->window.end, width = end - start;
	double rounding = KEY_TIME_SLACK * fmax(fabs(start), fabs(end));
	struct probe within = { value_between(start, end, probe.t), probe.slack * width + rounding,
				probe.side };

	channel_find(slice->channel, within, piece);
	piece_clip(piece, start, end, rounding);
	piece->from = (piece->from - start) / width;
	piece->to = (piece->to - start) / width;
	piece->origin = (piece->origin - start) / width;
	piece->width /= width;
	piece->base = (piece->base - slice->offset) * slice->gain;
	piece->gain *= slice->gain;
}

struct curve *curve_from_slice(struct arena *arena, struct slice slice)
{
	struct sliced *sliced = ARENA_NEW(arena, struct sliced, 1);
	struct blend blend;

	channel_find_blend(slice.channel, (struct probe){ slice.window.start, 0, SIDE_AFTER },
			   &blend);
	sliced->slice = slice;
	sliced->curve = (struct curve){
		find_in_slice,
		.first = (slice.first - slice.offset) * slice.gain,
		.last = (slice.last - slice.offset) * slice.gain,
	};
	if (blend.from != blend.to) {
		sliced->curve.breaks = channel_key(slice.channel, blend.from).curve->breaks;
		sliced->curve.waves = channel_key(slice.channel, blend.from).curve->waves;
	}
	return &sliced->curve;
}
