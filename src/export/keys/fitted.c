#include "export/keys/fitted.h"

#include "analyze/cubics.h"
#include "base/number.h"

/* Of the pass. */
#define JUMP_WIDTH 1e-5

enum { MAPPED_DIGITS = 13 };

static bool is_hold(const struct keyframe *key)
{
	return key->way->kind == WAY_EASE && *key->way->text == 'H';
}

struct handles key_handles(const struct keyframe *key, int component)
{
	const struct tangents *tangents = &key->way->tangents;

	if (key->way->kind == WAY_TANGENTS)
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
		if (key->way->kind != WAY_TANGENTS)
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
	key->way =
		key->way->kind == WAY_TANGENTS ? way_by_handles(arena, handles, width) : key->way;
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

static void add_point(struct text *text, const char *before, double x, double y)
{
	text_print(text, "%s%s,%s", before, number_text(text->arena, x, 7),
		   number_text(text->arena, y, 7));
}

void svg_add_path(struct text *text, const struct keyframes *keys)
{
	add_point(text, "M", 0, *keys->items->value);
	for (const struct keyframe *key = keys->items; key + 1 < keys->items + keys->count; key++) {
		struct handles handles = key_handles(key, 0);
		double width = key[1].time - key->time, out = handles.leave_weight * width,
		       in = handles.arrive_weight * width;

		if (key->way->kind == WAY_TANGENTS) {
			add_point(text, " C", key->time + out, *key->value + out * handles.leave);
			add_point(text, " ", key[1].time - in, *key[1].value - in * handles.arrive);
		} else if (is_hold(key) && width > 0 && *key->value != *key[1].value) {
			add_point(text, " L", key[1].time, *key->value);
		}
		add_point(text, key->way->kind == WAY_TANGENTS ? " " : " L", key[1].time,
			  *key[1].value);
	}
}
