/* Builds the track of one series of @keyframes, both as it is written and as it is played. */
#include "base/number.h"
#include "curve/limited.h"
#include "curve/premultiplied.h"
#include "curve/steps.h"
#include "read/css/keyframes.h"
#include "track/cut.h"

/* The motion from one key to the next, for all the components. */
struct segment {
	double values[2][MOST_COMPONENTS];
	struct interpolation interpolations[MOST_COMPONENTS];
	bool is_shared; /* all the components take the key's own easing */
};

/* Returns the offset at which the last pass ends if it runs backwards, and otherwise NAN. */
static double backward_end(const struct timing *timing)
{
	double passes = timing->loop == LOOP_ONCE ? 1 : timing->passes, last = ceil(passes) - 1;
	bool is_turned = timing->loop == LOOP_PINGPONG && fmod(last, 2) == 1;

	return passes > 0 && timing->is_reversed != is_turned ? 1 - (passes - last) : NAN;
}

/*
 * A timeline passes through its keys, but a browser follows the easing even at its ends, and keeps
 * the values within limits. Where those differ, the segment becomes a curve of the values. An
 * animation that waits to start, or has ended going backwards, rests just before any step there.
 * Returns whether the segment was altered.
 */
static bool play_segment(struct arena *arena, const struct css_animation *animation, size_t index,
			 struct segment *segment)
{
	const struct css_key *key = &animation->keys.items[index];
	const struct css_series *series = &animation->series;
	const struct curve *ease = key->curve->interpolation->ease;
	bool has_steps = curve_is_steps(ease, &(double){ 0 }, &(enum jump){ 0 });
	double rest = has_steps ? (backward_end(&animation->timing) - key->offset) /
					  (key[1].offset - key->offset) :
				  NAN;
	bool rests_at_key =
		fabs(rest) < TIME_SLACK || (has_steps && !index && animation->timing.delay > 0 &&
					    !animation->timing.is_reversed);
	bool is_altered = (ease->first != 0 && !rests_at_key) || ease->last != 1 ||
			  (rest > TIME_SLACK && rest < 1) || series->is_switch ||
			  series->exceeds_limits ||
			  (isfinite(series->limits.low) && key->curve->overshoots);
	double *from = segment->values[0], *to = segment->values[1];
	double alphas[] = { from[ALPHA], to[ALPHA] };

	/* Browsers divide a premultiplied channel by the alpha after that has been limited. */
	for (int i = series->type.width - 1; is_altered && i >= 0; i--) {
		struct interpolation *own = &segment->interpolations[i];
		struct limited_blend blend = { own->ease,      from[i],		  to[i],
					       series->limits, series->is_switch, rest };

		if (own->ease != ease) {
			blend.alpha = segment->interpolations[ALPHA].shape.curve;
			blend.opaque = curve_limited(
				arena, (struct limited_blend){ ease, from[i] * alphas[0],
							       to[i] * alphas[1], series->limits,
							       .rest = rest });
		}

		struct curve *curve = curve_limited(arena, blend);

		if (rests_at_key)
			curve->first =
				number_clamp(from[i], series->limits.low, series->limits.high);
		from[i] = curve->first;
		to[i] = curve->last;
		*own = interpolation_of_shape(text_format(arena, "%s, as played", own->text),
					      curve);
		segment->is_shared = false;
	}
	return is_altered;
}

/* Colours blend premultiplied, so each channel has its own easing if alpha changes. */
static struct segment segment_at(struct arena *arena, const struct css_animation *animation,
				 size_t index)
{
	const struct interpolation *easing = animation->keys.items[index].curve->interpolation;
	struct value_type type = animation->series.type;
	struct segment segment = { .is_shared = true };
	double *from = segment.values[0], *to = segment.values[1];

	for (int i = 0; i < type.width; i++) {
		from[i] = css_series_values(&animation->series, index, 0)[i];
		to[i] = css_series_values(&animation->series, index, 1)[i];
		segment.interpolations[i] = *easing;
	}
	for (int i = 0; type.kind == VALUE_COLOUR && from[ALPHA] != to[ALPHA] && i < ALPHA; i++) {
		segment.interpolations[i] = (struct interpolation){
			text_format(arena, "%s, premultiplied", easing->text),
			.ease = curve_premultiplied(arena, easing->ease, from[ALPHA], to[ALPHA])
		};
		segment.is_shared = false;
	}
	return segment;
}

/* A key replaces the last one if that has the same time and values. */
static void add_key(struct arena *arena, struct keyframes *keyframes, double offset,
		    const double *values, const struct interpolation *interpolation)
{
	size_t size = (size_t)keyframes->type.width * sizeof *values;
	struct keyframe key = { offset > 0 ? number_round(offset * keyframes->length, 15) : 0,
				memcpy(arena_allocate(arena, size, 1), values, size),
				interpolation };
	const struct keyframe *last = keyframes->items + keyframes->count;
	bool is_repeat = keyframes->count && (--last)->time == key.time;

	for (int i = 0; is_repeat && i < keyframes->type.width; i++)
		is_repeat = last->value[i] == values[i];
	keyframes->count -= is_repeat;
	keyframes->items[keyframes->count++] = key;
}

/* Gives the keys as played, and says whether that altered any; or, given NULL, as written. */
static struct keyframes keyframes_of(struct arena *arena, const struct css_animation *animation,
				     bool *is_altered)
{
	const struct timing *timing = &animation->timing;
	size_t width = (size_t)animation->series.type.width;
	struct keyframes keyframes =
		keyframes_in_seconds(arena, 2 * animation->keys.count, animation->series.type,
				     timing->duration > 0 ? timing->duration : 1);

	keyframes.count = 0;
	keyframes.delay = isnan(timing->delay) ? 0 : timing->delay;
	keyframes.loop = timing->loop;
	keyframes.passes = timing->passes;
	for (size_t i = 0; i + 1 < animation->keys.count; i++) {
		const struct css_key *key = &animation->keys.items[i];
		const struct interpolation *interpolation = key->curve->interpolation;
		struct segment segment = segment_at(arena, animation, i);

		if (is_altered)
			*is_altered |= play_segment(arena, animation, i, &segment);
		if (!segment.is_shared) {
			struct interpolation *own =
				ARENA_NEW(arena, struct interpolation, 1 + width);

			*own = (struct interpolation){ .kind = INTERPOLATION_BY_COMPONENT,
						       .components = own + 1 };
			memcpy(own + 1, segment.interpolations, width * sizeof *own);
			interpolation = width > 1 ? own : own + 1;
		}
		add_key(arena, &keyframes, key->offset, segment.values[0], interpolation);
		add_key(arena, &keyframes, key[1].offset, segment.values[1], animation->linear);
	}
	return keyframes;
}

/*
 * A browser divides the time played by the duration, so a fractional count can come back a rounding
 * error longer or shorter. Says whether that takes the end to the other side of a jump.
 */
static bool ends_by_rounding(const struct track *track)
{
	double drift = track->length * track->passes / track->length - track->passes;
	double ours[MOST_COMPONENTS], theirs[MOST_COMPONENTS];
	struct probe end = probe_at(track_end(track));
	struct track endless = *track;
	bool differs = false;

	if (drift == 0 || track->passes == floor(track->passes))
		return false;
	endless.passes = 0;
	end.slack = TIME_SLACK * (fabs(end.t) + fabs(track->delay));
	track_probe(track, end, ours);
	end.side = drift > 0 ? SIDE_AFTER : SIDE_BEFORE;
	track_probe(&endless, end, theirs);
	for (int i = 0; i < track->type.width; i++)
		differs |= fabs(ours[i] - theirs[i]) > VALUE_TOLERANCE * track_spread(track);
	return differs;
}

bool css_animation_track(struct context *context, const struct css_animation *animation,
			 struct named_track *track)
{
	struct arena *arena = context->arena;
	bool is_altered = false;
	struct keyframes keyframes = keyframes_of(arena, animation, &is_altered);
	struct css_original *original = ARENA_KEEP(arena, struct css_original, animation->original);

	*track = named_track_from_keyframes(arena, &keyframes);
	original->track = track->track;
	if (is_altered) {
		keyframes = keyframes_of(arena, animation, NULL);
		original->track = track_from_keyframes(arena, &keyframes);
	}
	track->has_length = animation->timing.duration > 0;
	if (!isfinite(track_end(&track->track)))
		return error_usage(context, "its times are not finite");
	if (animation->timing.is_reversed && !track_mirror_passes(context, &track->track))
		return false;
	if (ends_by_rounding(&track->track))
		return error_usage(context,
				   "its last pass ends on a jump, and a browser's rounding "
				   "decides on which side");
	original->played = track->track.channels;
	original->is_reversed = animation->timing.is_reversed;
	for (size_t i = 0; i + 1 < animation->keys.count; i++)
		original->has_steps |=
			curve_is_steps(animation->keys.items[i].curve->interpolation->ease,
				       &(double){ 0 }, &(enum jump){ 0 });
	track->role = animation->series.role;
	track->role.original = original;
	return true;
}
