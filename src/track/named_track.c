#include "track/named_track.h"

#include "base/number.h"
#include "curve/steps.h"
#include "track/cut.h"

struct named_track named_track_from_keyframes(struct arena *arena,
					      const struct keyframes *keyframes)
{
	return (struct named_track){ track_from_keyframes(arena, keyframes), .name = "timeline",
				     .has_length = keyframes->in_seconds || keyframes->length != 1,
				     .stated = NO_TIMING };
}

struct named_track named_track_from_call(struct arena *arena, const struct call *call)
{
	const char *text = call_text(arena, call);

	return (struct named_track){ track_from_curve(arena, call->curve, call->seconds),
				     call,
				     .name = text,
				     .text = text,
				     .has_length = call->spring.mass > 0,
				     .stated = NO_TIMING };
}

void named_track_detach(struct arena *arena, struct named_track *track)
{
	track->text = named_track_text(arena, track);
	track->call = NULL;
}

bool named_track_mirror(struct context *context, struct named_track *track)
{
	struct track original = track->track;

	track->role.unset_fraction = 0;
	/* Each half is mirrored in its own place, as the two passes of a ping-pong would be. */
	if (track->is_unfolded && original.loop == LOOP_REPEAT) {
		track->track.delay = track->track.passes = 0;
		if (!named_track_cut(
			    context, track,
			    (struct window){ 1.5 * original.length, 0.5 * original.length }))
			return false;
		track_copy_clock(&track->track, &original);
		track->is_unfolded = true;
		return true;
	}
	if (!track->call) {
		named_track_detach(context->arena, track);
		return track_mirror_passes(context, &track->track);
	}

	struct call *outer = ARENA_NEW(context->arena, struct call, 1);

	catalogue_find(&builtin_dialect, "reverse", &outer->entry);
	outer->parts[0] = track->call;
	track->call = outer;
	track->track.channels =
		track_from_curve(context->arena, call_build(context->arena, outer), 1).channels;
	return true;
}

bool named_track_cut(struct context *context, struct named_track *track, struct window window)
{
	double first_set = track->track.delay + track->role.unset_fraction * track->track.length;

	if (track->role.unset_fraction > 0)
		track->role.unset_fraction =
			window.end > window.start ?
				fmax(first_set - window.start, 0) / (window.end - window.start) :
				0;
	named_track_detach(context->arena, track);
	track->has_length = true;
	track->is_unfolded = track->is_shown_from_delay = false;
	return track_cut(context, &track->track, window);
}

/* While it waits out a delay, CSS shows the value before a step that comes at the very start. */
static void wait_before_step(struct arena *arena, struct named_track *named)
{
	const struct curve *curve = named->call->curve;
	struct key *keys = ARENA_NEW(arena, struct key, 2);

	if (!curve_is_steps(curve, &(double){ 0 }, &(enum jump){ 0 }) || curve->first == 0)
		return;
	keys[0] = (struct key){ 0, 0, curve };
	keys[1] = (struct key){ 1, 1 };
	named->track.channels = ARENA_KEEP(arena, struct channel, channel_new(keys, 2));
}

bool named_track_take_times(struct context *context, struct named_track *named)
{
	struct timing stated = named->stated;
	struct track *track = &named->track;

	if (stated.doubt)
		return error_usage(context, "the curve's times cannot be read: %s", stated.doubt);
	if (stated.is_reversed && !named_track_mirror(context, named))
		return false;
	if (stated.is_reversed && named->call)
		named->name = named->text = call_text(context->arena, named->call);
	if (stated.delay > 0 && named->call && stated.is_from_css)
		wait_before_step(context->arena, named);
	named->stated = NO_TIMING;
	named->has_length |= !isnan(stated.duration);
	track->length = isnan(stated.duration) ? track->length : stated.duration;
	track->delay = isnan(stated.delay) ? track->delay : stated.delay;
	if (stated.loop != LOOP_ONCE && track->length > 0) {
		track->loop = stated.loop;
		track->passes = stated.passes;
	}
	if (named->text && !isnan(stated.duration))
		named->text = text_format(
			context->arena, "%ss %s%s",
			number_text(context->arena, track->length, NUMBER_PLACES), named->text,
			track->delay != 0 ? text_format(context->arena, " %ss",
							number_text(context->arena, track->delay,
								    NUMBER_PLACES)) :
					    "");
	return isfinite(track_end(track)) ||
	       error_usage(context, "the curve's times are not finite");
}

const char *named_track_text(struct arena *arena, const struct named_track *track)
{
	if (track->text)
		return track->text;

	struct text text = text_new(arena);

	keyframes_add_text(&text, track->track.keyframes);
	return text.bytes;
}
