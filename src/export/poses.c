#include <string.h>

#include "export/css.h"
#include "export/easing.h"

/*
 * CSS merges keyframes at one place, so a jump that no easing holds takes this share of the pass.
 */
#define JUMP_WIDTH 1e-8

/* A further pose is placed to within this share of what is left of a piece. */
#define PLACING 0.002

enum { MOST_FURTHER_POSES = 20000, MOST_POSES_PER_KEY = 100 };

struct posing {
	struct playing playing;
	const struct track *track;
	struct poses *poses;
	size_t further; /* poses between keys */
	bool failed;
};

static void values_at(const struct track *track, double time, enum side side, double *values)
{
	struct probe probe = { time, KEY_TIME_SLACK * time, side };
	struct piece piece;

	for (int i = 0; i < track->type.width; i++) {
		channel_find(&track->channels[i], probe, &piece);
		values[i] = piece_probe(&piece, probe);
	}
}

/* Whether two sets of values are the same, but for rounding error. */
static bool are_alike(const struct posing *posing, const double *a, const double *b)
{
	for (int i = 0; i < posing->track->type.width; i++) {
		struct bracket range = posing->track->channels[i].range;
		double noise = VALUE_NOISE * fmax(fabs(a[i]), range.high - range.low);

		if (posing->playing.wanted[i] && fabs(a[i] - b[i]) > noise)
			return false;
	}
	return true;
}

static bool is_hold(const struct posing *posing, const struct pose *pose, const struct pose *next)
{
	if (pose->easing)
		return strcmp(pose->easing, "step-end") == 0;
	return are_alike(posing, pose->values, next->values);
}

/* Makes way for a pose that has the place of the last, but other values. */
static void prepare_jump(struct posing *posing, struct pose *pose)
{
	struct poses *poses = posing->poses;
	struct pose *last = &poses->items[poses->count - 1];

	pose->ends_jump = true;
	if (poses->count == 1) {
		pose->progress += JUMP_WIDTH;
	} else if (is_hold(posing, last - 1, last)) {
		poses->count--; /* a hold can jump straight to the new values */
		last--;
	} else {
		last->progress -= fmin(JUMP_WIDTH, (last->progress - last[-1].progress) / 2);
		last->ends_jump = true;
	}
	last->easing = "step-end";
}

static void add_pose(struct posing *posing, double time, const double *values, bool is_exact)
{
	struct poses *poses = posing->poses;
	struct pose pose = { time / posing->track->span, .is_exact = is_exact };

	memcpy(pose.values, values, sizeof pose.values);
	if (poses->count && poses->items[poses->count - 1].progress >= pose.progress) {
		if (are_alike(posing, poses->items[poses->count - 1].values, values))
			return;
		prepare_jump(posing, &pose);
	}
	ARENA_APPEND(posing->playing.export->context->arena, poses, pose);
}

static void add_leg(struct posing *posing, const struct leg *leg, const char *easing,
		    bool ends_exactly)
{
	add_pose(posing, leg->window.start, leg->from, true);
	posing->poses->items[posing->poses->count - 1].easing = easing;
	add_pose(posing, leg->window.end, leg->to, ends_exactly);
	posing->poses->items[posing->poses->count - 1].ends_jump =
		easing && (strstr(easing, "step") || strstr(easing, "100%"));
}

/* The key's own easing, if the window is all its way, every channel takes that, and CSS has it. */
static bool add_own_easing(struct posing *posing, struct window window)
{
	const struct track *track = posing->track;
	struct text easing = text_new(posing->playing.export->context->arena);
	struct leg leg = { window };
	struct blend blend;

	channel_find_blend(track->channels, (struct probe){ window.start, 0, SIDE_AFTER }, &blend);

	const struct key *key = &track->channels->keys[blend.from];

	if (blend.from == blend.to || key->time != window.start || key[1].time != window.end)
		return false;
	for (int i = 0; i < track->type.width; i++) {
		const struct key *own = &track->channels[i].keys[blend.from];

		if (own->curve != key->curve)
			return false;
		leg.from[i] = key->is_eased ? own->value : 0;
		leg.to[i] = key->is_eased ? own[1].value : 1;
	}
	/*
	 * Through a delay CSS shows the value from before a first step, and ease the one after it.
	 */
	if (!key->is_eased && key->curve->first != 0 && track->delay > 0)
		return false;
	if (!css_add_easing(&easing, key->curve))
		return false;
	if (leg_colour_error(&posing->playing, &leg) > 0 && strcmp(easing.bytes, "step-end") != 0)
		return false;
	bool is_needless =
		strcmp(easing.bytes, "linear") == 0 || are_alike(posing, leg.from, leg.to);

	add_leg(posing, &leg, is_needless ? NULL : easing.bytes, true);
	return true;
}

/* A leg between the limits at two times, being tried. */
struct trial {
	struct posing *posing;
	struct leg leg;
	struct course course;
};

/* Makes the leg end at a time, and surveys it. */
static bool is_crooked(void *state, double end)
{
	struct trial *trial = state;
	struct posing *posing = trial->posing;

	trial->leg.window.end = end;
	values_at(posing->track, end, SIDE_BEFORE, trial->leg.to);
	posing->failed =
		posing->failed || !leg_survey(&posing->playing, &trial->leg, &trial->course);
	return posing->failed || !trial->course.is_straight;
}

/*
 * Shortens a crooked leg until it is straight: to where a lone component turns, or as little as
 * need be.
 */
static void shorten(struct trial *trial)
{
	const struct track *track = trial->posing->track;
	struct window window = trial->leg.window;
	double width = window.end - window.start, end;
	struct bracket ends = { window.start, window.end };
	bool is_lone = track->type.width == 1 && !trial->posing->playing.as_colour;

	if (is_lone && trial->course.farthest > 0 && trial->course.farthest < 1)
		end = window.start + trial->course.farthest * width;
	else
		end = bisect(is_crooked, trial, ends, PLACING * width).low;
	if (end == window.start)
		end += PLACING * width / 2;

	double share = end / track->span, leeway = (end - window.start) / track->span / 50;

	end = number_simplest(share - leeway, share) * track->span;
	is_crooked(trial, end);
}

/* Within one smooth piece. */
static bool add_legs(struct posing *posing, struct window window)
{
	struct export *export = posing->playing.export;
	size_t most_poses = MOST_FURTHER_POSES + MOST_POSES_PER_KEY * posing->track->hows.count;

	for (double start = window.start; start < window.end;) {
		struct trial trial = { posing, { { start } } };
		const char *easing;

		values_at(posing->track, start, SIDE_AFTER, trial.leg.from);
		is_crooked(&trial, window.end);
		while (!posing->failed && !trial.course.is_straight &&
		       trial.leg.window.end - start > JUMP_WIDTH * posing->track->span)
			shorten(&trial);
		if (posing->failed ||
		    !leg_find_easing(&posing->playing, &trial.leg, &trial.course, &easing))
			return false;
		posing->further++;
		if (!trial.course.is_straight || posing->further > most_poses)
			return error_no(
				export->context,
				"a bound of %.6g would take too many keyframes, near t = %.6g",
				export->bound, start / posing->track->span * posing->track->length);
		start = trial.leg.window.end;
		add_leg(posing, &trial.leg, easing, start == window.end);
	}
	return true;
}

/* From one key to the next. */
static bool add_segment(struct posing *posing, struct window window)
{
	struct leg leg = { window };
	struct course course;
	const char *easing;

	if (add_own_easing(posing, window))
		return true;
	values_at(posing->track, window.start, SIDE_AT, leg.from);
	values_at(posing->track, window.end, SIDE_AT, leg.to);
	if (!leg_survey(&posing->playing, &leg, &course))
		return false;
	if (course.is_straight && !(course.stray > 0 && are_alike(posing, leg.from, leg.to))) {
		if (!leg_find_easing(&posing->playing, &leg, &course, &easing))
			return false;
		add_leg(posing, &leg, easing, true);
		return true;
	}
	add_pose(posing, window.start, leg.from, true);
	while (window.start < window.end) {
		double start = window.start;
		struct piece piece;

		channel_find(posing->track->channels,
			     (struct probe){ start, TIME_SLACK * start, SIDE_AFTER }, &piece);
		window.start = piece.to < window.end * (1 - TIME_SLACK) ? piece.to : window.end;
		if (!add_legs(posing, (struct window){ start, window.start }))
			return false;
	}
	return true;
}

bool poses_find(struct export *export, const bool *wanted, bool as_colour, struct poses *poses)
{
	const struct track *track = export->track;
	const struct channel *channel = track->channels;
	struct posing posing = { { export, wanted, as_colour }, track, poses };
	double start = 0, last[MOST_COMPONENTS] = { 0 };

	*poses = (struct poses){ 0 };
	for (size_t i = 0; i <= channel->count; i++) {
		double end =
			i < channel->count ? fmin(channel->keys[i].time, track->span) : track->span;

		if (end > start && !add_segment(&posing, (struct window){ start, end }))
			return false;
		start = fmax(start, end);
	}
	values_at(track, track->span, SIDE_AT, last);
	add_pose(&posing, track->span, last, true);
	return true;
}
