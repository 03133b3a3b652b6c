#include "read/operands.h"

#include <string.h>
#include <unistd.h>

#include "base/display.h"
#include "base/missing.h"
#include "read/file.h"
#include "read/source/paste.h"

/* The path is the whole text if that file exists, or else the longest part before a '#'. */
const char *operand_split_file(struct arena *arena, const char *word, const char **track)
{
	char *path = arena_copy(arena, word + 1, strlen(word + 1));

	while (strchr(path, '#') && access(path, F_OK) != 0)
		*strrchr(path, '#') = '\0';
	*track = word[1 + strlen(path)] ? word + 2 + strlen(path) : NULL;
	return path;
}

static const char *base_name(struct arena *arena, const char *path)
{
	const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;

	return strcmp(path, "-") == 0 ? NULL : display_text(arena, name);
}

const char *operand_stem(struct arena *arena, const char *word)
{
	const char *track,
		*name = *word == '@' ? base_name(arena, operand_split_file(arena, word, &track)) :
				       NULL;

	return name ? arena_copy(arena, name, strcspn(name, ".")) : NULL;
}

static bool pick_component(struct context *context, const char *name, struct named_track *named)
{
	struct track whole = named->track;

	for (int i = 0; whole.keyframes && i < whole.type.width; i++) {
		if (strcmp(name, component_name(whole.type, i)) == 0 ||
		    strcmp(name, component_label(whole.type, i)) == 0) {
			struct keyframes keys =
				keyframes_component(context->arena, whole.keyframes, i);

			named->track = track_from_keyframes(context->arena, &keys);
			track_copy_clock(&named->track, &whole);
			named->role = (struct role){ 0 };
			return true;
		}
	}
	return error_usage(context, "it is %s, which has no .%s",
			   value_type_name(context->arena, whole.type), error_quote(context, name));
}

/* Gives a track its name and canonical text. `name` is NULL if the track is a whole table. */
static void name_track(const struct file *file, const char *name, const char *component,
		       struct named_track *track)
{
	struct arena *arena = file->context->arena;
	const char *source = text_format(arena, "@%s", display_text(arena, file->path));

	if (name) {
		track->name = display_text(
			arena, component ? text_format(arena, "%s.%s", name, component) : name);
		source = text_format(arena, "%s#%s", source, track->name);
	} else {
		track->caption = base_name(arena, file->path);
	}
	if (name || !track->call) {
		track->text = track->is_own_text ? NULL : source;
		track->format = file->format->title;
	}
}

static bool add_track(struct file *file, const struct listed_track *listed, const char *component,
		      struct named_tracks *tracks)
{
	struct context *context = file->context;
	struct parser *parser = file->parser;
	double stored = parser->stored;
	struct named_track track = { 0 };

	if (!file_read(parser, file, listed, &track) ||
	    (component && !pick_component(context, component, &track)))
		return false;
	if (listed->is_duration) {
		ARENA_APPEND(context->arena, parser->durations,
			     ((struct named_duration){ display_text(context->arena, listed->name),
						       listed->seconds }));
		return true;
	}
	if (parser->stored == stored && track.track.keyframes)
		parser->stored += (double)track.track.keyframes->count;
	if (parser->stored > LIMIT_KEYS)
		return error_usage(context, "over the limit of %d keys, stops and table points",
				   LIMIT_KEYS);
	name_track(file, listed->name, component, &track);
	ARENA_APPEND(context->arena, tracks, track);
	return true;
}

/* Notes the context's error as the reason why a track is missing. */
static void note_missing(const struct file *file, const char *name)
{
	struct context *context = file->context;
	struct error error = context->error;

	missing_add(context, text_format(context->arena, "'%s' of %s", name, file->name),
		    error.hint ? text_format(context->arena, "%s; %s", error.message, error.hint) :
				 error.message);
	context->missing.items[context->missing.count - 1].track =
		display_text(context->arena, name);
}

/*
 * A track that cannot be read is noted as missing. This fails only if no track can be read, and
 * not even then if tracks are being paired, where each is one more difference.
 */
static bool add_selection(struct file *file, struct selection selection,
			  struct named_tracks *tracks)
{
	struct context *context = file->context;
	size_t failed = 0, alike = 0;
	bool is_pairing = file->parser->wants_tracks;
	const char *first_reason = NULL;

	FOR_EACH(const struct listed_track *, listed, selection) {
		if (add_track(file, *listed, selection.component, tracks))
			continue;
		if ((selection.count == 1 && !is_pairing) || file->parser->stored > LIMIT_KEYS ||
		    file->work > LIMIT_FILE_WORK)
			return error_prefix(context,
					    text_format(context->arena, "%s: cannot read '%s'",
							file->name, (*listed)->name));
		first_reason = failed++ ? first_reason : context->error.message;
		alike += strcmp(first_reason, context->error.message) == 0;
		note_missing(file, (*listed)->name);
	}
	if (alike < selection.count || is_pairing)
		return failed < selection.count || is_pairing || missing_refuse(context);
	/* One cause, such as a missing buffer, spoils them all. */
	context->missing.count -= failed;
	return error_prefix(context,
			    text_format(context->arena, "%s: cannot read any of the %zu tracks",
					file->name, failed));
}

/* Curve text keeps its own name and canonical text. Only a picture calls it by the file's name. */
static bool add_curve_text(const struct file *file, struct named_tracks *tracks)
{
	struct arena *arena = file->context->arena;
	struct named_tracks *curves = file->state;

	if (curves->count == 1)
		curves->items->caption = base_name(arena, file->path);
	FOR_EACH(const struct named_track, curve, *curves)
		ARENA_APPEND(arena, tracks, *curve);
	return true;
}

/* `wanted` is what follows the '#', or NULL. */
static bool add_tracks(struct file *file, const char *wanted, struct named_tracks *tracks)
{
	const struct listed_track *composed =
		file->format->compose && (wanted || !file->parser->wants_tracks) ?
			file->format->compose(file, wanted) :
			NULL;
	struct selection selection;

	if (composed)
		return add_track(file, composed, NULL, tracks);
	/* With @FILE#, a file of tokens serves only the aliases in the other files. */
	if (file->format == &design_tokens_format &&
	    (wanted ? !*wanted : !file->tracks.count && file->parser->operand_count > 1))
		return true;
	return selection_find(file, wanted ? wanted : "*", &selection) &&
	       (file->format == &curve_format ? add_curve_text(file, tracks) :
						add_selection(file, selection, tracks));
}

bool operand_read(struct parser *parser, const char *word, struct named_tracks *tracks)
{
	/* A word such as @android:interpolator/linear names a resource, and not a file. */
	if (*word != '@' || (text_starts_with(word, "@android:") && access(word + 1, F_OK) != 0))
		return paste_read_any(parser, word, tracks);

	const char *wanted, *path = operand_split_file(parser->context->arena, word, &wanted);
	struct file file;
	bool added = file_open(parser, path, &file) && add_tracks(&file, wanted, tracks);

	file_close(&file);
	return added;
}
