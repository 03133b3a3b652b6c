#include "track/track.h"

#include <float.h>

#include "base/number.h"

/* A key is marked in a picture if a piece begins this near it, as a share of the pass. */
#define KEY_SLACK 1e-9

const char *const loop_names[] = { "once", "loop", "pingpong", NULL };
const char loop_letters[] = "OLP";

struct track track_from_curve(struct arena *arena, const struct curve *curve, double length)
{
	struct plain {
		struct channel channel;
		struct key keys[2];
	} *plain = ARENA_NEW(arena, struct plain, 1);

	plain->keys[0] = (struct key){ 0, curve->first, curve };
	plain->keys[1] = (struct key){ 1, curve->last };
	plain->channel = channel_new(plain->keys, 2);
	plain->channel.range = plain->channel.key_range = (struct bracket){ 0, 1 };
	return (struct track){ &plain->channel, { VALUE_NUMBER, 1 }, .span = 1, .length = length };
}

struct track track_component(const struct track *track, int component)
{
	struct track scalar = *track;

	scalar.channels += component;
	scalar.type = (struct value_type){ VALUE_NUMBER, 1 };
	return scalar;
}

struct track track_derivative(struct arena *arena, const struct track *track)
{
	struct track rate = *track;

	rate.order++;
	rate.derivatives = track->derivatives ? track->derivatives : derivatives_new(arena);
	return rate;
}

struct track track_one_pass(const struct track *track, double length)
{
	struct track pass = *track;

	pass.length = length;
	pass.loop = LOOP_ONCE;
	pass.delay = 0;
	return pass;
}

/* What the clock makes of a time: a place in the channels, and how that lies in seconds. */
struct reading {
	struct probe probe;
	double origin, width; /* of the pass, per unit of the channels' time */
	struct window still;  /* if the width is 0: the time for which the clock stands there */
};

static struct reading read_clock(const struct track *track, struct probe probe)
{
	double origin = track->delay, length = track->length;

	if ((track->loop == LOOP_ONCE || origin > 0) && !probe_has_reached(probe, origin))
		return (struct reading){ probe_at(0), .still = { -DBL_MAX, origin } };
	if (track->loop == LOOP_ONCE && probe_has_reached(probe, origin + length))
		return (struct reading){ probe_at(track->span),
					 .still = { origin + length, DBL_MAX } };
	if (track->loop != LOOP_ONCE) {
		double pass = rint((probe.t - origin) / length);

		if (!probe_has_reached(probe, origin + pass * length))
			pass--;

		bool backwards = track->loop == LOOP_PINGPONG && pass != 2 * floor(pass / 2);

		origin += (pass + backwards) * length;
		length = backwards ? -length : length;
	}
	probe = probe_enter(probe, origin, length / track->span);
	probe.t = number_clamp(probe.t, 0, track->span);
	return (struct reading){ probe, origin, length / track->span };
}

/* Moves a channel's piece into seconds. */
static void place(const struct track *track, const struct reading *reading, struct piece *piece)
{
	if (reading->width == 0) {
		*piece = piece_constant(reading->still.start, reading->still.end,
					piece_value(piece, reading->probe.t));
		return;
	}
	if (piece->from < 0 || piece->to > track->span)
		piece_clip(piece, 0, track->span,
			   piece_is_constant(piece) ? 0 : 2 * DBL_EPSILON * track->span);
	piece_place(piece, reading->origin, reading->width);
}

static void find_value(const struct track *track, int component, struct probe probe,
		       struct piece *piece)
{
	struct reading reading = read_clock(track, probe);

	channel_find(&track->channels[component], reading.probe, piece);
	place(track, &reading, piece);
}

static void find_rate(const struct track *track, int component, struct probe probe,
		      struct piece *piece)
{
	bool is_last_instant =
		track->loop == LOOP_ONCE && probe_is_on(probe, track->delay + track->length);

	if (probe.side == SIDE_AT)
		probe.side = is_last_instant ? SIDE_BEFORE : SIDE_AFTER;
	find_value(track, component, probe, piece);
	/* A rate may be infinite at an edge, and only large a rounding error away from it. */
	if (probe.side == SIDE_AFTER && probe_is_on(probe, piece->from))
		piece->from = probe.t;
	if (probe.side == SIDE_BEFORE && probe_is_on(probe, piece->to))
		piece->to = probe.t;
	for (int i = 0; i < track->order; i++)
		piece_differentiate(piece, track->derivatives);
}

void track_find(const struct track *track, int component, struct probe probe, struct piece *piece)
{
	if (track->order)
		find_rate(track, component, probe, piece);
	else
		find_value(track, component, probe, piece);
}

void track_probe(const struct track *track, struct probe probe, double *components)
{
	for (int i = 0; i < track->type.width; i++) {
		struct piece piece;

		track_find(track, i, probe, &piece);
		components[i] = piece_probe(&piece, probe);
	}
}

void track_find_blend(const struct track *track, struct probe probe, struct blend *blend)
{
	struct reading reading = read_clock(track, probe);

	channel_find_blend(track->channels, reading.probe, blend);
	place(track, &reading, &blend->piece);
}

double track_at(const struct track *track, int component, double t)
{
	struct piece piece;

	track_find(track, component, probe_at(t), &piece);
	return piece_value(&piece, t);
}

void track_key_value(const struct track *track, size_t key, double *components)
{
	for (int i = 0; i < track->type.width; i++)
		components[i] = channel_key(&track->channels[i], key).value;
}

bool track_is_at_key(const struct track *track, double t)
{

	struct reading reading = read_clock(track, probe_at(t));
	struct probe probe = { reading.probe.t, KEY_SLACK * track->span };
	size_t reached = track->keyframes ? channel_search(track->channels, probe) : 0;
	bool has_just_stopped = fabs(t - reading.still.start) <= KEY_SLACK * track->length;

	return reached && probe_is_on(probe, channel_key(track->channels, reached - 1).time) &&
	       (reading.width != 0 || has_just_stopped);
}

double track_cycle(const struct track *track)
{
	return track->length * (track->loop == LOOP_PINGPONG ? 2 : 1);
}

double track_spread(const struct track *track)
{
	double spread = 0;

	for (int i = 0; i < track->type.width; i++)
		spread = fmax(spread, track->channels[i].range.high - track->channels[i].range.low);
	return spread > 0 ? spread : 1;
}

struct complexity track_complexity(const struct track *track, struct window window)
{
	const struct channel *channel = track->channels;
	bool once = track->loop == LOOP_ONCE;
	double start = once || track->delay > 0 ? fmax(window.start, track->delay) : window.start;
	double end = once ? fmin(window.end, track->delay + track->length) : window.end;
	double passes = track->length > 0 ? fmax(0, end - start) / track->length : 0;

	return (struct complexity){ passes * channel->breaks + fmax(0, passes - 1),
				    passes * channel->waves };
}
