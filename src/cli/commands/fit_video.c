/* The part of `ease fit` that is for recordings: their options, clocks and doubts. */
#include "cli/commands/fit.h"

#include <stdlib.h>

#include "base/number.h"
#include "cli/option_values.h"
#include "curve/bezier.h"

/* If the best curve's rms is over this fraction of the move, the motion is not one ease. */
#define HOPELESS_RMS 0.04

/* A curve rests at an end if its mean slope is under the first, for this fraction of its time. */
#define RESTING_SLOPE 0.5
#define MOMENT 0.05

/* A free Bezier that is this near its ends this early or late has no clear duration. */
#define NEAR_AN_END 0.02
#define EARLY 0.1
#define LATE 0.85

/*
 * Many curves pass near the samples of a move that has fewer steps than this. Free arguments then
 * prove nothing, and neither does a named curve that misses a sample by this fraction of the move.
 */
enum { FEW_STEPS = 12 };
#define LOOSE_MISS 0.01

/* Reads --region, which is WxH+X+Y. */
static bool read_region(struct invocation *invocation, struct region *region)
{
	const char *text = invocation->values[OPTION_REGION], *at = text;
	int *fields[] = { &region->width, &region->height, &region->x, &region->y };
	size_t count = 0;

	for (char *end; text && count < COUNT_OF(fields) && text_is_digit(*at);
	     at = end + 1, count++) {
		long number = strtol(at, &end, 10);

		if (number > 1000000 || text_lower(*end) != "x++"[count])
			break;
		*fields[count] = (int)number;
	}
	return !text || (count == COUNT_OF(fields) && region->width && region->height) ||
	       error_usage(invocation->context,
			   "--region must be WxH+X+Y in pixels, as in 400x300+0+120, not '%s'",
			   error_quote(invocation->context, text));
}

static bool read_request(struct invocation *invocation, struct video_request *request)
{
	*request = (struct video_request){ table_path(invocation, 0), .window = { 0, INFINITY } };
	return forbid_options(invocation, OPT(FPS) | OPT(COLUMNS),
			      "to a video, which has its own times") &&
	       read_region(invocation, &request->region) &&
	       read_seconds(invocation, OPTION_START, &from_zero, &request->window.start) &&
	       read_seconds(invocation, OPTION_END, &above_zero, &request->window.end) &&
	       (request->window.start < request->window.end ||
		error_usage(invocation->context, "--end must be after --start"));
}

/*
 * A drawer that crosses the border of the picture at speed may rest at any distance beyond it, and
 * the part of its ease that is seen may look like a whole ease. One that is slow there does not.
 */
static bool rests_at_border(const struct curve *curve, bool is_leaving)
{
	double travel = is_leaving ? 1 - curve_at(curve, 1 - MOMENT) : curve_at(curve, MOMENT);

	return travel < RESTING_SLOPE * MOMENT;
}

/* Returns the chief reason to doubt the best match. Free arguments bend to any measuring error. */
static struct doubt doubt_about(struct arena *arena, const struct observation *observation,
				const struct fit_match *best)
{
	struct call call = best->ease.call;
	const struct curve *curve = call_build(arena, &call);
	bool is_free = best->has_free_arguments;
	double handles[4];

	if (observation->steps < FEW_STEPS &&
	    (is_free || best->max > LOOSE_MISS * fabs(best->ease.to - best->ease.from)))
		return (struct doubt){
			DOUBT_GRAVE,
			"No named curve fits closely, and many others pass through so few frames."
		};
	if (is_free && observation->change == CHANGE_FADE)
		return (struct doubt){ DOUBT_MILD, "No named curve fits this fade, and a codec can "
						   "delay a fade, so the arguments are rough." };
	if (is_free && end_is_estimated(observation->hidden_end))
		return (struct doubt){ DOUBT_GRAVE, "No named curve fits, and one end is out of "
						    "sight, so the arguments are rough." };
	if (is_free && curve_is_bezier(curve, handles) &&
	    (fabs(curve_at(curve, EARLY)) < NEAR_AN_END ||
	     fabs(curve_at(curve, LATE) - 1) < NEAR_AN_END))
		return (struct doubt){
			DOUBT_MILD,
			"This Bezier barely moves near one of its ends, so its duration and its "
			"handles are uncertain. A larger move would help."
		};
	if (observation->hidden_end == END_DRAWER_SEEN_NEAR &&
	    !rests_at_border(curve, observation->is_leaving))
		return (struct doubt){ DOUBT_MILD,
				       "The object crosses the border of the picture at speed, and "
				       "is guessed to go no farther out." };
	return (struct doubt){ 0 };
}

bool fit_video(struct invocation *invocation, struct candidates candidates, size_t wanted,
	       struct answer *answer)
{
	struct context *context = invocation->context;
	struct observation *observation = ARENA_NEW(context->arena, struct observation, 1);
	struct video_request request;
	struct ranking other;

	if (!read_request(invocation, &request) || !video_observe(context, &request, observation))
		return false;
	for (int i = 0; i < observation->clock_count; i++) {
		if (!fit_rank(context, observation->clocks[i], observation->least_error, candidates,
			      wanted, &other))
			return false;
		if (!i || other.items->score < answer->ranking.items->score) {
			answer->ranking = other;
			answer->rows = observation->clocks[0] = observation->clocks[i];
		}
	}

	const struct fit_match *best = answer->ranking.items;

	if (best->rms > HOPELESS_RMS * fabs(best->ease.to - best->ease.from))
		return video_refuse_change(
			context, observation,
			"it moves twice with too short a rest between, or follows no single curve");
	observation_doubt(context->arena, observation,
			  doubt_about(context->arena, observation, best));
	answer->observation = observation;
	return true;
}
