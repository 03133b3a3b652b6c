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

const char *const change_names[] = { "slide", "scale", "fade" };

bool video_refuse_change(struct context *context, const char *reason)
{
	error_check_failed(context,
			   "what changes is no slide, scale or fade that ease can measure: %s",
			   reason);
	return error_hint(context, "record one move at 60 fps, with rest at both ends; --region, "
				   "--start and --end pick it out from others");
}

static void doubt(struct arena *arena, struct observation *observation, const char *sentence)
{
	ARENA_APPEND(arena, &observation->doubts, sentence);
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

static bool follow_thing(struct context *context, const struct clip *clip, double *values,
			 struct observation *observation)
{
	struct arena *arena = context->arena;
	struct sighting *sightings = ARENA_NEW(arena, struct sighting, clip->count);
	struct thing thing;
	const char *fault = thing_find(arena, clip, &thing);

	if (fault)
		return video_refuse_change(context, fault);

	bool is_in_both_ends = thing_is_in_both_ends(clip, &thing);

	thing_follow(clip, &thing, is_in_both_ends, sightings);

	enum vanishing vanishing =
		is_in_both_ends ? VANISHES_NOT : unseen_fill(clip, &thing, sightings);

	observation->change = thing.course.growth ? CHANGE_SCALE : CHANGE_SLIDE;
	observation->least_error =
		PIXEL_ERROR * convert(clip, &thing, vanishing, sightings, values);
	observation->has_guessed_end = vanishing > VANISHES_TO_A_POINT;
	if (vanishing == VANISHES_OUTSIDE)
		doubt(arena, observation,
		      "At one end the thing is out of sight, at a distance that no frame shows. "
		      "Record more of the screen, so that both ends are in view.");
	if (vanishing == VANISHES_BY_FADING)
		doubt(arena, observation,
		      "The thing fades as it moves, so one end is guessed from its contrast. A "
		      "--region that has only the backdrop may give the fade alone.");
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
		return video_refuse_change(context,
					   "it is lost from sight, or ends where it began");
	observation->least_error = fmax(observation->least_error, MOVE_ERROR * move);
	clocks_settle(arena, samples, 2 * observation->least_error, observation);

	size_t steps = observation->steps;

	if (steps < FEWEST_STEPS)
		doubt(arena, observation,
		      text_format(arena,
				  "Only %zu step%s of the move can be seen. Record at 60 fps, or "
				  "slow the animation down.",
				  steps, steps == 1 ? "" : "s"));
	if ((double)unseen > MOST_UNSEEN * (double)steps)
		doubt(arena, observation,
		      text_format(arena,
				  "In %zu frames the thing could not be found. A --region around "
				  "it may help.",
				  unseen));
	return true;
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

	struct region patch = clip_keep_main_patch(&clip);
	double *values = ARENA_NEW(context->arena, double, clip.count);

	*observation =
		(struct observation){ CHANGE_FADE,
				      { clip.picture.x + (clip.crop.x + patch.x) * clip.factor,
					clip.picture.y + (clip.crop.y + patch.y) * clip.factor,
					patch.width * clip.factor, patch.height * clip.factor },
				      .least_error = FADE_ERROR };
	if (!patch.width || (!request->region.width && observation->place.width <= SMALLEST_THING &&
			     observation->place.height <= SMALLEST_THING)) {
		error_check_failed(context, "nothing moves%s",
				   patch.width ?
					   ", but for something as small as a spinner or a caret" :
					   " in this video");
		return error_hint(context,
				  "check --start and --end, and point out a small thing with "
				  "--region; colours of equal brightness cannot be told apart");
	}
	return (fade_measure(&clip, clip_pick_middles(&clip, NULL), values) ||
		follow_thing(context, &clip, values, observation)) &&
	       take_samples(context, &clip, values, observation);
}
