#include "track/track.h"

#include <float.h>

#include "base/number.h"

/* A key is marked in a picture if a piece begins this near it, as a fraction of the pass. */
#define KEY_SLACK 1e-9

const char *const loop_names[] = { "once", "loop", "pingpong", NULL };
const char loop_letters[] = "OLP";

struct track track_from_curve(struct arena *arena, const struct curve *curve, double length)
{
	struct key *keys = ARENA_NEW(arena, struct key, 2);

	keys[0] = (struct key){ 0, curve->first, curve };
	keys[1] = (struct key){ 1, curve->last };

	struct channel *channel = ARENA_KEEP(arena, struct channel, channel_new(keys, 2));

	channel->range = channel->key_range = (struct bracket){ 0, 1 };
	return (struct track){ channel, { VALUE_NUMBER, 1 }, .span = 1, .length = length };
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

	track_copy_clock(&pass, &(struct track){ .length = length });
	return pass;
}

void track_copy_clock(struct track *track, const struct track *model)
{
	track->length = model->length;
	track->delay = model->delay;
	track->passes = model->passes;
	track->loop = model->loop;
}

double track_passes(const struct track *track)
{
	return track->loop == LOOP_ONCE ? 1 : track->passes > 0 ? track->passes : INFINITY;
}

double track_cycle(const struct track *track)
{
	return track->length * (track->loop == LOOP_PINGPONG ? 2 : 1);
}

/* Returns the time at which the last pass ends, which is infinite for an endless loop. */
static double stop_time(const struct track *track)
{
	return track->delay + track_passes(track) * track->length;
}

double track_end(const struct track *track)
{
	return track_is_endless(track) ? fmax(track->delay, 0) + track_cycle(track) :
					 stop_time(track);
}

static bool runs_backwards(const struct track *track, double pass)
{
	return track->loop == LOOP_PINGPONG && pass != 2 * floor(pass / 2);
}

/* Returns the channels' times that a pass plays. Only the last can be cut short. */
static struct window played_part(const struct track *track, double pass)
{
	double left = track_passes(track) - pass, reach = (left < 1 ? left : 1) * track->span;

	return runs_backwards(track, pass) ? (struct window){ track->span - reach, track->span } :
					     (struct window){ 0, reach };
}

struct clock_reading track_read_clock(const struct track *track, struct probe probe)
{
	double origin = track->delay, length = track->length, stop = stop_time(track), pass = 0;
	bool is_endless = track_is_endless(track);

	/* Near time 0, a motion that began earlier has the rounding error of its delay. */
	probe.slack += origin < 0 ? KEY_TIME_SLACK * -origin : 0;
	/* Unless it waits, an endless loop also runs before it starts. */
	if ((!is_endless || origin > 0) && !probe_has_reached(probe, origin))
		return (struct clock_reading){ probe_at(0), .extent = { -DBL_MAX, origin } };
	if (!is_endless && probe_has_reached(probe, stop)) {
		double last = ceil(track_passes(track)) - 1;
		struct window part = played_part(track, last);

		return (struct clock_reading){ probe_at(runs_backwards(track, last) ? part.start :
										      part.end),
					       .extent = { stop, DBL_MAX } };
	}
	if (track->loop != LOOP_ONCE) {
		pass = rint((probe.t - origin) / length);
		if (!probe_has_reached(probe, origin + pass * length))
			pass--;

		bool backwards = runs_backwards(track, pass);

		origin += (pass + backwards) * length;
		length = backwards ? -length : length;
	}

	struct window part = played_part(track, pass);

	probe = probe_enter(probe, origin, length / track->span);
	probe.t = number_clamp(probe.t, part.start, part.end);
	return (struct clock_reading){ probe, origin, length / track->span, part };
}

/* Moves a channel's piece into seconds. */
static void place(const struct track *track, const struct clock_reading *reading,
		  struct piece *piece)
{
	struct window extent = reading->extent;

	if (reading->width == 0) {
		*piece = piece_constant(extent.start, extent.end,
					piece_value(piece, reading->probe.t));
		return;
	}
	if (piece->from < extent.start || piece->to > extent.end)
		piece_clip(piece, extent.start, extent.end,
			   piece_is_constant(piece) ? 0 : 2 * DBL_EPSILON * track->span);
	piece_place(piece, reading->origin, reading->width);
}

static void find_value(const struct track *track, int component, struct probe probe,
		       struct piece *piece)
{
	struct clock_reading reading = track_read_clock(track, probe);

	channel_find(&track->channels[component], reading.probe, piece);
	place(track, &reading, piece);
}

static void find_rate(const struct track *track, int component, struct probe probe,
		      struct piece *piece)
{
	bool is_last_instant = probe_is_on(probe, stop_time(track));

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
	struct clock_reading reading = track_read_clock(track, probe);

	channel_find_blend(track->channels, reading.probe, blend);
	place(track, &reading, &blend->piece);
}

double track_at(const struct track *track, int component, double t)
{
	struct piece piece;

	track_find(track, component, probe_at(t), &piece);
	return piece_value(&piece, t);
}

bool track_is_at_key(const struct track *track, double t)
{
	struct clock_reading reading = track_read_clock(track, probe_at(t));
	struct probe probe = { reading.probe.t, KEY_SLACK * track->span };
	size_t reached = track->keyframes ? channel_search(track->channels, probe) : 0;
	bool has_just_stopped = fabs(t - reading.extent.start) <= KEY_SLACK * track->length;

	return reached && probe_is_on(probe, channel_key(track->channels, reached - 1).time) &&
	       (reading.width != 0 || has_just_stopped);
}

bool track_jumps_between_passes(const struct track *track)
{
	struct track pass = track_one_pass(track, 1);

	if (track->loop != LOOP_REPEAT || track_passes(track) <= 1)
		return false;
	for (int i = 0; i < track->type.width; i++)
		if (track_at(&pass, i, 0) != track_at(&pass, i, 1))
			return true;
	return false;
}

void track_copy_key_ranges(struct arena *arena, struct track *track,
			   const struct track *const *sources, size_t count)
{
	struct channel *channels = ARENA_NEW(arena, struct channel, (size_t)track->type.width);

	for (size_t i = 0, done = 0; i < count; i++) {
		for (int j = 0; j < sources[i]->type.width; j++, done++) {
			channels[done] = track->channels[done];
			channels[done].key_range = sources[i]->channels[j].key_range;
		}
	}
	track->channels = channels;
}

double track_spread(const struct track *track)
{
	double spread = 0;

	for (int i = 0; i < track->type.width; i++)
		spread = fmax(spread, track->channels[i].range.high - track->channels[i].range.low);
	return spread > 0 ? spread : 1;
}

double track_noise(const struct track *track)
{
	double largest = 0;

	for (int i = 0; i < track->type.width; i++)
		largest = fmax(largest,
			       fmax(-track->channels[i].range.low, track->channels[i].range.high));
	return FLOAT_NOISE * largest;
}

bool track_is_still(const struct track *track)
{
	double noise = track_noise(track);

	for (int i = 0; i < track->type.width; i++)
		if (track->channels[i].range.high - track->channels[i].range.low > noise)
			return false;
	return true;
}

struct complexity track_complexity(const struct track *track, struct window window)
{
	const struct channel *channel = track->channels;
	bool runs_before = track_is_endless(track) && track->delay <= 0;
	double start = runs_before ? window.start : fmax(window.start, track->delay);
	double end = fmin(window.end, stop_time(track));
	double passes = track->length > 0 ? fmax(0, end - start) / track->length : 0;

	return (struct complexity){ passes * channel->breaks + fmax(0, passes - 1),
				    passes * channel->waves };
}
