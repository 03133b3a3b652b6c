/* Runs the stages that measure a recording, and notes the reasons to doubt the result. */
#include "base/sink.h"
#include "read/video/clip.h"

enum {
	SMALLEST_OBJECT = 24, /* pixels, unless a region points it out */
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

/* A move must end at least this fraction of its whole range away from where it began. */
#define LEAST_TRAVEL 0.3

/* The object may be unseen in this fraction of the frames in which it moves. */
#define MOST_UNSEEN 0.35

const char *const change_names[] = { "slide", "scale", "fade" };

static const struct doubt hidden_end_doubts[] = {
	[END_DRAWER_SEEN_FAR] = { DOUBT_MILD, "The object is not seen near one end of its move, "
					      "which is guessed to be just outside the picture." },
	[END_FADED] = { DOUBT_MILD,
			"The object fades as it moves, so one end is guessed from its contrast." },
	[END_OUTSIDE] = { DOUBT_GRAVE,
			  "At one end the object is out of sight, at a distance that no frame "
			  "shows. Record more of the screen, so that both ends are in view." },
};

void observation_doubt(struct arena *arena, struct observation *observation, struct doubt doubt)
{
	if (doubt.sentence)
		ARENA_APPEND(arena, &observation->doubts, doubt.sentence);
	observation->is_unreliable |= doubt.weight == DOUBT_GRAVE;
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
			   "the motion is not a slide, scale or fade that ease can measure: %s",
			   reason);
	return error_hint(context,
			  "pick out one move of one object with --start, --end and --region; the "
			  "region may be a strip that only its edge crosses%s%s",
			  observation->is_dithered ? "; also, " : "",
			  observation->is_dithered ? observation_advice(observation) : "");
}

/* Measures a slide in the pixels travelled, or a scale as a factor. */
static bool follow_object(struct context *context, const struct clip *clip, double *values,
			  struct observation *observation)
{
	struct sighting *sightings = ARENA_NEW(context->arena, struct sighting, clip->count);
	struct object object;
	const char *fault = object_find(context->arena, clip, &object);

	if (fault)
		return video_refuse_change(context, observation, fault);
	if (!object_track(clip, &object, sightings))
		observation->hidden_end = hidden_end_fill(clip, &object, sightings);

	double first = sightings->value, last = sightings[clip->count - 1].value;
	double growth = object.trajectory.growth;
	/* A scale is 1 at the start, unless the object grows from nothing. */
	bool grows_from_nothing = observation->hidden_end == END_AT_A_POINT && object.reference;
	double whole = 1 + growth * (grows_from_nothing ? last : first);
	double pixel = growth ? growth / whole : last < first ? -clip->factor : clip->factor;

	for (size_t i = 0; i < clip->count; i++)
		values[i] = growth ? 1 / whole + pixel * sightings[i].value :
				     pixel * (sightings[i].value - first) + 0;
	observation->change = growth ? CHANGE_SCALE : CHANGE_SLIDE;
	observation->least_error = PIXEL_ERROR * fabs(pixel);
	observation->is_leaving = !object.reference;
	return true;
}

/* Adds the reasons for doubt that the measurement itself gives, before any curve is fitted. */
static void add_doubts(struct arena *arena, const struct clip *clip, size_t unseen,
		       struct observation *observation)
{
	size_t steps = observation->steps;
	const char *few = text_format(
		arena,
		"Only %zu step%s of the move can be seen. Slow the animation down, if you can.",
		steps, steps == 1 ? "" : "s");
	const char *lost = text_format(
		arena,
		"In %zu frames the object could not be found. A --region around it may help.",
		unseen);
	const char *hdr = "The recording is HDR, which distorts a fade in a way that can only "
			  "roughly be undone. Turn HDR off to record a fade.";

	observation_doubt(arena, observation, hidden_end_doubts[observation->hidden_end]);
	if (steps < FEWEST_STEPS)
		observation_doubt(arena, observation, (struct doubt){ DOUBT_GRAVE, few });
	if (unseen > MOST_UNSEEN * steps && !end_is_estimated(observation->hidden_end))
		observation_doubt(arena, observation, (struct doubt){ DOUBT_MILD, lost });
	if (clip->is_hdr && observation->change == CHANGE_FADE)
		observation_doubt(arena, observation, (struct doubt){ DOUBT_MILD, hdr });
}

/* Turns a value for each frame, which is NAN where the object is unseen, into the samples. */
static bool take_samples(struct context *context, const struct clip *clip, const double *values,
			 struct observation *observation)
{
	struct points samples = { 0 };
	struct bracket range = { INFINITY, -INFINITY };
	double move = fabs(values[clip->count - 1] - *values);
	size_t unseen = 0;

	for (size_t i = 0; i < clip->count; i++) {
		ARENA_APPEND(context->arena, &samples,
			     ((struct point){ clip->items[i].t, values[i] }));
		bracket_include(&range, values[i]);
		unseen += !isfinite(values[i]);
	}
	if (clip->count - unseen < FEWEST_FRAMES ||
	    !(move > LEAST_TRAVEL * (range.high - range.low)))
		return video_refuse_change(context, observation,
					   "it is lost from sight, or ends where it began");
	observation->least_error = fmax(observation->least_error, MOVE_ERROR * move);
	clocks_settle(context->arena, samples, 2 * observation->least_error, observation);
	add_doubts(context->arena, clip, unseen, observation);
	return true;
}

/* Cuts the clip down to its first move, and to the patch in which that happens. */
static void find_move(struct arena *arena, struct clip *clip, struct observation *observation)
{
	int least_size = SMALLEST_OBJECT * SMALLEST_OBJECT / (clip->factor * clip->factor);

	clip_keep_first_move(arena, clip, least_size, &observation->later_moves);
	observation->place = clip_keep_main_patch(clip);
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

	if (!patch.width ||
	    (!request->region.width && fmax(patch.width, patch.height) <= SMALLEST_OBJECT)) {
		error_check_failed(context, "nothing moves in this video%s",
				   patch.width ? ", except something as small as a spinner" : "");
		return error_hint(context,
				  "check --start and --end, and point out a small object with "
				  "--region; colours of equal brightness cannot be told apart");
	}

	struct middles middles = clip_pick_middles(&clip, NULL);

	if (clip_returns(&clip, 0, middles.items[middles.count / 2], clip.count - 1))
		return video_refuse_change(context, observation,
					   "it ends as it began, with no rest on the way");
	return (fade_measure(&clip, middles, values) ||
		follow_object(context, &clip, values, observation)) &&
	       take_samples(context, &clip, values, observation);
}
