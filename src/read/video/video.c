/* Runs the stages that measure a recording, and notes the reasons to doubt the result. */
#include "base/sink.h"
#include "read/video/clip.h"

enum {
	SMALLEST_THING = 24, /* pixels, unless a region points it out */
	FEWEST_FRAMES = 6,
	FEWEST_STEPS = 7, /* a sure answer needs this many samples that move */
};

/*
 * No sample is more accurate than these: in pixels, as a fraction of a fade, and as a fraction of
 * any move.
 */
#define PIXEL_ERROR 0.15
#define FADE_ERROR 0.0025
#define MOVE_ERROR 0.001

/* A move must end this fraction of its reach away from where it began. */
#define LEAST_TRAVEL 0.3

/* The thing may be unseen in this fraction of the frames in which it moves. */
#define MOST_UNSEEN 0.35

/* A drawer's start counts as seen if a frame shows it within this fraction of the move. */
#define NEARLY_SEEN 0.125

const char *const change_names[] = { "slide", "scale", "fade" };

void observation_doubt(struct arena *arena, struct observation *observation, enum doubt doubt,
		       const char *sentence)
{
	ARENA_APPEND(arena, &observation->doubts, sentence);
	observation->is_unreliable |= doubt == DOUBT_GRAVE;
}

const char *observation_advice(const struct observation *observation)
{
	if (observation->is_dithered)
		return "this GIF is dithered, which hides edges; record a video, or make the GIF "
		       "with no dither";
	return observation->is_slowly_recorded ? "record at 60 fps" : NULL;
}

bool video_refuse_change(struct context *context, const struct observation *observation,
			 const char *reason)
{
	error_check_failed(context,
			   "what changes is no slide, scale or fade that ease can measure: %s",
			   reason);
	return error_hint(context,
			  "pick out one move of one thing with --start, --end and --region, "
			  "which may be a strip that only its edge crosses%s%s",
			  observation->is_dithered ? "; also, " : "",
			  observation->is_dithered ? observation_advice(observation) : "");
}

/*
 * Converts sightings to the pixels travelled, or to a scale. Returns the size of one of the frames'
 * pixels in those units.
 */
static double convert(const struct clip *clip, const struct thing *thing, enum vanishing vanishing,
		      const struct sighting *sightings, double *values)
{
	double first = sightings->value, last = sightings[clip->count - 1].value,
	       growth = thing->course.growth;
	double whole =
		1 + growth * (vanishing == VANISHES_TO_A_POINT && thing->reference ? last : first);
	double unit = growth ? growth / whole : last < first ? -clip->factor : clip->factor;

	for (size_t i = 0; i < clip->count; i++)
		values[i] = growth ? 1 / whole + unit * sightings[i].value :
				     unit * (sightings[i].value - first) + 0;
	return fabs(unit);
}

/* Whether any frame shows the thing near the place that its unseen end was given. */
static bool is_nearly_seen(const struct clip *clip, const struct thing *thing,
			   const struct sighting *sightings)
{
	double guess = sightings[thing->reference ? 0 : clip->count - 1].value;

	for (size_t i = 0; i < clip->count; i++)
		if (sightings[i].contrast > 0 &&
		    fabs(sightings[i].value - guess) < NEARLY_SEEN * fabs(guess))
			return true;
	return false;
}

static bool follow_thing(struct context *context, const struct clip *clip, double *values,
			 struct observation *observation)
{
	struct arena *arena = context->arena;
	struct sighting *sightings = ARENA_NEW(arena, struct sighting, clip->count);
	struct thing thing;
	const char *fault = thing_find(arena, clip, &thing);

	if (fault)
		return video_refuse_change(context, observation, fault);

	bool is_in_both_ends = thing_is_in_both_ends(clip, &thing);

	thing_follow(clip, &thing, is_in_both_ends, sightings);

	enum vanishing vanishing =
		is_in_both_ends ? VANISHES_NOT : unseen_fill(clip, &thing, sightings);

	observation->change = thing.course.growth ? CHANGE_SCALE : CHANGE_SLIDE;
	observation->least_error =
		PIXEL_ERROR * convert(clip, &thing, vanishing, sightings, values);
	observation->has_guessed_end = vanishing > VANISHES_TO_A_POINT;
	observation->is_leaving = !thing.reference;
	observation->is_seen_at_border =
		vanishing == VANISHES_AS_A_DRAWER && is_nearly_seen(clip, &thing, sightings);
	if (vanishing == VANISHES_AS_A_DRAWER && !observation->is_seen_at_border)
		observation_doubt(arena, observation, DOUBT_MILD,
				  "The thing is not seen near one end, which is guessed to be just "
				  "outside the picture.");
	if (vanishing == VANISHES_OUTSIDE)
		observation_doubt(
			arena, observation, DOUBT_GRAVE,
			"At one end the thing is out of sight, at a distance that no frame shows. "
			"Record more of the screen, so that both ends are in view.");
	if (vanishing == VANISHES_BY_FADING)
		observation_doubt(
			arena, observation, DOUBT_MILD,
			"The thing fades as it moves, so one end is guessed from its contrast.");
	return true;
}

/* The frames that were measured, and the reasons for doubt that they give. */
static bool take_samples(struct context *context, const struct clip *clip, const double *values,
			 struct observation *observation)
{
	struct arena *arena = context->arena;
	struct points samples = { 0 };
	struct bracket reach = { INFINITY, -INFINITY };
	double move = fabs(values[clip->count - 1] - *values);
	size_t unseen = 0;

	for (size_t i = 0; i < clip->count; i++) {
		ARENA_APPEND(arena, &samples, ((struct point){ clip->items[i].t, values[i] }));
		if (isfinite(values[i]))
			bracket_include(&reach, values[i]);
		else
			unseen++;
	}
	if (clip->count - unseen < FEWEST_FRAMES ||
	    !(move > LEAST_TRAVEL * (reach.high - reach.low)))
		return video_refuse_change(context, observation,
					   "it is lost from sight, or ends where it began");
	observation->least_error = fmax(observation->least_error, MOVE_ERROR * move);
	clocks_settle(arena, samples, 2 * observation->least_error, observation);

	size_t steps = observation->steps;

	if (steps < FEWEST_STEPS)
		observation_doubt(arena, observation, DOUBT_GRAVE,
				  text_format(arena,
					      "Only %zu step%s of the move can be seen. Slow the "
					      "animation down, if you can.",
					      steps, steps == 1 ? "" : "s"));
	if ((double)unseen > MOST_UNSEEN * (double)steps && !observation->has_guessed_end)
		observation_doubt(arena, observation, DOUBT_MILD,
				  text_format(arena,
					      "In %zu frames the thing could not be found. A "
					      "--region around it may help.",
					      unseen));
	if (clip->is_hdr && observation->change == CHANGE_FADE)
		observation_doubt(arena, observation, DOUBT_MILD,
				  "The recording is HDR, which bends a fade in a way that can only "
				  "roughly be undone. Turn HDR off to record a fade.");
	return true;
}

/* Cuts the clip down to its first move, and to the patch in which that happens. */
static void find_move(struct arena *arena, struct clip *clip, struct observation *observation)
{
	int factor = clip->factor;

	clip_keep_first_move(arena, clip, SMALLEST_THING * SMALLEST_THING / (factor * factor),
			     &observation->later_moves);

	struct region patch = clip_keep_main_patch(clip);

	observation->place = (struct region){ clip->picture.x + (clip->crop.x + patch.x) * factor,
					      clip->picture.y + (clip->crop.y + patch.y) * factor,
					      patch.width * factor, patch.height * factor };
	/* A spinner elsewhere in the picture may have hidden the rests. */
	if (!observation->later_moves.count)
		clip_keep_first_move(arena, clip, 0, &observation->later_moves);
}

bool video_observe(struct context *context, const struct video_request *request,
		   struct observation *observation)
{
	struct clip clip;

	sink_protect_input(context, request->path, false);
	if (!clip_decode(context, request, &clip))
		return false;
	if (clip.count < FEWEST_FRAMES)
		return error_usage(context, "too few frames: a fit needs %d, and %s %zu",
				   FEWEST_FRAMES,
				   request->window.start || isfinite(request->window.end) ?
					   "from --start to --end there are" :
					   "the video has",
				   clip.count);

	*observation = (struct observation){ CHANGE_FADE, .least_error = FADE_ERROR,
					     .is_dithered = clip.is_dithered };
	find_move(context->arena, &clip, observation);

	struct region patch = observation->place;
	double *values = ARENA_NEW(context->arena, double, clip.count);

	if (!patch.width || (!request->region.width && patch.width <= SMALLEST_THING &&
			     patch.height <= SMALLEST_THING)) {
		error_check_failed(context, "nothing moves%s",
				   patch.width ?
					   ", but for something as small as a spinner or a caret" :
					   " in this video");
		return error_hint(context,
				  "check --start and --end, and point out a small thing with "
				  "--region; colours of equal brightness cannot be told apart");
	}

	struct middles middles = clip_pick_middles(&clip, NULL);

	if (clip_returns(&clip, 0, middles.items[middles.count / 2], clip.count - 1))
		return video_refuse_change(context, observation,
					   "it ends as it began, with no rest on the way");
	return (fade_measure(&clip, middles, values) ||
		follow_thing(context, &clip, values, observation)) &&
	       take_samples(context, &clip, values, observation);
}
