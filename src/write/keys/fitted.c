#include "write/keys/fitted.h"

#include <float.h>

#include "analyze/approximate.h"
#include "base/number.h"

/* The width of a jump, as a fraction of the duration. */
#define JUMP_WIDTH 1e-5

enum { MAPPED_DIGITS = 13 };

static bool is_hold(const struct keyframe *key)
{
	return key->interpolation->ease_kind == EASE_HOLD;
}

struct handles key_handles(const struct keyframe *key, int component)
{
	const struct tangents *tangents = &key->interpolation->tangents;

	if (key->interpolation->kind == INTERPOLATION_TANGENTS)
		return (struct handles){ tangents->leave[component], tangents->arrive[component],
					 tangents->leave_weight, tangents->arrive_weight };

	double slope = is_hold(key) ? INFINITY :
				      (key[1].value[component] - key->value[component]) /
					      (key[1].time - key->time);

	return (struct handles){ slope, slope, EVEN_WEIGHT, EVEN_WEIGHT };
}

/* Adding 0 turns -0 into 0. */
static double map_slope(struct value_source source, double slope)
{
	return number_round(slope * (source.to - source.from), MAPPED_DIGITS) + 0;
}

/* Applies --from and --to. */
static void map_key(const struct export *export, int width, struct keyframe *key)
{
	struct arena *arena = export->context->arena;
	double *values = ARENA_NEW(arena, double, (size_t)width);
	bool has_tangents = key->interpolation->kind == INTERPOLATION_TANGENTS;
	struct handles handles[MOST_COMPONENTS];

	for (int i = 0; i < width; i++) {
		struct value_source source = export_source(export, i);

		values[i] = number_round(
			value_between(source.from, source.to, key->value[source.channel]),
			MAPPED_DIGITS);
		if (!has_tangents)
			continue;
		handles[i] = key_handles(key, source.channel);
		handles[i].leave = map_slope(source, handles[i].leave);
		handles[i].arrive = map_slope(source, handles[i].arrive);
	}
	key->value = values;
	if (has_tangents)
		key->interpolation = interpolation_from_handles(arena, handles, width);
}

bool export_fit_keys(struct export *export, bool allows_weights, struct keyframes *keys)
{
	const struct track *track = export->track;
	struct cubic_task task = { track, .allows_weights = allows_weights };
	struct gap gaps[MOST_COMPONENTS];

	for (int i = 0; i < track->type.width; i++)
		task.bounds[i] = export_bound(export, i);
	if (!cubics_find(export->context, &task, keys, gaps))
		return false;
	for (int i = 0; i < track->type.width; i++)
		export_include_gap(export, gaps[i], task.bounds[i]);
	keys->type = export_type(export);
	keyframes_take_clock(keys, track);
	FOR_EACH(struct keyframe, key, *keys) {
		map_key(export, keys->type.width, key);
		/* A colour that overshoots can be written only as numbers. */
		for (int i = 0; i < keys->type.width && keys->type.kind == VALUE_COLOUR; i++)
			if (key->value[i] < 0 || key->value[i] > 1)
				keys->type.kind = VALUE_VECTOR;
	}
	return keyframes_check(export->context, keys);
}

bool export_fit_progress(struct export *export, bool allows_weights, struct keyframes *keys)
{
	const struct track *track = export->track;
	struct track pass = track_one_pass(track, 1);

	export->track = &pass;

	bool is_fitted = export_fit_keys(export, allows_weights, keys);

	export->track = track;
	return is_fitted;
}

void keys_separate_jumps(struct keyframes *keys)
{
	for (size_t i = 1; i + 1 < keys->count; i++) {
		struct keyframe *key = &keys->items[i];

		if (key->time == key[1].time)
			key->time = fmax(key->time - JUMP_WIDTH * keys->length,
					 (key[-1].time + key->time) / 2);
	}
}

static void add_point(struct text *text, const char *before, double x, double y, bool is_jump)
{
	text_print(text, "%s%s,%s", before, number_text(text->arena, x, is_jump ? DBL_DIG : 6),
		   number_text(text->arena, y, 6));
}

/*
 * Lines are written as cubics too. GSAP looks for other commands with a regular expression that it
 * does not reset, so it would miss them in every second path.
 */
static void add_cubic(struct text *text, struct point from, struct point to, struct handles handles,
		      bool is_jump)
{
	double width = to.t - from.t, out = handles.leave_weight * width,
	       in = handles.arrive_weight * width;

	add_point(text, " C", from.t + out, from.y + out * handles.leave, !width);
	add_point(text, " ", to.t - in, to.y - in * handles.arrive, !width);
	add_point(text, " ", to.t, to.y, is_jump);
}

void svg_add_path(struct text *text, const struct keyframes *keys)
{
	const struct keyframe *last = keys->items + keys->count - 1;

	add_point(text, "M", 0, *keys->items->value, false);
	for (const struct keyframe *key = keys->items; key < last; key++) {
		struct point from = { key->time, *key->value }, to = { key[1].time, *key[1].value },
			     corner = { to.t, from.y };

		if (!is_hold(key))
			add_cubic(text, from, to, key_handles(key, 0),
				  key + 1 < last && key[2].time == to.t);
		if (is_hold(key) && from.t < to.t)
			add_cubic(text, from, corner,
				  (struct handles){ 0, 0, EVEN_WEIGHT, EVEN_WEIGHT }, true);
		if (is_hold(key) && from.y != to.y)
			add_cubic(text, corner, to, (struct handles){ 0 }, true);
	}
}
