/*
 * Turns a track into poses that CSS can play, with one easing that moves all the components from
 * each pose to the next. Every key is a pose, and more are added only where one easing is not
 * enough.
 */
#include "base/number.h"
#include "curve/premultiplied.h"
#include "write/css/class.h"

/* CSS merges keyframes at one offset, so a jump with no step lasts this fraction of the pass. */
#define JUMP_WIDTH 1e-8

/* An extra pose is placed to within this fraction of the distance to it. */
#define PLACING 0.02

/* A stretch that proves to miss its bound is cut to this fraction of its width. */
#define SHORTENING 0.85

enum { MOST_EXTRA_POSES = 20000, MOST_POSES_PER_KEY = 100 };

struct pose_search {
	const struct declaration *declaration;
	const struct track *track;
	struct poses *poses;
	size_t extra_poses;	/* the number of poses between keys */
	struct stretch stretch; /* the one that is being tried */
	struct course course;
};

/* `before` is the previous pose; or NULL at a key, whose values are printed exactly. */
static struct pose_values values_at(const struct pose_search *search, double time, enum side side,
				    const struct pose_values *before)
{
	struct probe probe = { time, KEY_TIME_SLACK * time, side };
	struct pose_values values = { { 0 } };
	struct piece piece;

	for (int i = 0; i < search->track->type.width; i++) {
		channel_find(&search->track->channels[i], probe, &piece);
		values.own[i] = piece_probe(&piece, probe);
		/* Rounding error below 0 would make a size invalid, and lose its keyframe. */
		if (fabs(values.own[i]) < VALUE_NOISE * fabs(piece.gain))
			values.own[i] = 0;
	}
	pose_values_print(search->declaration, before, &values);
	return values;
}

/* Says whether two sets of values are the same, apart from rounding error. */
static bool are_alike(const struct pose_search *search, const struct pose_values *a,
		      const struct pose_values *b)
{
	const struct export *export = search->declaration->export;

	for (int i = 0; i < export_type(export).width; i++) {
		int channel = export_source(export, i).channel;
		struct bracket range = search->track->channels[channel].range;
		double noise = VALUE_NOISE * fmax(fabs(a->own[channel]), range.high - range.low);

		if (search->declaration->uses[i] && fabs(a->own[channel] - b->own[channel]) > noise)
			return false;
	}
	return true;
}

static bool is_hold(const struct pose_search *search, const struct pose *pose)
{
	return easing_is_step_end(&pose->easing) ||
	       (pose->easing.kind == EASING_LINEAR &&
		are_alike(search, &pose->values, &pose[1].values));
}

/* Makes room for a pose that is at the same time as the last one, but has other values. */
static void prepare_jump(struct pose_search *search, struct pose *pose)
{
	struct poses *poses = search->poses;
	struct pose *last = &poses->items[poses->count - 1];

	pose->ends_jump = true;
	if (poses->count == 1) {
		pose->progress += JUMP_WIDTH;
	} else if (is_hold(search, last - 1)) {
		poses->count--; /* a hold can jump straight to the new values */
		last--;
	} else {
		last->progress -= fmin(JUMP_WIDTH, (last->progress - last[-1].progress) / 2);
		last->ends_jump = true;
	}
	last->easing = STEP_END;
}

static struct pose *add_pose(struct pose_search *search, double time,
			     const struct pose_values *values)
{
	struct poses *poses = search->poses;
	struct pose pose = { time / search->track->span, *values };

	if (poses->count && poses->items[poses->count - 1].progress >= pose.progress) {
		if (are_alike(search, &poses->items[poses->count - 1].values, values))
			return &poses->items[poses->count - 1];
		prepare_jump(search, &pose);
	}
	ARENA_APPEND(search->declaration->export->context->arena, poses, pose);
	return &poses->items[poses->count - 1];
}

static void keep_stretch(struct pose_search *search)
{
	struct export *export = search->declaration->export;
	const struct stretch *stretch = &search->stretch;

	add_pose(search, stretch->window.start, &stretch->from)->easing = stretch->easing;
	add_pose(search, stretch->window.end, &stretch->to)->ends_jump =
		easing_jumps_at_end(&stretch->easing);
	for (int i = 0; i < export_type(export).width; i++)
		export_include_gap(export, stretch->gaps[i],
				   export_bound(export, export_source(export, i).channel));
}

/* Finds the keys around a window, and says whether it runs exactly from one to the other. */
static bool find_whole_key(const struct channel *channel, struct window window, struct key key[2])
{
	struct blend blend;

	channel_find_blend(channel, (struct probe){ window.start, 0, SIDE_AFTER }, &blend);
	key[0] = channel_key(channel, blend.from);
	key[1] = channel_key(channel, blend.to);
	return blend.from != blend.to && key->time == window.start && key[1].time == window.end;
}

/* Takes one component's easing as the stretch's, unless it differs from that of the others. */
static bool shares_easing(const struct pose_search *search, struct stretch *own, int component,
			  bool *has_easing)
{
	const struct declaration *declaration = search->declaration;
	int channel = export_source(declaration->export, component).channel;
	struct key key[2];

	find_whole_key(&search->track->channels[channel], own->window, key);
	const struct curve *ease =
		declaration->is_colour ? curve_unpremultiplied(key->curve) : key->curve;
	struct easing easing;
	bool is_known = easing_from_curve(ease, &easing);

	if (!is_known && declaration->is_original) {
		easing.kind = EASING_STOPS;
		is_known = easing.stops.count;
	}
	if (key->is_eased && key->value == key[1].value)
		return true;
	/* During a delay, CSS shows the value before a jump-start step, and ease the one after. */
	if ((!key->is_eased && ease->first != 0 && search->track->delay > 0) || !is_known ||
	    (*has_easing && !easings_are_equal(&easing, &own->easing)))
		return false;
	own->easing = easing;
	*has_easing = true;
	return ease != key->curve || easing_is_step_end(&easing) ||
	       stretch_colour_error(declaration, own, component) == 0;
}

/*
 * Uses the key's own easing if the stretch is its whole segment, every moving component has that
 * easing, and CSS can express it.
 */
static bool takes_own_easing(struct pose_search *search)
{
	const struct track *track = search->track;
	struct stretch own = { search->stretch.window };
	bool has_easing = false;

	for (int i = 0; i < track->type.width; i++) {
		struct key key[2];

		if (!find_whole_key(&track->channels[i], own.window, key))
			return false;
		own.from.own[i] = key->is_eased ? key->value : 0;
		own.to.own[i] = key->is_eased ? key[1].value : 1;
	}
	pose_values_print(search->declaration, NULL, &own.from);
	pose_values_print(search->declaration, NULL, &own.to);
	for (int i = 0; i < export_type(search->declaration->export).width; i++)
		if (search->declaration->uses[i] && !shares_easing(search, &own, i, &has_easing))
			return false;
	search->stretch = own;
	return true;
}

/* Ends the stretch at a time between keys, and says whether one easing cannot play it. */
static bool needs_splitting(void *state, double end)
{
	struct pose_search *search = state;

	search->stretch.window.end = end;
	search->stretch.to = values_at(search, end, SIDE_BEFORE, &search->stretch.from);
	search->course = stretch_survey(search->declaration, &search->stretch);
	return !search->course.is_straight;
}

/* Shortens the stretch to where a lone component turns, or by as little as makes it straight. */
static void shorten(struct pose_search *search, double last_width)
{
	struct window window = search->stretch.window;
	double width = window.end - window.start, span = search->track->span;
	struct bracket ends = { window.start, window.end };

	if (search->course.is_straight) {
		ends.low += SHORTENING * width;
	} else if (search->track->type.width == 1 && !search->declaration->is_colour) {
		ends.low += search->course.farthest * width;
	} else {
		/* Neighbouring stretches are mostly of about one length. */
		if (2 * last_width < width &&
		    needs_splitting(search, window.start + 2 * last_width))
			ends.high = window.start + 2 * last_width;
		ends = bisect(needs_splitting, search, ends, PLACING * (ends.high - ends.low));
		ends.low = ends.low > window.start ? ends.low : (ends.low + ends.high) / 2;
	}
	needs_splitting(search,
			number_simplest((ends.low - PLACING * (ends.low - window.start)) / span,
					ends.low / span) *
				span);
}

/* Finds the longest stretch from the current start that meets the bound, within one piece. */
static bool find_stretch(struct pose_search *search, double end, double last_width)
{
	struct export *export = search->declaration->export;
	struct stretch *stretch = &search->stretch;
	size_t most = MOST_EXTRA_POSES + MOST_POSES_PER_KEY * search->track->channels->count;

	stretch->window.end = end;
	stretch->to = values_at(search, end, SIDE_BEFORE, NULL);
	search->course = stretch_survey(search->declaration, stretch);
	for (bool holds = false; search->extra_poses < most; shorten(search, last_width)) {
		if (search->course.is_straight &&
		    !stretch_find_easing(search->declaration, stretch, &search->course, &holds))
			return false;
		if (holds)
			return true;
		if (stretch->window.end - stretch->window.start <= JUMP_WIDTH * search->track->span)
			break;
	}
	return error_check_failed(
		export->context, "a bound of %.6g would take too many keyframes, near t = %.6g",
		export_bound(export, export_source(export, search->course.lead).channel),
		stretch->window.start / search->track->span * search->track->length);
}

static bool add_piece(struct pose_search *search, struct window window)
{
	struct stretch *stretch = &search->stretch;
	double last_width = INFINITY;

	*stretch = (struct stretch){ { window.start },
				     values_at(search, window.start, SIDE_AFTER, NULL) };
	while (stretch->window.start < window.end) {
		if (!find_stretch(search, window.end, last_width))
			return false;
		keep_stretch(search);
		search->extra_poses++;
		last_width = stretch->window.end - stretch->window.start;
		*stretch = (struct stretch){ { stretch->window.end }, stretch->to };
	}
	return true;
}

/* Returns the time at which the first of the channels' pieces ends. */
static double end_of_piece(const struct track *track, struct window window)
{
	double end = window.end;

	for (int i = 0; i < track->type.width; i++) {
		struct piece piece;

		channel_find(&track->channels[i],
			     (struct probe){ window.start, TIME_SLACK * window.start, SIDE_AFTER },
			     &piece);
		end = piece.to < end * (1 - TIME_SLACK) ? piece.to : end;
	}
	return end;
}

/* Adds the poses from one key to the next. */
static bool add_segment(struct pose_search *search, struct window window)
{
	struct stretch *stretch = &search->stretch;

	*stretch = (struct stretch){ window, values_at(search, window.start, SIDE_AT, NULL),
				     values_at(search, window.end, SIDE_AT, NULL) };

	bool holds = takes_own_easing(search);

	if (!holds) {
		search->course = stretch_survey(search->declaration, stretch);
		if (search->course.is_straight &&
		    !stretch_find_easing(search->declaration, stretch, &search->course, &holds))
			return false;
	}
	if (holds) {
		keep_stretch(search);
		return true;
	}
	add_pose(search, window.start, &stretch->from);
	while (window.start < window.end) {
		struct window piece = { window.start, end_of_piece(search->track, window) };

		if (!add_piece(search, piece))
			return false;
		window.start = piece.end;
	}
	return true;
}

bool poses_find(const struct declaration *declaration, struct poses *poses)
{
	const struct track *track = declaration->export->track;
	const struct channel *channel = track->channels;
	struct pose_search search = { declaration, track, poses };
	double start = 0;

	*poses = (struct poses){ 0 };
	for (size_t i = 0; i <= channel->count; i++) {
		double end = i < channel->count ? fmin(channel_key(channel, i).time, track->span) :
						  track->span;

		if (end > start && !add_segment(&search, (struct window){ start, end }))
			return false;
		start = fmax(start, end);
	}

	struct pose_values last = values_at(&search, track->span, SIDE_AT, NULL);

	add_pose(&search, track->span, &last);
	return true;
}
