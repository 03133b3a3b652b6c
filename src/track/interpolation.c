#include "track/interpolation.h"

#include "curve/steps.h"
#include "dialect/call.h"
#include "dialect/catalogue.h"

struct keyframes keyframes_in_seconds(struct arena *arena, size_t count, struct value_type type,
				      double length)
{
	return (struct keyframes){
		.items = ARENA_NEW(arena, struct keyframe, count),
		.count = count,
		.type = type,
		.in_seconds = true,
		.length = length,
	};
}

const struct interpolation *interpolation_linear(struct arena *arena)
{
	return ARENA_KEEP(arena, struct interpolation,
			  { "L", .ease_kind = EASE_LINEAR,
			    .ease = curve_from_formula(arena, NULL, NULL, 0) });
}

const struct interpolation *interpolation_hold(struct arena *arena)
{
	return ARENA_KEEP(arena, struct interpolation,
			  { "H", .ease_kind = EASE_HOLD, .ease = curve_steps(arena, 1, JUMP_END) });
}

const struct interpolation *interpolation_step_start(struct arena *arena)
{
	return ARENA_KEEP(arena, struct interpolation,
			  { "step-start", .ease = curve_steps(arena, 1, JUMP_START) });
}

struct interpolation interpolation_of_shape(const char *text, const struct curve *curve)
{
	enum { SAMPLES = 8 };
	struct interpolation shape = { text, INTERPOLATION_SHAPE,
				       .shape = { curve, { curve->first, curve->first } } };

	for (int i = 1; i <= SAMPLES; i++)
		bracket_include(&shape.shape.range, curve_at(curve, (double)i / SAMPLES));
	return shape;
}

struct interpolation *interpolation_by_component(struct arena *arena, const char *text, int width)
{
	struct interpolation *whole = ARENA_NEW(arena, struct interpolation, 1 + (size_t)width);

	*whole =
		(struct interpolation){ text, INTERPOLATION_BY_COMPONENT, .components = whole + 1 };
	return whole;
}

const struct interpolation *interpolation_of_transition(struct arena *arena, double transition)
{
	if (transition == 0 || transition == 1)
		return transition ? interpolation_linear(arena) : interpolation_hold(arena);

	struct call *call = ARENA_NEW(arena, struct call, 1);

	catalogue_find(&godot_dialect, "ease", &call->entry);
	call->arguments[0] = transition;
	return ARENA_KEEP(arena, struct interpolation,
			  { call_text(arena, call), .ease = call_build(arena, call) });
}

const struct interpolation *interpolation_from_tangents(struct arena *arena,
							struct tangents tangents)
{
	return ARENA_KEEP(arena, struct interpolation,
			  { .kind = INTERPOLATION_TANGENTS, .tangents = tangents });
}

static bool holds(struct handles handles)
{
	return isinf(handles.leave) || isinf(handles.arrive);
}

const struct interpolation *interpolation_from_handles(struct arena *arena,
						       const struct handles *handles, int width)
{
	double *slopes = ARENA_NEW(arena, double, 2 * (size_t)width);
	bool are_alike = true;

	for (int i = 0; i < width; i++) {
		slopes[i] = handles[i].leave;
		slopes[width + i] = handles[i].arrive;
		are_alike =
			are_alike && holds(handles[i]) == holds(*handles) &&
			(holds(*handles) || (handles[i].leave_weight == handles->leave_weight &&
					     handles[i].arrive_weight == handles->arrive_weight));
	}
	if (are_alike && holds(*handles))
		return interpolation_hold(arena);
	if (are_alike)
		return interpolation_from_tangents(
			arena,
			(struct tangents){ value_type_of_width(width), slopes, slopes + width,
					   handles->leave_weight, handles->arrive_weight });

	struct interpolation *whole = interpolation_by_component(arena, NULL, width);

	for (int i = 0; i < width; i++)
		whole[1 + i] = *interpolation_from_handles(arena, handles + i, 1);
	return whole;
}

bool keyframes_check(struct context *context, const struct keyframes *keyframes)
{
	if (!isfinite(keyframes->length) || keyframes->length < 0)
		return error_usage(context, "its length is negative or is not a number");
	for (size_t i = 0; i < keyframes->count; i++) {
		const struct keyframe *key = &keyframes->items[i];
		bool is_finite = isfinite(key->time);

		for (int component = 0; component < keyframes->type.width; component++)
			is_finite = is_finite && isfinite(key->value[component]);
		if (!is_finite)
			return error_usage(context, "key %zu lacks a finite time or value", i + 1);
		if (i && key->time < key[-1].time)
			return error_usage(context, "its time falls from %.9g to %.9g, at key %zu",
					   key[-1].time, key->time, i + 1);
	}
	return true;
}

bool keyframes_settle_alone(struct context *context, struct keyframes *keyframes)
{
	double first = keyframes->items->time, last = keyframes->items[keyframes->count - 1].time;

	if (!keyframes_check(context, keyframes))
		return false;
	if (first < 0)
		return error_usage(
			context,
			"it has a key at %.9g, before 0, so its axis cannot be read as time",
			first);
	if (first > 0 && keyframes->loop != LOOP_ONCE)
		return error_usage(context, "it repeats from %.9g, but ease can only loop from 0",
				   first);
	if (!keyframes->length)
		keyframes->length = last ? last : 1;
	return true;
}
