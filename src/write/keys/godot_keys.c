/* Godot's value tracks have no tangents. This finds keys that are joined by its ease(t, c). */
#include <string.h>

#include "base/limits.h"
#include "base/number.h"
#include "track/interpolation.h"
#include "write/keys/fitted.h"

enum { SAMPLES = 32, TRANSITION_DIGITS = 5 };

/* Godot takes times that differ by under 1e-5 of their size, or of a second, as equal. */
#define SHORTEST_SEGMENT 4e-5

struct segment {
	struct track pass;
	const double *bounds;
	enum easing_freedom freedom;
	struct godot_key start, end;
	struct gap gaps[4];
};

static struct godot_key key_at(const struct track *pass, double time, enum side side)
{
	struct godot_key key = { time };

	track_probe(pass, (struct probe){ time, TIME_SLACK * time, side }, key.value);
	return key;
}

static bool is_within_bounds(struct segment *segment, double transition)
{
	struct arena scratch = { 0 };
	const struct godot_key *start = &segment->start, *end = &segment->end;
	const struct interpolation *join =
		segment->freedom == EASING_BY_SLERP ?
			interpolation_slerp(&scratch, start->value, end->value) :
			interpolation_of_transition(&scratch, transition);
	bool fits = true;

	segment->start.transition = transition;
	for (int n = 0; fits && n < SAMPLES; n++) {
		/* The samples crowd towards the ends, where a power changes fastest. */
		double u = pow(sin((n + 0.5) / SAMPLES * M_PI / 2), 2);
		struct godot_key wanted =
			key_at(&segment->pass, value_between(start->time, end->time, u), SIDE_AT);

		for (int i = 0; i < segment->pass.type.width; i++) {
			double played = join->kind == INTERPOLATION_EASE ?
						value_between(start->value[i], end->value[i],
							      curve_at(join->ease, u)) :
						curve_at(join->components[i].shape.curve, u);
			double error = fabs(played - wanted.value[i]);

			if (n == 0 || error > segment->gaps[i].max)
				segment->gaps[i] =
					(struct gap){ .max = error,
						      .t = wanted.time / segment->pass.length };
			fits = fits && error <= segment->bounds[i];
		}
	}
	arena_clear(&scratch);
	return fits;
}

/* Returns how far the component that moves most has gone, at a fraction of the segment's time. */
static double progress_at(const struct segment *segment, double u)
{
	const double *from = segment->start.value, *to = segment->end.value;
	int most = 0;

	for (int i = 1; i < segment->pass.type.width; i++)
		most = fabs(to[i] - from[i]) > fabs(to[most] - from[most]) ? i : most;
	return (track_at(&segment->pass, most,
			 value_between(segment->start.time, segment->end.time, u)) -
		from[most]) /
	       (to[most] - from[most]);
}

/*
 * Whether no transition reaches this time. It tries a line, then an in or an out, then an in-out.
 */
static bool is_too_far(void *state, double time)
{
	struct segment *segment = state;

	segment->end = key_at(&segment->pass, time, SIDE_BEFORE);

	double half = progress_at(segment, 0.5), quarter = progress_at(segment, 0.25);
	double powers[] = { half < 0.5 ? -log2(half) : -1 / log2(1 - half), log2(2 * quarter) };

	if (is_within_bounds(segment, 1))
		return false;
	for (size_t i = 0; segment->freedom == EASING_BY_TRANSITION && i < COUNT_OF(powers); i++)
		if (isnormal(powers[i]) &&
		    is_within_bounds(segment, number_round(powers[i], TRANSITION_DIGITS)))
			return false;
	return true;
}

/* A quaternion and its negative are the same rotation. */
static bool is_same_value(const struct segment *segment, const double *a, const double *b)
{
	bool is_same = true, is_negative = segment->freedom == EASING_BY_SLERP;

	for (int i = 0; i < segment->pass.type.width; i++) {
		is_same = is_same && fabs(a[i] - b[i]) <= 0.01 * segment->bounds[i];
		is_negative = is_negative && fabs(a[i] + b[i]) <= segment->bounds[i];
	}
	return is_same || is_negative;
}

/* If the value jumps at the new key, the last key holds, or another is put just before the jump. */
static void add_key(struct arena *arena, const struct segment *segment, struct godot_key arrival,
		    struct godot_key key, struct eased_keys *keys)
{
	struct godot_key *last = keys->count ? &keys->items[keys->count - 1] : NULL;

	if (last && !is_same_value(segment, arrival.value, key.value)) {
		arrival.time = fmax(key.time - SHORTEST_SEGMENT * fmax(key.time, 1),
				    (last->time + key.time) / 2);
		if (is_same_value(segment, arrival.value, last->value))
			last->transition = 0;
		else
			ARENA_APPEND(arena, keys, arrival);
	}
	ARENA_APPEND(arena, keys, key);
}

bool eased_keys_find(struct context *context, const struct track *track, const double *bounds,
		     enum easing_freedom freedom, struct eased_keys *keys)
{
	double length = track->length > 0 ? track->length : 1, stretch = length / track->span;
	struct segment segment = { track_one_pass(track, length), bounds, freedom };
	size_t next = 0;

	*keys = (struct eased_keys){ 0 };
	while (segment.end.time < track->length) {
		struct godot_key arrival = segment.end;
		double time = segment.end.time, end = time;

		for (; end <= time * (1 + TIME_SLACK) && end < length; next++)
			end = next < track->channels->count ?
				      stretch * channel_key(track->channels, next).time :
				      length;
		next--;
		end = end < length * (1 - TIME_SLACK) ? end : length;
		segment.start = key_at(&segment.pass, time, SIDE_AFTER);
		if (is_too_far(&segment, end)) {
			double shortest = SHORTEST_SEGMENT * fmax(time, 1);

			end = bisect(is_too_far, &segment,
				     (struct bracket){ fmin(time + shortest, end), end }, shortest)
				      .low;
			/*
			 * A part that is too steep even for the shortest segment counts as a jump.
			 */
			if (is_too_far(&segment,
				       number_simplest(value_between(time, end, 0.98), end)) &&
			    is_too_far(&segment, end))
				memset(segment.gaps, 0, sizeof segment.gaps);
		}
		for (int i = 0; i < track->type.width; i++)
			keys->gaps[i] = segment.gaps[i].max > keys->gaps[i].max ? segment.gaps[i] :
										  keys->gaps[i];
		add_key(context->arena, &segment, arrival, segment.start, keys);
		if (keys->count > LIMIT_KEYS)
			return error_usage(context, "it would be over the limit of %d keys",
					   LIMIT_KEYS);
	}

	struct godot_key last = key_at(&segment.pass, length, SIDE_AT);

	last.time = track->length;
	last.transition = 1;
	/* The last value holds anyway, so a key at the end is needed only if it differs. */
	if (!keys->count || !is_same_value(&segment, last.value, segment.start.value) ||
	    !is_same_value(&segment, last.value, segment.end.value))
		add_key(context->arena, &segment, segment.end, last, keys);
	return true;
}
