#include "track/edit.h"

#include "base/number.h"
#include "curve/spring.h"

/* The engines stop a spring within about 1% of its move. A larger last step is a real jump. */
#define LARGEST_LAST_STEP 0.02

/* Plays all of a track's passes backwards, within the time that they take. */
static bool reverse_in_place(struct context *context, struct named_track *named)
{
	struct track *track = &named->track;
	double passes = track_passes(track), delay = track->delay;

	/*
	 * A clock cannot start part of the way through a pass, nor give the instant between two
	 * passes to the earlier one. In those cases all the passes become one.
	 */
	if (isfinite(passes) && (passes != floor(passes) || track_jumps_between_passes(track))) {
		if (!named_track_cut(context, named, (struct window){ track_end(track), delay }))
			return false;
		track->delay = delay;
		return true;
	}
	/* A ping-pong with an even number of passes is its own reverse. */
	return (track->loop == LOOP_PINGPONG && fmod(passes, 2) == 0) ||
	       named_track_mirror(context, named);
}

bool tracks_reverse(struct context *context, struct named_tracks tracks)
{
	double latest = -INFINITY;

	FOR_EACH(const struct named_track, named, tracks)
		if (!track_is_endless(&named->track))
			latest = fmax(latest, track_end(&named->track));
	FOR_EACH(struct named_track, named, tracks) {
		double end = track_end(&named->track);

		if (!reverse_in_place(context, named))
			return false;
		if (!track_is_endless(&named->track))
			named->track.delay = number_add_decimals(latest, -end);
	}
	return true;
}

/*
 * Returns a spring that swings throughout and is scaled to meet its own end values, or NULL for any
 * other curve. Motion's spring is put to rest before its end, or after its start if it is mirrored.
 */
static const struct curve *close_spring(struct arena *arena, const struct curve *curve)
{
	struct piece piece;

	curve_find(curve, (struct probe){ 0, 0, SIDE_AFTER }, &piece);
	if (!piece_is_swing(&piece))
		curve_find(curve, (struct probe){ 1, 0, SIDE_BEFORE }, &piece);
	if (!piece_is_swing(&piece))
		return NULL;
	piece.from = piece.low = 0;
	piece.to = 1;
	piece.high = fabs(1 / piece.width);

	double start = piece_value(&piece, 0), move = curve->last - curve->first;
	double factor = move / (piece_value(&piece, 1) - start);

	piece.base = curve->first + (piece.base - start) * factor;
	piece.gain *= factor;

	const struct curve *closed = curve_from_pieces(arena, &piece, 1);

	return curve_is_near(closed, curve, LARGEST_LAST_STEP) ? closed : NULL;
}

/* Returns the track with its springs closed. It has the same channels if it has no spring. */
static struct track with_closed_springs(struct arena *arena, const struct track *track)
{
	if (!track->keyframes) {
		const struct curve *curve =
			close_spring(arena, channel_key(track->channels, 0).curve);

		return curve ? track_from_curve(arena, curve, 1) : *track;
	}

	struct keyframes keys = *track->keyframes;
	bool has_spring = false;

	keys.items = memcpy(ARENA_NEW(arena, struct keyframe, keys.count), keys.items,
			    keys.count * sizeof *keys.items);
	FOR_EACH(struct keyframe, key, keys) {
		const struct interpolation *old = key->interpolation;
		const struct curve *curve =
			old->kind == INTERPOLATION_EASE ? close_spring(arena, old->ease) : NULL;

		if (curve)
			key->interpolation = ARENA_KEEP(arena, struct interpolation,
							{ old->text, .ease = curve });
		has_spring = has_spring || curve;
	}
	return has_spring ? track_from_keyframes(arena, &keys) : *track;
}

void tracks_close_springs(struct arena *arena, struct named_tracks tracks)
{
	FOR_EACH(struct named_track, named, tracks) {
		struct track closed = with_closed_springs(arena, &named->track);

		if (closed.channels != named->track.channels)
			named_track_detach(arena, named);
		track_copy_clock(&closed, &named->track);
		named->track = closed;
	}
}

/* An unfolded ping-pong has its forward keys and then their mirror images. This keeps the first. */
static void keep_way_there(struct arena *arena, struct named_track *named)
{
	struct keyframes keys = *named->track.keyframes;

	keys.count = (keys.count + 1) / 2;
	keys.length /= 2;
	named->track = track_from_keyframes(arena, &keys);
	named->role.unset_fraction *= 2;
	named->is_unfolded = false;
}

void tracks_set_loop(struct arena *arena, struct named_tracks tracks, enum loop loop)
{
	FOR_EACH(struct named_track, named, tracks) {
		if (named->is_unfolded && loop != LOOP_PINGPONG)
			keep_way_there(arena, named);
		named->track.loop = named->is_unfolded ? LOOP_REPEAT : loop;
		named->track.passes = 0;
	}
}

static double earliest_start(struct named_tracks tracks)
{
	double earliest = INFINITY;

	FOR_EACH(const struct named_track, named, tracks)
		earliest = fmin(earliest, named->track.delay);
	return earliest;
}

/* Maps `before` seconds onto `after`. Dividing first makes a length of `before` exactly `after`. */
static void rescale(struct named_track *named, double origin, double before, double after)
{
	struct track *track = &named->track;

	track->length = track->length / before * after;
	track->delay = number_add_decimals(origin, number_add_decimals(track->delay, -origin) /
							   before * after);
	named->has_length = true;
}

void tracks_stretch(struct named_tracks tracks, double factor)
{
	double origin = earliest_start(tracks);

	FOR_EACH(struct named_track, named, tracks)
		rescale(named, origin, 1, factor);
}

void tracks_set_duration(struct named_tracks tracks, double seconds)
{
	double origin = earliest_start(tracks), extent = 0;

	FOR_EACH(const struct named_track, named, tracks)
		if (named->has_length)
			extent = fmax(extent,
				      number_add_decimals(named->track.delay, -origin) +
					      named->track.length / (named->is_unfolded ? 2 : 1));
	FOR_EACH(struct named_track, named, tracks) {
		bool takes_all = !named->has_length || extent == 0;

		if (extent > 0)
			rescale(named, origin, extent, seconds);
		if (takes_all)
			named->track.length = seconds;
		named->has_length = true;
	}
}

void tracks_start_at(struct named_tracks tracks, double seconds)
{
	double origin = earliest_start(tracks);

	FOR_EACH(struct named_track, named, tracks)
		named->track.delay = number_add_decimals(
			seconds, number_add_decimals(named->track.delay, -origin));
}

bool tracks_keep_window(struct context *context, struct named_tracks tracks, struct window window)
{
	FOR_EACH(struct named_track, named, tracks)
		if (!named_track_cut(context, named, window))
			return false;
	return true;
}
