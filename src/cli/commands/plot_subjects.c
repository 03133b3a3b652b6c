/* What `plot` draws, and what it calls each. */
#include <string.h>

#include "base/limits.h"
#include "cli/commands/commands.h"
#include "cli/curves.h"

/* A curve's title is its name without the default arguments, or else its text. */
static const char *title_of(struct arena *arena, const struct named_track *curve)
{
	if (curve->caption)
		return curve->caption;
	if (curve->call && !curve->format)
		return call_brief_text(arena, curve->call);
	return curve->format ? curve->name : named_track_text(arena, curve);
}

/* Many curves of one engine need no prefix. Returns the length to drop from their titles. */
static size_t shared_prefix_length(struct named_tracks curves)
{
	const struct dialect *dialect =
		curves.items->call ? curves.items->call->entry.dialect : NULL;

	FOR_EACH(const struct named_track, curve, curves)
		if (!curve->call || curve->call->entry.dialect != dialect || curve->caption ||
		    curve->format)
			return 0;
	if (curves.count <= MANY_CURVES || !dialect || dialect == &builtin_dialect)
		return 0;
	return strlen(dialect->prefix) + strlen(":");
}

/* Shortens each name to its last segment, and the segments in which it differs from others. */
static void keep_what_differs(struct arena *arena, struct named_tracks curves,
			      struct subject *subjects)
{
	struct string_map beginnings = { arena }, branches = { arena };

	for (int pass = 0; pass < 2; pass++) {
		for (size_t i = 0; i < curves.count; i++) {
			const char *name = curves.items[i].name;
			struct text kept = text_new(arena);

			for (size_t at = 0, end = 0;
			     is_track_of_file(&curves.items[i]) && name[end]; at = end + 1) {
				const char *parent = arena_copy(arena, name, at);

				end = at + strcspn(name + at, "/");
				if (!pass &&
				    string_map_count(&beginnings, arena_copy(arena, name, end)) ==
					    1 &&
				    string_map_count(&branches, parent) > 1)
					*string_map_slot(&beginnings, parent) = subjects;
				if (pass && (!name[end] || string_map_find(&beginnings, parent)))
					text_print(&kept, "%s%.*s", kept.length ? "/" : "",
						   (int)(end - at), name + at);
			}
			if (kept.length)
				subjects[i].title = subjects[i].name = kept.bytes;
		}
	}
}

bool read_subjects(struct invocation *invocation, struct named_tracks curves,
		   struct arrangement *arrangement, const char **shared)
{
	struct arena *arena = invocation->context->arena;
	size_t prefix_length = shared_prefix_length(curves),
	       shared_length = curves.count > 1 ? shared_segments_length(curves) : 0;
	struct showing showing;
	struct strings names = { 0 };

	if (!read_showing(invocation, curves, &showing))
		return false;
	if (curves.count > LIMIT_PLOT_CURVES)
		return error_usage(invocation->context,
				   "the plot would be over the limit of %d curves",
				   LIMIT_PLOT_CURVES);

	struct subject *subjects = arrangement->subjects =
		ARENA_NEW(arena, struct subject, curves.count);

	arrangement->count = curves.count;
	arrangement->quantities = showing.per_curve;
	*shared = NULL;
	for (size_t i = 0; i < curves.count; i++) {
		const struct named_track *curve = &curves.items[i];
		const char *title = title_of(arena, curve);

		subjects[i] = (struct subject){
			&showing.items[i * showing.per_curve],
			curve->caption || curve->call ? title + prefix_length : curve->name, title
		};
		if (shared_length && is_track_of_file(curve))
			*shared = arena_copy(arena, curve->name, shared_length - 1);
	}
	if (curves.count > 1)
		keep_what_differs(arena, curves, subjects);
	for (size_t i = 0; i < curves.count; i++)
		ARENA_APPEND(arena, &names, subjects[i].name);
	if (!read_labels(invocation, &names))
		return false;
	for (size_t i = 0; i < curves.count; i++) {
		subjects[i].name = names.items[i];
		subjects[i].title =
			has_option(invocation, OPTION_LABEL) ? names.items[i] : subjects[i].title;
	}
	return true;
}

void subjects_split(struct arena *arena, struct arrangement *arrangement)
{
	const struct signal *wholes = arrangement->subjects->signals;
	struct value_type type = wholes->type;

	for (size_t i = 0; i < arrangement->quantities; i++)
		if (wholes[i].type.kind != VALUE_VECTOR)
			return;
	arrangement->count = (size_t)type.width;
	arrangement->subjects = ARENA_NEW(arena, struct subject, arrangement->count);
	for (int component = 0; component < type.width; component++) {
		struct signal *parts = ARENA_NEW(arena, struct signal, arrangement->quantities);

		for (size_t i = 0; i < arrangement->quantities; i++)
			parts[i] = signal_component(arena, &wholes[i], component);
		arrangement->subjects[component] =
			(struct subject){ parts, component_label(type, component),
					  component_label(type, component) };
	}
}
