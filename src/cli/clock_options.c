/* The options that edit a track's time: its loop, direction, pace, duration and delay. */
#include <string.h>

#include "analyze/measure.h"
#include "base/number.h"
#include "cli/curves.h"
#include "read/operands.h"
#include "track/edit.h"

/* What the options ask for. A number that was not given is NAN. */
struct edits {
	struct invocation *invocation;
	size_t loop;
	const struct track *pace;
	double seconds, factor; /* --duration is one or the other */
	double max_speed;	/* in the track's own units */
	double delay;
};

/* Takes the first curve, and any after it that come from the same file operand. */
static struct named_tracks take_group(struct named_tracks *curves)
{
	struct named_tracks group = { curves->items, 1 };

	while (group.count < curves->count && group.items->file_operand &&
	       group.items[group.count].file_operand == group.items->file_operand)
		group.count++;
	curves->items += group.count;
	curves->count -= group.count;
	return group;
}

static bool read_duration(struct invocation *invocation, struct edits *edits)
{
	const char *text = invocation->values[OPTION_DURATION];
	double percentage;
	const char *end = text ? number_scan(text, &percentage) : NULL;

	if (!end || strcmp(end, "%") != 0 || percentage < 0)
		return read_seconds(invocation, OPTION_DURATION, &from_zero, &edits->seconds);
	edits->factor = percentage / 100;
	return true;
}

static bool read_pace(struct invocation *invocation, struct parser *parser, struct edits *edits)
{
	struct context *context = invocation->context;
	struct named_tracks curves = { 0 };

	if (!has_option(invocation, OPTION_PACE))
		return true;
	if (!operand_read(parser, invocation->values[OPTION_PACE], &curves))
		return error_prefix(context, "--pace");
	curves_prefer_one(&curves);
	if (curves.count != 1 || curves.items->track.type.width != 1)
		return error_usage(
			context, "--pace must be one curve of numbers, such as linear or ease-out");
	edits->pace = &curves.items->track;
	return true;
}

static bool read_max_speed(struct invocation *invocation, struct edits *edits)
{
	struct mapping mapping;

	if (!has_option(invocation, OPTION_MAX_SPEED))
		return true;
	if (!read_number(invocation, OPTION_MAX_SPEED, &above_zero, &edits->max_speed) ||
	    !forbid_with(invocation, OPTION_MAX_SPEED,
			 OPT(DURATION) | OPT(GAMMA) | OPT(CLAMP) | OPT(MIX)) ||
	    !read_mapping(invocation, &mapping))
		return false;
	edits->max_speed /= mapping_gain(&mapping);
	return true;
}

/* Finds the peak speed of a track, in its own units per second. */
static bool find_peak_speed(struct context *context, const struct track *track, double *speed)
{
	struct motion motion;

	if (!motion_find(context, track, &motion))
		return false;

	const struct point *jump = motion_first_jump(&motion, track);

	if (jump || track_jumps_between_passes(track) ||
	    (track->length == 0 && motion.peak_speed.y > 0))
		return error_usage(context,
				   "it has a jump at %.9g s, which no duration makes slower",
				   track->delay + (jump ? jump->t : 1) * track->length);
	if (isinf(motion.peak_speed.y))
		return error_usage(context,
				   "its speed is unbounded at %.9g s, whatever the duration",
				   track->delay + motion.peak_speed.t * track->length);
	*speed = track->length > 0 ? motion.peak_speed.y / track->length : 0;
	return true;
}

/* Puts the names of the option and the track before the error's message, and returns false. */
static bool blame(struct context *context, const char *option, const struct named_track *curve)
{
	return error_prefix(context, text_format(context->arena, "%s cannot be applied to '%s'",
						 option, error_quote(context, curve->name)));
}

static bool limit_speed(struct context *context, struct named_tracks group, double max_speed)
{
	double fastest = 0, speed = 0;

	FOR_EACH(const struct named_track, curve, group) {
		if (!find_peak_speed(context, &curve->track, &speed))
			return blame(context, "--max-speed", curve);
		fastest = fmax(fastest, speed);
	}
	if (!(fastest / max_speed > 0)) {
		error_usage(context, "it does not move");
		return blame(context, "--max-speed", group.items);
	}
	tracks_stretch(group, fastest / max_speed);
	return true;
}

/* Axes such as position:x and position:y would each be paced alone, which would bend the path. */
static bool forbid_split_path(struct context *context, struct named_tracks group)
{
	struct string_map stems = { context->arena };

	FOR_EACH(struct named_track, curve, group) {
		size_t length = strlen(curve->name);

		if (!length || !strchr("xyzXYZ", curve->name[length - 1]) ||
		    curve->track.type.width > 1 || track_is_still(&curve->track))
			continue;

		void **slot = string_map_slot(&stems,
					      arena_copy(context->arena, curve->name, length - 1));
		const struct named_track *other = *slot;

		*slot = curve;
		if (!other)
			continue;
		error_usage(
			context,
			"--pace cannot keep the path of '%s' and '%s', which are separate tracks",
			error_quote(context, other->name), error_quote(context, curve->name));
		return error_hint(context,
				  "sample them into a table, and pace that; or to pace each "
				  "by itself, give them as separate operands");
	}
	return true;
}

static bool check_clock(struct context *context, const struct track *track)
{
	if (!isfinite(track_end(track)))
		return error_usage(
			context, "the delay and the duration add up to a time that is not finite");
	return track->length > 0 || track->loop == LOOP_ONCE ||
	       error_usage(context, "a loop cannot have length 0");
}

static bool edit_group(const struct edits *edits, struct named_tracks group)
{
	struct invocation *invocation = edits->invocation;
	struct context *context = invocation->context;

	if (has_option(invocation, OPTION_LOOP))
		tracks_set_loop(context->arena, group, (enum loop)edits->loop);
	tracks_restore_frame_times(context->arena, group, has_option(invocation, OPTION_REVERSE));
	if (edits->pace && !forbid_split_path(context, group))
		return false;
	if (edits->pace || !isnan(edits->max_speed))
		tracks_close_springs(context->arena, group);
	if (has_option(invocation, OPTION_REVERSE) && !tracks_reverse(context, group))
		return false;
	for (size_t i = 0; edits->pace && i < group.count; i++) {
		named_track_detach(context->arena, &group.items[i]);
		if (!track_set_pace(context, &group.items[i].track, edits->pace))
			return blame(context, "--pace", &group.items[i]);
	}
	if (!isnan(edits->seconds))
		tracks_set_duration(group, edits->seconds);
	if (!isnan(edits->factor))
		tracks_stretch(group, edits->factor);
	if (!isnan(edits->max_speed) && !limit_speed(context, group, edits->max_speed))
		return false;
	if (!isnan(edits->delay))
		tracks_start_at(group, edits->delay);
	FOR_EACH(const struct named_track, curve, group)
		if (!check_clock(context, &curve->track))
			return false;
	return true;
}

bool edit_clocks(struct invocation *invocation, struct parser *parser, struct named_tracks curves)
{
	struct edits edits = { invocation, .seconds = NAN, .factor = NAN, .max_speed = NAN,
			       .delay = NAN };

	if (!read_choice(invocation, OPTION_LOOP, &edits.loop) ||
	    !read_pace(invocation, parser, &edits) || !read_duration(invocation, &edits) ||
	    !read_max_speed(invocation, &edits) ||
	    !read_seconds(invocation, OPTION_DELAY, NULL, &edits.delay))
		return false;
	while (curves.count)
		if (!edit_group(&edits, take_group(&curves)))
			return false;
	return true;
}

void end_untimed_with_others(struct named_tracks curves)
{
	while (curves.count) {
		struct named_tracks group = take_group(&curves);
		double end = 0;

		FOR_EACH(const struct named_track, curve, group)
			end = curve->has_length ? fmax(end, track_end(&curve->track)) : end;
		FOR_EACH(struct named_track, curve, group)
			if (!curve->has_length && end > curve->track.delay)
				curve->track.length *=
					(end - curve->track.delay) /
					(track_end(&curve->track) - curve->track.delay);
	}
}
