/* Writes a set of tracks as one Animation resource of Godot 4. */
#include <string.h>

#include "base/json.h"
#include "base/missing.h"
#include "base/number.h"
#include "base/string_map.h"
#include "track/cut.h"
#include "write/keys/fitted.h"

struct animation {
	double length;
	enum loop loop;
	bool shares_clock; /* otherwise each track is cut out of the window from 0 to the length */
	size_t count;	   /* of the tracks written so far */
	struct string_map paths; /* holds the animation that each path has come from */
};

/* An Animation has one length and one loop mode, and no delay or number of passes. */
static bool find_clock(const struct exports *exports, struct animation *animation)
{
	const struct track *first = exports->items->track;
	bool is_endless = track_is_endless(first);
	double end = 0;

	animation->shares_clock = true;
	FOR_EACH(const struct export, export, *exports) {
		const struct track *track = export->track;
		/* A discrete track would not retrace its values in the backward pass. */
		bool is_discrete = export->role.godot && export->role.godot->is_discrete;

		animation->shares_clock &= track->length == first->length &&
					   track->loop == first->loop && !track->delay &&
					   !track->passes &&
					   !(is_discrete && track->loop == LOOP_PINGPONG);
		end = fmax(end, is_endless ? track_cycle(track) : track_end(track));
	}
	FOR_EACH(const struct export, export, *exports) {
		const struct track *track = export->track;

		if (track_is_endless(track) != is_endless ||
		    (is_endless &&
		     (track->delay > 0 || fabs(remainder(end, track_cycle(track))) > 1e-9 * end))) {
			error_usage(exports->context,
				    "a Godot Animation loops as a whole or not at all, which %s "
				    "does not fit",
				    export->place);
			return error_hint(exports->context,
					  "--end S cuts out a window that plays once");
		}
	}
	animation->length = animation->shares_clock ? first->length : end;
	animation->loop = animation->shares_clock ? first->loop :
			  is_endless		  ? LOOP_REPEAT :
						    LOOP_ONCE;
	return true;
}

static void add_number(struct text *text, const char *before, double number)
{
	text_add(text, before);
	text_add_exact(text, number_round(number, 9) + 0.0);
}

static void add_bezier_keys(struct text *text, const struct keyframes *fitted)
{
	struct keyframes keys = keys_without_holds(text->arena, fitted);
	struct text times = text_new(text->arena);
	struct point in = { 0 };

	text_add(text, "{\n\"points\": PackedFloat32Array(");
	for (size_t i = 0; i < keys.count; i++) {
		const struct keyframe *key = &keys.items[i];
		double width = i + 1 < keys.count ? key[1].time - key->time : 0;
		struct handles handles = width ? key_handles(key, 0) : (struct handles){ 0 };
		double run = isinf(handles.leave) ? 0 : width;

		add_number(&times, i ? ", " : "", key->time);
		add_number(text, i ? ", " : "", *key->value);
		add_number(text, ", ", in.t);
		add_number(text, ", ", in.y);
		add_number(text, ", ", run * handles.leave_weight);
		add_number(text, ", ", run ? run * handles.leave_weight * handles.leave : 0);
		in.t = -run * handles.arrive_weight;
		in.y = run ? in.t * handles.arrive : 0;
	}
	text_print(text, "),\n\"times\": PackedFloat32Array(%s)\n}", times.bytes);
}

static void add_value(struct text *text, const char *type, const double *value, int width)
{
	if (strcmp(type, "bool") == 0) {
		text_add(text, *value ? "true" : "false");
	} else if (strcmp(type, "float") == 0) {
		godot_add_real(text, "", *value + 0.0);
	} else {
		text_add(text, width > 1 ? type : "");
		for (int i = 0; i < width; i++)
			add_number(text, i ? ", " : width > 1 ? "(" : "", value[i]);
		text_add(text, width > 1 ? ")" : "");
	}
}

/* A value track has three lists. A 3D track has one, with the time and transition in each key. */
static void add_eased_keys(struct text *text, const struct godot_target *target,
			   struct eased_keys keys, int width)
{
	struct text times = text_new(text->arena), transitions = text_new(text->arena),
		    values = text_new(text->arena);
	bool is_flat = strcmp(target->type, "value") != 0;

	FOR_EACH(const struct godot_key, key, keys) {
		const char *comma = key > keys.items ? ", " : "";

		add_number(&times, comma, key->time);
		add_number(is_flat ? &times : &transitions, is_flat ? ", " : comma,
			   key->transition);
		for (int i = 0; is_flat && i < width; i++)
			add_number(&times, ", ", key->value[i]);
		text_add(&values, comma);
		add_value(&values, target->value_type, key->value, width);
	}
	if (is_flat)
		text_print(text, "PackedFloat32Array(%s)", times.bytes);
	else
		text_print(text,
			   "{\n\"times\": PackedFloat32Array(%s),\n\"transitions\": "
			   "PackedFloat32Array(%s),\n"
			   "\"update\": %d,\n\"values\": [%s]\n}",
			   times.bytes, transitions.bytes,
			   target->captures ? 2 : target->is_discrete, values.bytes);
}

/*
 * A discrete key sets its property as the playhead crosses it, which may start a sound or arm a
 * hitbox. So the key at 0 is left out if the source set nothing until later, unless the motion
 * would then begin with another value.
 */
static void wait_for_first_key(struct eased_keys *keys, double first_set, bool loops)
{
	const double *first = keys->items->value;
	size_t waiting = 0;

	while (waiting + 1 < keys->count &&
	       keys->items[waiting + 1].time < first_set * (1 + FLOAT_NOISE))
		waiting++;

	const double *shown = keys->items[loops ? keys->count - 1 : waiting].value;

	for (size_t i = 0; i < COUNT_OF(keys->items->value); i++)
		if (shown[i] != first[i])
			return;
	keys->items += waiting;
	keys->count -= waiting;
	keys->items->time = first_set;
}

/* `source` is the exported track, or the keys that have been fitted to it. */
static bool write_eased_keys(struct export *export, const struct godot_target *target,
			     const struct track *source, double first_set, bool loops)
{
	bool is_rotation = strcmp(target->value_type, "Quaternion") == 0;
	double bounds[4], gains[4], fitted_error = export->gap.max;
	struct eased_keys keys;

	for (int i = 0; i < source->type.width; i++) {
		struct value_source from = export_source(export, i);
		struct bracket range = source->channels[i].range;

		gains[i] = from.to == from.from ? 1 : fabs(from.to - from.from);
		/* Godot keeps 32-bit floats, and a quaternion's errors are those of all four. */
		bounds[i] =
			fmax(gains[i] * export_bound(export, from.channel),
			     FLOAT_NOISE * (is_rotation ? 10 : 2 * fmax(-range.low, range.high)));
	}
	/* Godot's editor shows the transitions of value tracks alone. */
	if (!eased_keys_find(export->context, source, bounds,
			     is_rotation			? EASING_BY_SLERP :
			     strcmp(target->type, "value") == 0 ? EASING_BY_TRANSITION :
								  EASING_BY_LINE,
			     &keys))
		return false;
	for (int i = 0; i < source->type.width; i++) {
		keys.gaps[i].max = keys.gaps[i].max / gains[i] + fitted_error;
		export_include_gap(export, keys.gaps[i], 2 * bounds[i] / gains[i] + fitted_error);
	}
	if (first_set > 0)
		wait_for_first_key(&keys, first_set, loops);
	add_eased_keys(&export->text, target, keys, source->type.width);
	return true;
}

/* Returns the keys that Godot has rounded into a track, if they still describe it; or NULL. */
static const struct godot_ramp *find_ramp(const struct exports *exports,
					  const struct export *export,
					  const struct animation *animation)
{
	const struct godot_ramp *ramp = export->role.ramp;

	if (!ramp || !export->role.godot || exports->has_ends || !animation->shares_clock)
		return NULL;

	bool is_unedited = ramp->steps == export->track->channels && ramp->loop == animation->loop;

	return is_unedited && ramp->length > 0 ? ramp : NULL;
}

static void add_ramp(struct export *export, const struct godot_target *target,
		     const struct godot_ramp *ramp)
{
	struct eased_keys keys = { 0 };

	FOR_EACH(const struct godot_key, key, *ramp) {
		ARENA_APPEND(export->text.arena, &keys, *key);
		keys.items[keys.count - 1].time *= export->track->length / ramp->length;
	}
	add_eased_keys(&export->text, target, keys, export->track->type.width);
}

/* A track that is not from Godot becomes a value track, or a Bezier track if that suits it. */
static bool find_target(const struct exports *exports, const struct export *export,
			struct animation *animation, struct godot_target *target)
{
	static const char *const types[] = { "", "float", "Vector2", "Vector3", "Vector4" };
	struct context *context = export->context;
	struct value_type type = export_type(export);

	if (export->role.godot && !exports->has_ends) {
		*target = *export->role.godot;
		target->path = exports->has_labels ? export->name : target->path;
	} else if (!exports->has_labels || !strchr(export->name, ':')) {
		error_usage(context, "it needs a node path and a property from --label");
		return error_hint(context,
				  "give one for each track, as in --label Sprite2D:position");
	} else if (type.width >= (int)COUNT_OF(types)) {
		return error_usage(context, "Godot has no vector of %d numbers", type.width);
	} else {
		*target = (struct godot_target){ export->name, export->name, "value",
						 type.kind == VALUE_COLOUR ? "Color" :
									     types[type.width] };
	}

	void **owner =
		string_map_slot(&animation->paths, text_format(animation->paths.arena, "%s %s",
							       target->type, target->path));

	if (*owner && *owner != target->animation)
		return error_usage(
			context, "another track has its path, '%s'; export one animation at a time",
			error_quote(context, target->path));
	*owner = (void *)target->animation;
	return true;
}

/* A cubic may swing far beyond its keys, and that should not loosen the default bound. */
static double keyed_fraction(const struct track *track)
{
	double least = 1;

	for (const struct channel *channel = track->channels;
	     channel < track->channels + track->type.width; channel++)
		least = fmin(least, (channel->key_range.high - channel->key_range.low) /
					    (channel->range.high - channel->range.low));
	return fmax(least, 0.1);
}

static bool write_track(const struct exports *exports, struct export *export, void *state)
{
	struct animation *animation = state;
	struct context *context = export->context;
	struct track track = *export->track;
	struct godot_target target;
	struct keyframes keys = { 0 };
	double unset = exports->has_ends ? 0 : export->role.unset_fraction;
	double first_set = unset > 0 ? track.delay + unset * track.length : 0;

	if (!find_target(exports, export, animation, &target) ||
	    (!animation->shares_clock &&
	     !track_cut(context, &track, (struct window){ 0, animation->length })))
		return false;

	bool is_foreign = target.animation == export->name;

	/*
	 * Half of the bound is kept for the second step, or for Godot's rough solving of a Bezier.
	 */
	export->track = &track;
	export->bound *= export->has_bound ? 0.5 : 0.5 * keyed_fraction(&track);
	if ((is_foreign || !target.value_type) && !export_fit_keys(export, true, &keys))
		return false;
	FOR_EACH(const struct keyframe, key, keys)
		if (keys.type.width == 1 && key->interpolation->kind == INTERPOLATION_TANGENTS)
			target.type = "bezier";

	const char *at = text_format(context->arena, "\ntracks/%zu/", animation->count);
	struct track source = keys.count ? track_from_keyframes(context->arena, &keys) : track;
	const struct godot_ramp *ramp = find_ramp(exports, export, animation);

	text_print(&export->text,
		   "%stype = \"%s\"%spath = NodePath(%s)%sinterp = %d%sloop_wrap = %s%skeys = ", at,
		   target.type, at, json_quote(context->arena, target.path), at,
		   ramp && ramp->is_cubic ? 2 : 1, at, ramp && ramp->wraps ? "true" : "false", at);
	if (ramp)
		add_ramp(export, &target, ramp);
	else if (!target.value_type || strcmp(target.type, "bezier") == 0)
		add_bezier_keys(&export->text, &keys);
	else if (!write_eased_keys(export, &target, &source, first_set,
				   animation->loop == LOOP_REPEAT))
		return false;
	animation->count++;
	return true;
}

/*
 * If all the tracks of an animation were selected, the rest of it would be lost. The tracks that
 * are missing already may have been among them.
 */
static void note_lost_extras(const struct exports *exports)
{
	struct context *context = exports->context;
	struct string_map selected = { context->arena };
	size_t missing = context->missing.count;

	FOR_EACH(const struct export, export, *exports) {
		const struct godot_target *target = export->role.godot;

		if (target && target->has_extras &&
		    string_map_count(&selected, target->animation) ==
			    (target->track_count > missing ? target->track_count - missing : 1))
			missing_add(
				context,
				text_format(context->arena, "the rest of '%s'", target->animation),
				"ease cannot write markers, or method, audio, animation or "
				"disabled tracks");
	}
}

/* Two players in a scene may each have a clip of one name, and a pattern then takes in both. */
static bool forbid_namesakes(const struct exports *exports)
{
	struct context *context = exports->context;
	struct string_map clips = { context->arena };

	FOR_EACH(const struct export, export, *exports) {
		if (!export->role.godot)
			continue;

		const char *clip = export->role.godot->animation;
		void **first = string_map_slot(
			&clips, text_format(context->arena, "%zu %s", export->file_operand, clip));

		if (*first && *first != clip) {
			error_usage(context, "%s belongs to a second animation that is named '%s'",
				    export->place, error_quote(context, clip));
			return error_hint(context, "select the tracks of one of them; 'ease list' "
						   "shows each animation's together");
		}
		*first = (void *)clip;
	}
	return true;
}

static bool write_animation(struct exports *exports)
{
	struct text *text = &exports->text;
	struct animation animation = { .paths = { text->arena } };
	const struct godot_target *first = exports->items->role.godot;
	const char *name = exports->name ? exports->name : first ? first->animation : NULL;

	if (!forbid_namesakes(exports) || !find_clock(exports, &animation) ||
	    !exports_write_each(exports, write_track, &animation))
		return false;
	note_lost_extras(exports);
	text_add(text, "[gd_resource type=\"Animation\" format=3]\n\n[resource]");
	if (name)
		text_print(text, "\nresource_name = %s", json_quote(text->arena, name));
	godot_add_real(text, "\nlength = ", animation.length);
	text_print(text, "\nloop_mode = %d", (int)animation.loop);
	exports_join(exports, "");
	return true;
}

const struct target godot_animation_target = { "godot-animation", write_animation,
					       HOLDS_TIME | HOLDS_DELAY | HOLDS_ENDS |
						       HOLDS_COMPONENTS | HOLDS_NAME |
						       HOLDS_SEVERAL };
