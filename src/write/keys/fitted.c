#include "write/keys/fitted.h"

#include <float.h>

#include "analyze/cubics.h"
#include "base/number.h"

/* Of the pass. */
#define JUMP_WIDTH 1e-5

enum { MAPPED_DIGITS = 13 };

static bool is_hold(const struct keyframe *key)
{
	return key->interpolation->kind == INTERPOLATION_EASE && *key->interpolation->text == 'H';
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

/* `first` is the exported component that the keys' first is to become. */
static void map_key(const struct export *export, int first, int width, struct keyframe *key)
{
	struct arena *arena = export->context->arena;
	double *values = ARENA_NEW(arena, double, (size_t)width);
	struct handles handles[MOST_COMPONENTS];

	for (int i = 0; i < width; i++) {
		struct value_source source = export_source(export, first + i);
		int own = width > 1 ? source.channel : 0;

		values[i] = number_round(value_between(source.from, source.to, key->value[own]),
					 MAPPED_DIGITS);
		if (key->interpolation->kind != INTERPOLATION_TANGENTS)
			continue;
		handles[i] = key_handles(key, own);
		handles[i].leave =
			number_round(handles[i].leave * (source.to - source.from), MAPPED_DIGITS) +
			0;
		handles[i].arrive =
			number_round(handles[i].arrive * (source.to - source.from), MAPPED_DIGITS) +
			0;
	}
	key->value = values;
	key->interpolation = key->interpolation->kind == INTERPOLATION_TANGENTS ?
				     interpolation_from_handles(arena, handles, width) :
				     key->interpolation;
}

bool export_fit_keys(struct export *export, int component, bool allows_weights,
		     struct keyframes *keys)
{
	bool is_whole = component == ALL_COMPONENTS;
	int first = is_whole ? 0 : export_source(export, component).channel;
	struct track track = is_whole ? *export->track : track_component(export->track, first);
	struct cubic_task task = { &track, .allows_weights = allows_weights };
	struct gap gaps[MOST_COMPONENTS];

	for (int i = 0; i < track.type.width; i++)
		task.bounds[i] = export_bound(export, first + i);
	if (!cubics_find(export->context, &task, keys, gaps))
		return false;
	for (int i = 0; i < track.type.width; i++)
		export_include_gap(export, gaps[i], task.bounds[i]);
	keys->type = is_whole ? export_type(export) : track.type;
	FOR_EACH(struct keyframe, key, *keys) {
		map_key(export, is_whole ? 0 : component, keys->type.width, key);
		/* A colour that overshoots can be written only as numbers. */
		for (int i = 0; i < keys->type.width && keys->type.kind == VALUE_COLOUR; i++)
			keys->type.kind = key->value[i] < 0 || key->value[i] > 1 ? VALUE_VECTOR :
										   VALUE_COLOUR;
	}
	return keyframes_check(export->context, keys);
}

bool export_fit_progress(struct export *export, bool allows_weights, struct keyframes *keys)
{
	const struct track *track = export->track;
	struct track pass = track_one_pass(track, 1);

	export->track = &pass;

	bool is_fitted = export_fit_keys(export, 0, allows_weights, keys);

	export->track = track;
	return is_fitted;
}

void keys_part_jumps(struct keyframes *keys)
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

/* Lines are cubics too: GSAP's test for other commands forgets to start again, and misses every
 * other path. */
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
