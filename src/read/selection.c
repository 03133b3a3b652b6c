/* Finds the tracks that the TRACK of @FILE#TRACK stands for. */
#include <string.h>

#include "base/nearest.h"
#include "base/quote.h"
#include "read/file.h"

enum { NAMES_SHOWN = 20 };

typedef bool name_test(const char *wanted, const char *name);

static bool is_whole_name(const char *wanted, const char *name)
{
	return strcmp(wanted, name) == 0;
}

static bool is_ending(const char *wanted, const char *name)
{
	return strlen(name) > strlen(wanted) && text_ends_with(name, wanted) &&
	       name[strlen(name) - strlen(wanted) - 1] == '/';
}

/*
 * A whole name wins over a pattern or an ending that matches other tracks too. A pattern takes in
 * named durations, but a name is a duration's only if it is no track's.
 */
static bool select_tracks(struct file *file, const char *wanted, struct selection *selection)
{
	name_test *const tests[] = { is_whole_name,
				     strchr(wanted, '*') ? text_matches : is_ending };

	for (size_t i = 0; i < 2 * COUNT_OF(tests) && !selection->count; i++) {
		bool takes_durations = i >= COUNT_OF(tests) || strchr(wanted, '*');

		FOR_EACH(const struct listed_track, listed, file->tracks)
			if ((takes_durations || !listed->is_duration) &&
			    tests[i % COUNT_OF(tests)](wanted, listed->name))
				ARENA_APPEND(file->context->arena, selection, listed);
	}
	return selection->count;
}

static bool refuse_unknown(struct file *file, const char *track)
{
	struct context *context = file->context;
	struct nearest nearest = { context->arena, track };

	if (!file->tracks.count) {
		error_usage(context, "%s has no animated track", file->name);
		return (strstr(file->text, "@mixin") || strstr(file->text, "@function")) &&
		       error_hint(context, "ease does not look into @mixin or @function, so "
					   "compile the file to CSS first");
	}
	FOR_EACH(const struct listed_track, listed, file->tracks)
		for (const char *ending = listed->name; ending; ending = strchr(ending + 1, '/'))
			nearest_offer(&nearest, ending + (*ending == '/'), listed->name);
	error_usage(context, "%s has no track '%s'", file->name, error_quote(context, track));
	if (nearest.count)
		return error_hint(context, "did you mean %s?", nearest_list(&nearest));
	return error_hint(
		context, "this lists its tracks: ease list %s",
		quote_for_shell(context->arena, text_format(context->arena, "@%s", file->path)));
}

static bool refuse_several(struct file *file, const char *track, const struct selection *selection)
{
	struct text names = text_new(file->context->arena);

	for (size_t i = 0; i < selection->count && i < NAMES_SHOWN; i++)
		text_list(&names, selection->items[i]->name);
	error_usage(file->context, "%zu tracks end in '%s': %s%s", selection->count,
		    error_quote(file->context, track), names.bytes,
		    selection->count > NAMES_SHOWN ? ", and more" : "");
	return error_hint(file->context,
			  "give more of the name, or put */ before it for all of them");
}

bool selection_find(struct file *file, const char *track, struct selection *selection)
{
	const char *dot = strrchr(track, '.');
	bool may_have_component = dot && (text_is_one_of(dot + 1, "x y z w r g b a") ||
					  (dot[1] == 'v' && text_is_digit(dot[2])));

	*selection = (struct selection){ 0 };
	if (file->format == &curve_format && strcmp(track, "*") != 0)
		return error_usage(file->context, "%s is curve text, which has no track '%s'",
				   file->name, error_quote(file->context, track));
	if (!select_tracks(file, track, selection)) {
		if (!may_have_component ||
		    !select_tracks(file,
				   arena_copy(file->context->arena, track, (size_t)(dot - track)),
				   selection))
			return refuse_unknown(file, track);
		selection->component = dot + 1;
	}
	return strchr(track, '*') || selection->count == 1 ||
	       refuse_several(file, track, selection);
}
