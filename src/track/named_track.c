#include "track/named_track.h"

#include "base/number.h"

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

static const struct call *reversed(struct arena *arena, const struct call *call)
{
	struct call *outer = ARENA_NEW(arena, struct call, 1);

	catalogue_find(&builtin_dialect, "reverse", &outer->entry);
	outer->parts[0] = call;
	outer->seconds = call->seconds;
	call_build(arena, outer);
	return outer;
}

bool named_track_take_times(struct context *context, struct named_track *named)
{
	struct timing stated = named->stated;
	struct track *track = &named->track;

	if (stated.doubt)
		return error_usage(context, "the curve's times cannot be read: %s", stated.doubt);
	if (stated.is_reversed && named->call)
		*named = named_track_from_call(context->arena,
					       reversed(context->arena, named->call));
	named->stated = NO_TIMING;
	named->has_length |= !isnan(stated.duration);
	track->length = isnan(stated.duration) ? track->length : stated.duration;
	track->delay = isnan(stated.delay) ? track->delay : stated.delay;
	track->loop = stated.loop != LOOP_ONCE && track->length > 0 ? stated.loop : track->loop;
	if (named->text && !isnan(stated.duration))
		named->text = text_format(
			context->arena, "%ss %s%s",
			number_text(context->arena, track->length, NUMBER_PLACES), named->text,
			track->delay > 0 ? text_format(context->arena, " %ss",
						       number_text(context->arena, track->delay,
								   NUMBER_PLACES)) :
					   "");
	return isfinite(track->delay + track_cycle(track)) ||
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
