/* Makes the subjects that `plot` draws, and gives each its name and its title. */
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

/*
 * Notes each beginning of a name, such as "walk/arm/", after which the names go on in several ways.
 * The map `seen` holds the beginnings so far, and `branches` counts the ways from each.
 */
static void note_forks(const char *name, struct string_map *seen, struct string_map *branches,
		       struct string_map *forks)
{
	for (size_t start = 0, end = 0; name[end]; start = end + 1) {
		char *parent = arena_copy(seen->arena, name, start);

		end = start + strcspn(name + start, "/");
		if (string_map_count(seen, arena_copy(seen->arena, name, end)) == 1 &&
		    string_map_count(branches, parent) > 1)
			*string_map_slot(forks, parent) = parent;
	}
}

/* Shortens a name to its last segment, and the segments that come just after a fork. */
static const char *keep_what_differs(const char *name, const struct string_map *forks)
{
	struct text kept = text_new(forks->arena);

	for (size_t start = 0, end = 0; name[end]; start = end + 1) {
		end = start + strcspn(name + start, "/");
		if (!name[end] || string_map_find(forks, arena_copy(forks->arena, name, start)))
			text_print(&kept, "%s%.*s", kept.length ? "/" : "", (int)(end - start),
				   name + start);
	}
	return kept.length ? kept.bytes : name;
}

bool read_subjects(struct invocation *invocation, struct named_tracks curves,
		   struct arrangement *arrangement, const char **shared)
{
	struct arena *arena = invocation->context->arena;
	struct string_map seen = { arena }, branches = { arena }, forks = { arena };
	struct subject *subjects = ARENA_NEW(arena, struct subject, curves.count);
	size_t prefix_length = shared_prefix_length(curves);
	size_t shared_length = curves.count > 1 ? shared_segments_length(curves) : 0;
	struct showing showing;
	struct strings names = { 0 };

	if (!read_showing(invocation, curves, &showing))
		return false;
	if (curves.count > LIMIT_PLOT_CURVES)
		return error_usage(invocation->context,
				   "the plot would be over the limit of %d curves",
				   LIMIT_PLOT_CURVES);
	*shared = NULL;
	FOR_EACH(const struct named_track, curve, curves)
		if (is_track_of_file(curve))
			note_forks(curve->name, &seen, &branches, &forks);
	for (size_t i = 0; i < curves.count; i++) {
		const struct named_track *curve = &curves.items[i];
		const char *title = title_of(arena, curve);
		const char *name =
			curve->caption || curve->call ? title + prefix_length : curve->name;

		if (curves.count > 1 && is_track_of_file(curve))
			title = name = keep_what_differs(curve->name, &forks);
		if (shared_length && is_track_of_file(curve))
			*shared = arena_copy(arena, curve->name, shared_length - 1);
		subjects[i] =
			(struct subject){ &showing.items[i * showing.per_curve], .title = title };
		ARENA_APPEND(arena, &names, name);
	}
	if (!read_labels(invocation, &names))
		return false;
	for (size_t i = 0; i < curves.count; i++) {
		subjects[i].name = names.items[i];
		if (has_option(invocation, OPTION_LABEL))
			subjects[i].title = names.items[i];
	}
	arrangement->subjects = subjects;
	arrangement->count = curves.count;
	arrangement->quantities = showing.per_curve;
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
		const char *label = component_label(type, component);
		struct signal *parts = ARENA_NEW(arena, struct signal, arrangement->quantities);

		for (size_t i = 0; i < arrangement->quantities; i++)
			parts[i] = signal_component(arena, &wholes[i], component);
		arrangement->subjects[component] = (struct subject){ parts, label, label };
	}
}
