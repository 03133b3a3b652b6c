/* --angle, which names the components that are degrees. */
#include <string.h>

#include "base/nearest.h"
#include "cli/curves.h"

/* A track of single numbers is named by `value`, or by the last part of its own name. */
static bool names_component(const char *name, const struct named_track *curve,
			    struct value_type type, int component)
{
	const char *slash = strrchr(curve->name, '/');

	if (type.kind == VALUE_COLOUR)
		return false;
	if (type.width == 1 &&
	    (strcmp(name, "value") == 0 || strcmp(name, slash ? slash + 1 : curve->name) == 0))
		return true;
	return name_matches_loosely(name, component_label(type, component));
}

/* Rebuilds the track, with each key's angle within half a turn of the one before it. */
static bool unwind(struct context *context, struct named_track *curve, int component)
{
	struct track before = curve->track;
	struct keyframes keys = *before.keyframes;
	size_t width = (size_t)keys.type.width;
	double *values = ARENA_NEW(context->arena, double, (keys.count * width));

	keys.items = ARENA_NEW(context->arena, struct keyframe, keys.count);
	for (size_t i = 0; i < keys.count; i++, values += width) {
		keys.items[i] = before.keyframes->items[i];
		keys.items[i].value = memcpy(values, keys.items[i].value, width * sizeof *values);
		if (i > 0)
			values[component] = degrees_nearest(keys.items[i - 1].value[component],
							    values[component]);

		const struct interpolation *interpolation = keys.items[i].interpolation;

		if ((interpolation->kind == INTERPOLATION_BY_COMPONENT ?
			     interpolation->components[component].kind :
			     interpolation->kind) == INTERPOLATION_SHAPE)
			return error_usage(context,
					   "--angle does not apply to a path or a quaternion");
	}
	curve->track = track_from_keyframes(context->arena, &keys);
	track_copy_clock(&curve->track, &before);
	return true;
}

static bool apply_name(struct invocation *invocation, struct named_tracks curves, const char *name)
{
	struct context *context = invocation->context;
	bool is_used = false, has_ends = invocation->given & (OPT(FROM) | OPT(TO));

	FOR_EACH(struct named_track, curve, curves) {
		struct value_type type = curve->track.type;

		is_used |= curve->call && has_ends && text_is_one_of(name, "value x y z w");
		for (int i = 0; !curve->call && i < type.width; i++) {
			if (!names_component(name, curve, type, i))
				continue;
			is_used = true;
			if (!unwind(context, curve, i))
				return false;
		}
	}
	if (is_used)
		return true;
	error_usage(context, "--angle: no keys have a component named '%s'",
		    error_quote(context, name));
	return error_hint(context,
			  "use the name that 'ease sample' gives the column, such as x or value; "
			  "a curve with no keys also needs --from or --to");
}

bool read_angles(struct invocation *invocation, struct named_tracks curves)
{
	struct strings names = read_list(invocation, OPTION_ANGLE);

	FOR_EACH(const char *, name, names)
		if (!apply_name(invocation, curves, *name))
			return false;
	invocation->turns_ends = names.count && curves.items->call;
	return true;
}

void turn_ends(struct invocation *invocation, const struct value *from, struct value *to)
{
	struct strings names = read_list(invocation, OPTION_ANGLE);

	for (int i = 0; invocation->turns_ends && i < to->type.width; i++)
		FOR_EACH(const char *, name, names)
			if (strcmp(*name, component_name(to->type, i)) == 0)
				to->components[i] =
					degrees_nearest(from->components[i], to->components[i]);
}
