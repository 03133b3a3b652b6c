/* What the curves of a command line are called in its output. */
#include <stdint.h>
#include <string.h>

#include "base/display.h"
#include "base/name.h"
#include "base/quote.h"
#include "base/string_map.h"
#include "cli/curves.h"
#include "dialect/entry.h"

enum { CAPTION_WIDTH = 76, LONGEST_COMMAND = 2000 };

/* Replaces each byte that is not UTF-8, which JSON and SVG must be. */
static const char *mend_encoding(struct arena *arena, const char *label)
{
	char *mended = arena_copy(arena, label, strlen(label));

	for (char *c = mended; *c; c += utf8_length(c))
		if (!utf8_length(c))
			*c = '?';
	return mended;
}

static bool require_a_label_each(struct context *context, struct strings labels, size_t count)
{
	return !labels.count || labels.count == count ||
	       error_usage(context, "--label needs %zu name%s, one for each curve, but has %zu",
			   count, count == 1 ? "" : "s", labels.count);
}

bool read_labels(struct invocation *invocation, struct strings *names)
{
	struct context *context = invocation->context;
	struct strings labels = read_list(invocation, OPTION_LABEL);
	struct string_map taken = { context->arena };

	if (!require_a_label_each(context, labels, names->count))
		return false;
	/* A table's own columns come first. */
	string_map_count(&taken, "t");
	if (has_option(invocation, OPTION_FPS) && invocation->command->has_frames)
		string_map_count(&taken, "frame");
	for (size_t i = 0; i < names->count; i++) {
		const char *name = labels.count ? mend_encoding(context->arena, labels.items[i]) :
						  names->items[i];
		size_t count = string_map_count(&taken, name);

		names->items[i] =
			count > 1 ? text_format(context->arena, "%s#%zu", name, count) : name;
	}
	return true;
}

bool read_names(struct invocation *invocation, struct named_tracks curves, struct strings *names)
{
	*names = (struct strings){ 0 };
	FOR_EACH(const struct named_track, curve, curves)
		ARENA_APPEND(invocation->context->arena, names, curve->name);
	return read_labels(invocation, names);
}

const char *command_line_text(const struct invocation *invocation, struct named_tracks curves)
{
	struct arena *arena = invocation->context->arena;
	struct text line = text_new(arena);

	for (size_t i = 0; i < invocation->operand_count; i++)
		curves.count = *invocation->operands[i] == '@' ? 0 : curves.count;

	/* Canonical text has the effects of these options in it. */
	option_set applied = curves.count ? OPT(RATE) | OPT(INTERP) | OPT(DIALECT) : 0;

	text_print(&line, "ease %s", invocation->command->name);
	for (size_t i = 0; i < (curves.count ? curves.count : invocation->operand_count); i++) {
		const char *word = curves.count ? named_track_text(arena, &curves.items[i]) :
						  invocation->operands[i];

		text_print(&line, " %s", quote_for_shell(arena, word));
	}
	text_add(&line, invocation_options_text(invocation, OPT(OUTPUT) | applied));
	if (line.length <= LONGEST_COMMAND)
		return line.bytes;
	if (curves.count)
		return command_line_text(invocation, (struct named_tracks){ 0 });
	return text_format(arena, "%s (the rest of this command is too long to show)",
			   display_excerpt(arena, line.bytes, line.length, CAPTION_WIDTH));
}

const char *curve_caption(struct arena *arena, const struct named_track *curve)
{
	const char *text = named_track_text(arena, curve);

	return display_excerpt(arena, text, strlen(text), CAPTION_WIDTH);
}

size_t shared_segments_length(struct named_tracks curves)
{
	const char *first = NULL;
	size_t length = SIZE_MAX;

	FOR_EACH(const struct named_track, curve, curves) {
		if (is_track_of_file(curve)) {
			first = first ? first : curve->name;
			length = names_shared_length(first, curve->name, length);
		}
	}
	return first ? length : 0;
}

bool read_short_names(struct invocation *invocation, struct named_tracks curves,
		      struct strings *names, const char **shared)
{
	struct arena *arena = invocation->context->arena;
	struct strings labels = read_list(invocation, OPTION_LABEL);
	size_t length = shared_segments_length(curves);

	*names = (struct strings){ 0 };
	*shared = NULL;
	if (!require_a_label_each(invocation->context, labels, curves.count))
		return false;
	FOR_EACH(const struct named_track, curve, curves) {
		const char *name = curve->name;

		if (is_track_of_file(curve) && length)
			*shared = arena_copy(arena, name, length - 1);
		if (labels.count)
			name = mend_encoding(arena, labels.items[names->count]);
		else if (is_track_of_file(curve))
			name += length;
		else if (curve->caption)
			name = arena_copy(arena, curve->caption, strcspn(curve->caption, "."));
		else if (curve->call)
			name = entry_names(arena, &curve->call->entry).items[0];
		ARENA_APPEND(arena, names, name);
	}
	return true;
}
