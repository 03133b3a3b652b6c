#include "cli/commands/fit_video.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "cli/option_values.h"
#include "curve/bezier.h"

/* Of the move: if the best curve is this far off, the thing does not do just one thing. */
#define HOPELESS_RMS 0.04

/* A free Bezier that is this near its ends this early or late has no clear duration. */
#define NEAR_AN_END 0.02
#define EARLY 0.1
#define LATE 0.85

/*
 * Many curves pass near so few steps. Free arguments then prove nothing, and neither does a named
 * curve that misses a sample by this fraction of the move.
 */
enum { FEW_STEPS = 12 };
#define LOOSE_MISS 0.01

/* WxH+X+Y */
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
	*request = (struct video_request){ invocation->operands[0], .window = { 0, INFINITY } };
	return forbid_options(invocation, OPT(FPS) | OPT(COLUMNS),
			      "to a video, whose times are its own") &&
	       read_region(invocation, &request->region) &&
	       read_seconds(invocation, OPTION_START, &from_zero, &request->window.start) &&
	       read_seconds(invocation, OPTION_END, &above_zero, &request->window.end) &&
	       (request->window.start < request->window.end ||
		error_usage(invocation->context, "--end must be after --start"));
}

/* Few frames prove little, and free arguments bend to whatever error the measurement has. */
static const char *doubt_match(struct arena *arena, const struct observation *observation,
			       const struct fit_match *best)
{
	struct call call = best->ease.call;
	const struct curve *curve = call_build(arena, &call);
	double handles[4];

	if (observation->steps < FEW_STEPS &&
	    (best->has_free_arguments ||
	     best->max > LOOSE_MISS * fabs(best->ease.to - best->ease.from)))
		return "No named curve fits closely, and many others pass through so few frames. "
		       "Record at 60 fps, or slow the animation down.";
	if (!best->has_free_arguments)
		return NULL;
	if (observation->change == CHANGE_FADE)
		return "No named curve fits this fade, and a codec can hold a fade back, so the "
		       "arguments are rough. A lossless recording would help.";
	if (observation->has_guessed_end)
		return "No named curve fits, and one end is out of sight, so the arguments are "
		       "rough.";
	if (curve_is_bezier(curve, handles) && (fabs(curve_at(curve, EARLY)) < NEAR_AN_END ||
						fabs(curve_at(curve, LATE) - 1) < NEAR_AN_END))
		return "This Bezier barely moves near one of its ends, so its duration is unsure, "
		       "and its handles with it. A larger move would help.";
	return NULL;
}

bool fit_video(struct invocation *invocation, struct candidates candidates, size_t wanted,
	       struct observation *observation, struct ranking *ranking)
{
	struct context *context = invocation->context;
	struct video_request request;
	struct ranking other;

	if (!read_request(invocation, &request) || !video_observe(context, &request, observation))
		return false;
	for (int i = 0; i < observation->clock_count; i++) {
		if (!fit_rank(context, observation->clocks[i], observation->least_error, candidates,
			      wanted, &other))
			return false;
		if (!i || other.items->score < ranking->items->score) {
			*ranking = other;
			observation->clocks[0] = observation->clocks[i];
		}
	}

	const struct fit_match *best = ranking->items;
	const char *doubt = doubt_match(context->arena, observation, best);

	if (best->rms > HOPELESS_RMS * fabs(best->ease.to - best->ease.from))
		return video_refuse_change(context,
					   "it moves more than once, or as no one curve does");
	if (doubt)
		ARENA_APPEND(context->arena, &observation->doubts, doubt);
	return true;
}

const char *observation_text(struct arena *arena, const struct observation *observation)
{
	struct points samples = *observation->clocks;
	double first = samples.items->y, last = samples.items[samples.count - 1].y;
	struct region place = observation->place;
	const char *amount =
		observation->change == CHANGE_SLIDE ?
			text_format(arena, " of %s pixels", number_text(arena, last - first, 1)) :
		observation->change == CHANGE_SCALE ?
			text_format(arena, " from %s to %s", number_text(arena, first, 3),
				    number_text(arena, last, 3)) :
			"";

	return text_format(
		arena, "Measured a %s%s, within %dx%d+%d+%d, in %zu samples from %s s to %s s.",
		change_names[observation->change], amount, place.width, place.height, place.x,
		place.y, samples.count, number_text(arena, fmax(samples.items->t, 0), 2),
		number_text(arena, samples.items[samples.count - 1].t, 2));
}

void json_add_points(const struct report *report, cJSON *array, struct points points)
{
	FOR_EACH(const struct point, row, points) {
		cJSON *object = json_add_object(array);

		json_add_number(object, "t", row->t, report->places);
		json_add_number(object, "value", row->y, report->places);
	}
}

void observation_add_json(const struct report *report, cJSON *object,
			  const struct observation *observation)
{
	cJSON *measured = cJSON_AddObjectToObject(object, "measured");
	struct region place = observation->place;

	cJSON_AddStringToObject(measured, "kind", change_names[observation->change]);
	json_add_points(report, cJSON_AddArrayToObject(measured, "samples"), *observation->clocks);
	cJSON_AddStringToObject(measured, "region",
				text_format(report->arena, "%dx%d+%d+%d", place.width, place.height,
					    place.x, place.y));
	cJSON_AddItemToObject(measured, "doubts",
			      json_strings(observation->doubts.items, observation->doubts.count));
}
