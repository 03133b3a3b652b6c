/* Moves keys whose times were rounded in a file back onto the frames that they were made on. */
#include "track/edit.h"

/* Godot writes six digits, so a time is off by less than this fraction of its clip's length. */
#define ROUNDING 1e-5

struct aligner {
	const struct track *track;
	double origin, spacing; /* of the rows, in the keys' own time */
	double reach;		/* how far a key may be moved */
};

static double aligned(const struct aligner *aligner, double time)
{
	double row = aligner->origin +
		     rint((time - aligner->origin) / aligner->spacing) * aligner->spacing;

	return fabs(row - time) <= aligner->reach ? row : time;
}

static bool is_just_off(const struct aligner *aligner, double time)
{
	return fabs(aligned(aligner, time) - time) > TIME_SLACK * fabs(time);
}

static bool jumps_at(const struct track *track, double time)
{
	struct track pass = track_one_pass(track, track->span);
	double before[MOST_COMPONENTS], after[MOST_COMPONENTS], noise = track_noise(track);
	bool jumps = false;

	track_probe(&pass, (struct probe){ time, 0, SIDE_BEFORE }, before);
	track_probe(&pass, (struct probe){ time, 0, SIDE_AFTER }, after);
	for (int i = 0; i < track->type.width; i++)
		jumps = jumps || fabs(after[i] - before[i]) > 2 * noise;
	return jumps;
}

/* Only a jump makes the rounding show, so a track without one keeps its times exactly. */
static bool needs_aligning(const struct aligner *aligner)
{
	const struct track *track = aligner->track;
	const struct keyframes *keys = track->keyframes;

	for (const struct keyframe *key = keys->items + 1; key < keys->items + keys->count; key++)
		if ((key[-1].interpolation->ease_kind != EASE_LINEAR ||
		     key[-1].time == key->time) &&
		    is_just_off(aligner, key->time) && jumps_at(track, key->time))
			return true;
	return track->loop != LOOP_ONCE && is_just_off(aligner, track->span) &&
	       (track_jumps_between_passes(track) ||
		keys->items->interpolation->ease_kind == EASE_HOLD);
}

static struct track align(struct arena *arena, const struct aligner *aligner)
{
	const struct track *old = aligner->track;
	struct keyframes keys = *old->keyframes;

	keys.length = aligned(aligner, keys.length);
	keys.items = ARENA_NEW(arena, struct keyframe, keys.count);
	for (size_t i = 0; i < keys.count; i++) {
		keys.items[i] = old->keyframes->items[i];
		keys.items[i].time = aligned(aligner, keys.items[i].time);
	}

	struct track track = track_from_keyframes(arena, &keys);

	track_copy_key_ranges(arena, &track, &old, 1);
	track_copy_clock(&track, old);
	track.length *= track.span / old->span;
	return track;
}

void tracks_align_to_grid(struct arena *arena, struct named_tracks tracks, const struct grid *grid)
{
	if (grid->is_spread)
		return;
	FOR_EACH(struct named_track, named, tracks) {
		const struct track *track = &named->track;
		double scale = track->span / track->length;
		double spacing = scale * grid->frame_rate.seconds / grid->frame_rate.rows;
		struct aligner aligner = { track, scale * (grid->start - track->delay), spacing,
					   fmin(ROW_SLACK * spacing, ROUNDING * track->span) };

		/* A stylesheet's percentages were typed, and are not rounded. */
		if (!named->format || named->role.original || !track->keyframes ||
		    !track->keyframes->in_seconds || !isnormal(spacing) ||
		    !needs_aligning(&aligner))
			continue;
		named_track_detach(arena, named);
		named->track = align(arena, &aligner);
	}
}
