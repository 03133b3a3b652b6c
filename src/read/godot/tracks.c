/* Reads the keys and the settings of one track of an Animation. */
#include <string.h>

#include "read/godot/godot.h"

enum { UPDATE_CONTINUOUS, UPDATE_DISCRETE };
enum { INTERP_NEAREST, INTERP_LINEAR, INTERP_CUBIC, INTERP_LINEAR_ANGLE, INTERP_CUBIC_ANGLE };

/* These are the types of value that ease reads. The two kinds of number must come first. */
static const struct value_form {
	const char *name;
	int width;
	enum value_class class;
} forms[] = {
	{ "float", 1 },
	{ "int", 1, CLASS_INTEGER },
	{ "bool", 1, CLASS_BOOLEAN },
	{ "Vector2", 2 },
	{ "Vector3", 3 },
	{ "Vector4", 4 },
	{ "Rect2", 4 },
	{ "Color", 4 },
	{ "Vector2i", 2, CLASS_INTEGER },
	{ "Vector3i", 3, CLASS_INTEGER },
	{ "Vector4i", 4, CLASS_INTEGER },
	{ "Rect2i", 4, CLASS_INTEGER },
	{ "Quaternion", 4, CLASS_QUATERNION },
};

struct tokens track_value(struct arena *arena, const struct godot_track *track, const char *key)
{
	return section_value(track->section,
			     text_format(arena, "tracks/%ld/%s", track->index, key));
}

static const struct value_form *form_named(const char *name, size_t length)
{
	for (size_t i = 0; i < COUNT_OF(forms); i++)
		if (text_is_among(name, length, forms[i].name))
			return &forms[i];
	return NULL;
}

static const struct value_form *form_of(const struct token *value)
{
	const char *name = token_is(value, "true false") ? "bool" :
			   token_is(value, "Quat")	 ? "Quaternion" :
							   NULL;

	if (token_has_kind(value, TOKEN_NUMBER))
		name = strspn(value->start, "-0123456789") >= value->length ? "int" : "float";
	return name  ? form_named(name, strlen(name)) :
	       value ? form_named(value->start, value->length) :
		       NULL;
}

/*
 * Integers and floats may be mixed. Godot 4 then keeps to the type of the first key. Otherwise the
 * track is one of floats, but a segment between two integers is still rounded.
 */
static bool find_form(struct context *context, struct tokens values,
		      const struct playback *playback, const struct value_form **form)
{
	const struct value_form *real = forms, *integer = forms + 1, *previous = NULL;
	bool is_mixed = false, joins_integers = false;

	*form = form_of(tokens_first(values));
	while (!tokens_are_empty(values)) {
		const struct value_form *own =
			form_of(tokens_first(tokens_take_until(&values, ",")));

		if (!own || (own != *form && (own > integer || *form > integer)))
			return error_usage(context, "its values are not numbers, booleans, vectors "
						    "or colours of one type");
		is_mixed |= own != *form;
		joins_integers |= own == integer && previous == integer;
		previous = own;
	}
	if (is_mixed && playback->is_godot_3)
		*form = real;
	return !(*form == real && joins_integers && playback->mode >= PLAY_LINEAR) ||
	       error_usage(context,
			   "it mixes floats with integers, of which Godot rounds only some");
}

static bool is_choice(double number, int last)
{
	return number >= 0 && number <= last && number == floor(number);
}

/* Godot 3's update mode 2, trigger, plays as discrete does. Each version's last mode is capture. */
static bool read_mode(struct context *context, const struct godot_track *track,
		      struct playback *playback, bool *captures)
{
	struct arena *arena = context->arena;
	double update = value_number(
		dictionary_value(arena, track_value(arena, track, "keys"), "update"), 0);
	double interp = value_number(track_value(arena, track, "interp"), INTERP_LINEAR);
	int capture = track->is_godot_3 ? 3 : 2;

	if (!is_choice(update, capture) ||
	    !is_choice(interp, track->is_godot_3 ? INTERP_CUBIC : INTERP_CUBIC_ANGLE))
		return error_usage(context, "its update or interp is not a mode that Godot %d has",
				   track->is_godot_3 ? 3 : 4);
	*captures = update == capture;
	playback->mode = update != UPDATE_CONTINUOUS && !*captures		? PLAY_DISCRETE :
			 interp == INTERP_NEAREST				? PLAY_NEAREST :
			 interp == INTERP_CUBIC || interp == INTERP_CUBIC_ANGLE ? PLAY_CUBIC :
										  PLAY_LINEAR;
	playback->is_angle = interp >= INTERP_LINEAR_ANGLE && playback->mode >= PLAY_LINEAR;
	playback->wraps = value_number(track_value(arena, track, "loop_wrap"), 1);
	return true;
}

/* Fills in the keys, from a 3D track's flat array or from a value track's dictionary. */
static bool read_keys(struct context *context, const struct godot_track *track,
		      struct playback *playback, const struct value_form **form)
{
	struct arena *arena = context->arena;
	const struct track_type *type = track->type;
	struct tokens keys = track_value(arena, track, "keys");
	struct tokens list = type->stride ? keys : dictionary_value(arena, keys, "values");
	struct numbers values = value_numbers(arena, list);
	struct numbers times = value_numbers(arena, dictionary_value(arena, keys, "times"));
	struct numbers transitions =
		value_numbers(arena, dictionary_value(arena, keys, "transitions"));

	if (type->stride)
		*form = form_named(type->value_type, strlen(type->value_type));
	else if (!find_form(context, value_items(list), playback, form))
		return false;

	size_t width = *form ? (size_t)(*form)->width : 1,
	       stride = type->stride ? type->stride : width;

	playback->count = type->stride ? values.count / stride : times.count;
	if (!*form || values.count != playback->count * stride ||
	    (transitions.count && transitions.count != playback->count))
		return error_usage(context, "its times, transitions and values differ in number");
	playback->items = ARENA_NEW(arena, struct godot_key, playback->count);
	for (size_t i = 0; i < playback->count; i++) {
		const double *row = values.items + i * stride;
		struct godot_key *key = &playback->items[i];

		key->time = type->stride ? row[0] : times.items[i];
		key->transition = type->stride	    ? row[1] :
				  transitions.count ? transitions.items[i] :
						      1;
		memcpy(key->value, row + type->offset, width * sizeof *row);
		if (isnan(key->time + key->transition + vector_length(key->value, (int)width)))
			return error_usage(
				context, "key %zu lacks a finite time, transition or value", i + 1);
		if (i && key->time < key[-1].time)
			return error_usage(context, "its time falls from %.9g to %.9g, at key %zu",
					   key[-1].time, key->time, i + 1);
	}
	return true;
}

/* A colour's channels run from 0 to 1, so any other Color is a vector with the channels' names. */
static struct value_type type_of(const struct value_form *form, const struct playback *playback)
{
	static const char *const channels[] = { "r", "g", "b", "a" };

	if (strcmp(form->name, "Color") != 0)
		return value_type_of_width(form->width);
	FOR_EACH(const struct godot_key, key, *playback)
		for (int i = 0; i < COLOUR_WIDTH; i++)
			if (key->value[i] < 0 || key->value[i] > 1)
				return (struct value_type){ VALUE_VECTOR, COLOUR_WIDTH, channels };
	return (struct value_type){ VALUE_COLOUR, COLOUR_WIDTH };
}

static bool read_played_keys(struct context *context, const struct godot_track *track,
			     struct keyframes *keyframes, struct godot_target *target,
			     struct role *role)
{
	struct playback playback = { .is_godot_3 = track->is_godot_3 };
	const struct value_form *form;
	bool captures;

	if (!read_mode(context, track, &playback, &captures) ||
	    !read_keys(context, track, &playback, &form))
		return false;
	while (playback.count &&
	       playback.items[playback.count - 1].time > keyframes->length + END_SLACK)
		playback.count--;
	if (!playback.count)
		return error_usage(context, "all its keys lie past the animation's length");
	if (captures && playback.items->time > 0)
		return error_usage(context, "its update mode is capture, so it starts from a value "
					    "that only the running scene has");
	if (playback.is_angle && form->width > 1)
		return error_usage(context,
				   "it interpolates angles, but its values are not single numbers");
	playback.class = form->class;
	playback.is_angle &= form->class == CLASS_REAL;
	/* Godot 3 holds booleans, and has no cubic for integers or colours. */
	if (track->is_godot_3 && playback.mode >= PLAY_LINEAR && form->class == CLASS_BOOLEAN)
		playback.mode = PLAY_NEAREST;
	if (track->is_godot_3 && playback.mode == PLAY_CUBIC &&
	    text_is_one_of(form->name, "int Color"))
		playback.mode = PLAY_LINEAR;
	keyframes->type = type_of(form, &playback);
	target->value_type = form->name;
	target->is_discrete = playback.mode == PLAY_DISCRETE;
	target->captures = captures;
	if (!track->is_godot_3 && playback.mode >= PLAY_LINEAR && form->class == CLASS_INTEGER)
		role->ramp = ARENA_KEEP(context->arena, struct godot_ramp,
					{ playback.items, playback.count, keyframes->length,
					  keyframes->loop, playback.mode == PLAY_CUBIC,
					  playback.wraps });
	if (!playback_add_keys(context, &playback, keyframes))
		return false;
	if (target->is_discrete && playback.items->time > 0 && keyframes->length > 0)
		role->unset_fraction = playback.items->time / keyframes->length;
	return true;
}

bool godot_read_track(struct context *context, struct file *file, const struct godot_track *track,
		      struct named_track *named)
{
	struct arena *arena = context->arena;
	const struct godot_section *section = track->section;
	struct tokens keys = track_value(arena, track, "keys");
	double length = value_number(section_value(section, "length"), 1);
	double loop = value_number(section_value(section, "loop_mode"),
				   value_number(section_value(section, "loop"), 0));
	struct keyframes keyframes = { .type = { VALUE_NUMBER, 1 },
				       .in_seconds = true,
				       .length = length };
	struct godot_target *target = ARENA_KEEP(arena, struct godot_target, *track->shared);
	struct role role = { 0 };

	target->path = value_string(arena, track_value(arena, track, "path"));
	target->type = track->type->written_as;
	if (!is_choice(loop, LOOP_PINGPONG))
		return error_usage(context, "its animation's loop_mode is not 0, 1 or 2");
	keyframes.loop = length > 0 ? (enum loop)loop : LOOP_ONCE;
	if (!keyframes_check(context, &keyframes) ||
	    !(strcmp(target->type, "bezier") == 0 ?
		      bezier_add_keys(context, keys, &keyframes) :
		      read_played_keys(context, track, &keyframes, target, &role)) ||
	    !keyframes_check(context, &keyframes) ||
	    !file_spend(context, file, (double)keyframes.count))
		return false;
	*named = named_track_from_keyframes(arena, &keyframes);
	named->is_unfolded = keyframes.length != length;
	role.godot = target->path ? target : NULL;
	if (role.ramp)
		role.ramp->steps = named->track.channels;
	named->role = role;
	return true;
}
