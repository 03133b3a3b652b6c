/* Restores the frame times that a file has rounded, where that would make a jump a frame late. */
#include <float.h>

#include "base/number.h"
#include "track/edit.h"

/* A time with fewer decimal places than these was chosen or measured, and not rounded. */
enum { FEWEST_PLACES = 4, MOST_PLACES = 12 };

/* Each usual frame rate divides one of these, as 24, 25 and 60 divide 600. */
static const double rates[] = { 600, 720, 120000.0 / 1001 };

/* Says whether `stored` is a time in fewer decimal places or, in a file, as a 32-bit float. */
static bool is_rounding_of(double stored, double time, bool is_from_file)
{
	bool is_near = fabs(stored - time) < 1 / powers_of_ten[FEWEST_PLACES];

	for (int places = FEWEST_PLACES; is_near && places <= MOST_PLACES; places++)
		if (number_to_places(time, places) == stored)
			return true;
	/* Unity multiplies by a rounded 1/60, which may cost one more unit in the last place. */
	return is_from_file && fabsf((float)stored - (float)time) <= FLT_EPSILON * time;
}

/* Returns the time of the frame that was stored as this time; or else the time itself. */
static double frame_time(const struct named_track *named, double stored)
{
	for (size_t i = 0; i < COUNT_OF(rates); i++) {
		double time = rint(stored * rates[i]) / rates[i];

		if (stored < FLT_MAX && is_rounding_of(stored, time, named->format))
			return time;
	}
	return stored;
}

/* Says whether the value may jump at a key, which is not the first. */
static bool is_jump(const struct keyframe *key, int width)
{
	const struct interpolation *before = key[-1].interpolation;
	bool is_sudden = before->ease_kind == EASE_HOLD || key[-1].time == key->time;

	for (int i = 0; i < width; i++) {
		bool is_held = before->kind == INTERPOLATION_BY_COMPONENT &&
			       before->components[i].ease_kind == EASE_HOLD;

		if ((is_sudden || is_held) && key[-1].value[i] != key->value[i])
			return true;
	}
	return false;
}

/* A stylesheet's percentages were typed, and its keys are not all that it plays. */
static bool has_stored_times(const struct named_track *named)
{
	const struct track *track = &named->track;

	return track->keyframes && track->keyframes->in_seconds && !named->role.original &&
	       track->length == track->span;
}

/*
 * A key only ever moves earlier, so that it is reached both on its frame and at its stored time.
 * `length` is the track's new length.
 */
static void move_keys(struct arena *arena, struct named_track *named, double length)
{
	struct track old = named->track;
	struct keyframes keys = *old.keyframes;

	keys.length = length;
	keys.items = ARENA_NEW(arena, struct keyframe, keys.count);
	for (size_t i = 0; i < keys.count; i++) {
		struct keyframe *key = &keys.items[i];

		*key = old.keyframes->items[i];
		key->time = fmin(key->time, frame_time(named, key->time));
		key->time = i ? fmax(key->time, key[-1].time) : key->time;
	}
	named_track_detach(arena, named);
	named->track = track_from_keyframes(arena, &keys);
	track_copy_key_ranges(arena, &named->track, (const struct track *[]){ &old }, 1);
	track_copy_clock(&named->track, &old);
	named->track.length = length;
	/* Restoring times is no edit, so keys that described the steps before still do. */
	if (named->role.ramp && named->role.ramp->steps == old.channels)
		named->role.ramp->steps = named->track.channels;
}

struct jumps {
	bool exist, are_late;
};

static struct jumps find_jumps(const struct named_track *named)
{
	const struct keyframes *keys = named->track.keyframes;
	struct jumps jumps = { track_jumps_between_passes(&named->track) };

	for (size_t i = 1; i < keys->count && !jumps.are_late; i++) {
		const struct keyframe *key = &keys->items[i];

		if (is_jump(key, keys->type.width))
			jumps = (struct jumps){ true, frame_time(named, key->time) <
							      key->time * (1 - TIME_SLACK) };
	}
	return jumps;
}

void tracks_restore_frame_times(struct arena *arena, struct named_tracks tracks, bool is_reversed)
{
	double stored = 0, restored = 0;

	/* The length decides where the jumps fall only in a later pass, or backwards. */
	FOR_EACH(const struct named_track, named, tracks) {
		if (stored == restored && has_stored_times(named) &&
		    (is_reversed || named->track.loop != LOOP_ONCE) && find_jumps(named).exist) {
			stored = named->track.length / (named->is_unfolded ? 2 : 1);
			restored = frame_time(named, stored);
		}
	}
	FOR_EACH(struct named_track, named, tracks) {
		double length = named->track.length, passes = named->is_unfolded ? 2 : 1;
		bool is_resized = stored != restored && length == passes * stored;
		struct jumps jumps =
			has_stored_times(named) ? find_jumps(named) : (struct jumps){ 0 };

		length = is_resized ? passes * restored : length;
		if (jumps.are_late || (jumps.exist && is_resized))
			move_keys(arena, named, length);
		named->track.length = length;
	}
}
