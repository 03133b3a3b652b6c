#include "track/cut.h"

#include <float.h>

#include "base/limits.h"
#include "base/number.h"
#include "curve/combine.h"
#include "track/interpolation.h"
#include "track/slice.h"

/* Cutting walks through the window. This is one track's place: between two keys, or at rest. */
struct position {
	const struct track *track;
	struct clock_reading clock;
	size_t from, to; /* the keys on either side, which are the same if it is at rest */
	double end;	 /* the time at which the walk leaves them */
};

struct cutter {
	struct arena *arena;
	struct position positions[MOST_COMPONENTS];
	size_t count;
	struct window window;
	enum side heading; /* SIDE_AFTER if the walk goes forwards in time */
	struct keyframes keys;
	const struct interpolation *line;

	/* Many keys in a row have the same ease, so the last one that was mirrored is kept. */
	const struct interpolation *original, *mirrored;
};

/* A leg says how one component goes from a key of the result to the next. */
struct leg {
	const struct interpolation *interpolation;
	double last; /* the value that an ease needs the next key to have; otherwise NAN */
};

static double slack_at(const struct track *track, double t)
{
	return KEY_TIME_SLACK * (fabs(t) + fabs(track->delay));
}

static void locate(struct position *position, double t, enum side heading)
{
	const struct track *track = position->track;
	struct clock_reading clock =
		track_read_clock(track, (struct probe){ t, slack_at(track, t), heading });
	struct blend blend = { 0 };

	position->end = heading == SIDE_AFTER ? clock.extent.end : clock.extent.start;
	if (clock.width != 0) {
		clock.probe.slack += KEY_TIME_SLACK * clock.probe.t;
		channel_find_blend(track->channels, clock.probe, &blend);

		bool has_keys = blend.from != blend.to;
		double low =
			has_keys ? channel_key(track->channels, blend.from).time : blend.piece.from;
		double high =
			has_keys ? channel_key(track->channels, blend.to).time : blend.piece.to;

		position->end =
			clock.origin +
			clock.width * number_clamp(clock.probe.side == SIDE_AFTER ? high : low,
						   clock.extent.start, clock.extent.end);
	}
	position->clock = clock;
	position->from = blend.from;
	position->to = blend.to;
}

/* Returns the ease that retraces this one, from its second key to its first. */
static const struct interpolation *mirror_ease(struct cutter *cutter,
					       const struct interpolation *ease)
{
	if (ease->ease_kind == EASE_LINEAR || ease->ease_kind == EASE_SMOOTH ||
	    ease->ease_kind == EASE_TWIST)
		return ease;
	if (ease != cutter->original) {
		cutter->original = ease;
		cutter->mirrored =
			ARENA_KEEP(cutter->arena, struct interpolation,
				   { text_format(cutter->arena, "%s backwards", ease->text),
				     .ease = curve_flip(cutter->arena, ease->ease) });
	}
	return cutter->mirrored;
}

static struct leg leg_of_shape(struct arena *arena, const struct curve *curve)
{
	struct interpolation shape = interpolation_of_shape("part of a curve", curve);

	return (struct leg){ ARENA_KEEP(arena, struct interpolation, shape), NAN };
}

static double channel_at(const struct channel *channel, double time, enum side side)
{
	struct probe probe = { time, KEY_TIME_SLACK * time, side };
	struct piece piece;

	channel_find(channel, probe, &piece);
	return piece_probe(&piece, probe);
}

/* A leg that covers a whole segment keeps its ease, so that --mix can still blend colours. */
static struct leg find_leg(struct cutter *cutter, const struct position *position, int component,
			   struct window times, double first_value)
{
	const struct track *track = position->track;
	const struct channel *channel = &track->channels[component];
	const struct clock_reading *clock = &position->clock;

	if (position->from == position->to) {
		double value = channel_at(channel, clock->probe.t, clock->probe.side);

		return value == first_value ?
			       (struct leg){ cutter->line, value } :
			       leg_of_shape(cutter->arena, curve_constant(cutter->arena, value));
	}

	struct key keys[] = { channel_key(channel, position->from),
			      channel_key(channel, position->to) };
	bool is_backwards = clock->probe.side == SIDE_BEFORE;
	double ends[] = { clock->probe.t, (times.end - clock->origin) / clock->width };
	double slack = clock->probe.slack + slack_at(track, times.end) / fabs(clock->width);
	struct window part = { fmax(ends[is_backwards], keys[0].time),
			       fmin(ends[!is_backwards], keys[1].time) };
	bool is_whole = part.start - keys[0].time <= slack && keys[1].time - part.end <= slack;

	if (is_whole && keys->is_eased && keys[is_backwards].value == first_value) {
		const struct interpolation *ease =
			track->keyframes->items[position->from].interpolation;

		if (ease->kind == INTERPOLATION_BY_COMPONENT)
			ease = &ease->components[component];
		return (struct leg){ is_backwards ? mirror_ease(cutter, ease) : ease,
				     keys[!is_backwards].value };
	}

	const struct curve *curve =
		is_whole && !keys->is_eased ?
			keys->curve :
			curve_from_slice(
				cutter->arena,
				(struct slice){ channel, part,
						channel_at(channel, part.start, SIDE_AFTER),
						channel_at(channel, part.end, SIDE_BEFORE), 0, 1 });

	return leg_of_shape(cutter->arena,
			    is_backwards ? curve_reverse(cutter->arena, curve) : curve);
}

static double *values_at(const struct cutter *cutter, double t)
{
	double *values = ARENA_NEW(cutter->arena, double, (size_t)cutter->keys.type.width);

	for (size_t i = 0, done = 0; i < cutter->count; i++) {
		const struct track *track = cutter->positions[i].track;

		track_probe(track, (struct probe){ t, slack_at(track, t), SIDE_AT }, values + done);
		done += (size_t)track->type.width;
	}
	return values;
}

static void add_key(struct cutter *cutter, double t, const double *values,
		    const struct interpolation *interpolation)
{
	double time = fabs(t - cutter->window.start);
	double rounding = 2 * DBL_EPSILON * fmax(fabs(t), fabs(cutter->window.start));

	ARENA_APPEND(
		cutter->arena, &cutter->keys,
		((struct keyframe){ time ? number_simplest(time - rounding, time + rounding) : 0,
				    values, interpolation }));
}

static const struct interpolation *combine_legs(struct arena *arena, const struct leg *legs,
						int width)
{
	int alike = 1;

	while (alike < width && legs[alike].interpolation == legs->interpolation)
		alike++;
	if (alike == width)
		return legs->interpolation;

	struct interpolation *whole = interpolation_by_component(arena, NULL, width);

	for (int i = 0; i < width; i++)
		whole[1 + i] = *legs[i].interpolation;
	return whole;
}

/*
 * Adds the key that starts a stretch of time, and returns the values at its end. If the track jumps
 * there, and an ease must arrive at the values before the jump, it adds a key for those too.
 */
static const double *add_stretch(struct cutter *cutter, struct window times, const double *first)
{
	struct leg legs[MOST_COMPONENTS] = { { 0 } };
	const double *next = values_at(cutter, times.end);
	double *before_jump = NULL;
	int width = 0;

	for (size_t i = 0; i < cutter->count; i++)
		for (int j = 0; j < cutter->positions[i].track->type.width; j++, width++)
			legs[width] =
				find_leg(cutter, &cutter->positions[i], j, times, first[width]);
	add_key(cutter, times.start, first, combine_legs(cutter->arena, legs, width));
	for (int i = 0; i < width; i++) {
		if (isnan(legs[i].last) || legs[i].last == next[i])
			continue;
		if (!before_jump)
			before_jump = values_at(cutter, times.end);
		before_jump[i] = legs[i].last;
	}
	if (before_jump)
		add_key(cutter, times.end, before_jump, cutter->line);
	return next;
}

/* Returns the next time at which any track reaches a key, or else the end of the window. */
static double advance(struct cutter *cutter, double t)
{
	double next = cutter->window.end;

	for (size_t i = 0; i < cutter->count; i++) {
		struct position *position = &cutter->positions[i];

		locate(position, t, cutter->heading);
		if (cutter->heading * (next - position->end) > slack_at(position->track, next))
			next = position->end;
	}
	return next;
}

bool tracks_cut(struct context *context, const struct track *const *tracks, size_t count,
		struct window window, struct track *cut)
{
	struct cutter cutter = { context->arena,
				 .count = count,
				 .window = window,
				 .heading = window.end < window.start ? SIDE_BEFORE : SIDE_AFTER,
				 .keys = { .in_seconds = true },
				 .line = interpolation_linear(context->arena) };
	int width = 0;

	for (size_t i = 0; i < count; i++) {
		cutter.positions[i].track = tracks[i];
		width += tracks[i]->type.width;
	}
	cutter.keys.type = count > 1 ? value_type_of_width(width) : tracks[0]->type;

	const double *values = values_at(&cutter, window.start);
	struct window times = { window.start, window.start };

	while (times.end != window.end) {
		if (cutter.keys.count >= LIMIT_KEYS)
			return error_usage(context, "the result would be over the limit of %d keys",
					   LIMIT_KEYS);
		times = (struct window){ times.end, advance(&cutter, times.end) };
		values = add_stretch(&cutter, times, values);
	}
	add_key(&cutter, window.end, values, cutter.line);
	cutter.keys.length = cutter.keys.items[cutter.keys.count - 1].time;

	struct track result = track_from_keyframes(context->arena, &cutter.keys);

	track_copy_key_ranges(context->arena, &result, tracks, count);
	*cut = result;
	return true;
}

/* Cuts out one pass, forwards or backwards, and gives the result the track's own clock. */
static bool cut_pass(struct context *context, struct track *track, bool is_backwards)
{
	double length = track->length > 0 ? track->length : 1;
	struct track pass = track_one_pass(track, length);

	if (!track_cut(context, &pass,
		       is_backwards ? (struct window){ length, 0 } : (struct window){ 0, length }))
		return false;
	track_copy_clock(&pass, track);
	*track = pass;
	return true;
}

bool track_mirror_passes(struct context *context, struct track *track)
{
	return cut_pass(context, track, true);
}

bool track_drop_unplayed_keys(struct context *context, struct track *track)
{
	const struct channel *channel = track->channels;

	return (channel_key(channel, 0).time >= 0 &&
		channel_key(channel, channel->count - 1).time <= track->span) ||
	       cut_pass(context, track, false);
}
