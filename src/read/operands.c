#include "read/operands.h"

#include <string.h>
#include <unistd.h>

#include "base/display.h"
#include "base/number.h"
#include "read/file.h"
#include "read/selection.h"
#include "read/source/paste.h"
#include "read/tables/kind.h"

struct opening {
	struct parser *parser;
	struct context *context;
	struct file file;
	const char *wanted; /* what follows the '#'; or NULL */
	struct named_tracks *tracks;
};

/*
 * The path is all of the text if such a file exists; else the longest part before a '#' that does.
 */
const char *operand_split_file(struct arena *arena, const char *word, const char **track)
{
	char *path = arena_copy(arena, word + 1, strlen(word + 1));

	while (strchr(path, '#') && access(path, F_OK) != 0)
		*strrchr(path, '#') = '\0';
	*track = word[1 + strlen(path)] ? word + 2 + strlen(path) : NULL;
	return path;
}

/* Blanks each line that begins with "# " outside brackets, so that the rest keep their places. */
static void blank_comments(char *text)
{
	size_t depth = 0;

	for (char *line = strchr(text, '#') ? text : ""; *line; line += strspn(line, "\r\n")) {
		const char *start = line + strspn(line, " \t"), *end = line + strcspn(line, "\r\n");

		if (!depth && *start == '#' && (!start[1] || text_is_space(start[1])))
			memset(line, ' ', (size_t)(end - line));
		for (; line < end; line++) {
			if (*line == '[' || *line == '(')
				depth++;
			else if (depth && (*line == ']' || *line == ')'))
				depth--;
		}
	}
}

/* Whether text begins with a timeline's key, or with a call of a known curve. */
static bool begins_as_curve(struct arena *arena, const char *text)
{
	struct context quiet = { arena };
	struct parser parser = { scanner_new(&quiet, text), NAN };
	struct scanner *scanner = &parser.scanner;
	struct entry entry;
	double time;

	if (!scanner_accept(scanner, '['))
		return parse_name(&parser, &entry) && *scanner->at == '(';

	const char *end = number_scan_seconds(scanner->at, &time);

	return end && end[strspn(end, "abcdefghijklmnopqrstuvwxyz ")] == ':';
}

/* Whether a table's error is the one to report: it has lines with digits, or is JSON. */
static bool resembles_table(const char *text)
{
	const char *digit = strpbrk(text, "0123456789");
	const char *line_end = digit ? strpbrk(digit, "\r\n") : NULL;
	const char *start = text_skip_blanks(text);

	if (line_end && strpbrk(line_end, "0123456789"))
		return true;
	bool has_heading =
		strpbrk(start, ",;\t") && (!digit || start + strcspn(start, "\r\n") < digit);

	return has_heading || strstr(text, "\":");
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
		if (strcmp(name, component_name(whole.type, i)) == 0) {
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

/* A track with no name is the whole of its file. */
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
		track->format = file->format->name;
	}
}

static bool add_track(struct opening *opening, const struct listed_track *listed,
		      const char *component)
{
	struct context *context = opening->context;
	struct parser *parser = opening->parser;
	double stored = parser->stored;
	struct named_track track;

	if (!file_read(parser, &opening->file, listed, &track) ||
	    (component && !pick_component(context, component, &track)))
		return false;
	if (parser->stored == stored && track.track.keyframes)
		parser->stored += (double)track.track.keyframes->count;
	if (parser->stored > LIMIT_KEYS)
		return error_usage(context, "over the limit of %d keys, stops and table points",
				   LIMIT_KEYS);
	name_track(&opening->file, listed->name, component, &track);
	ARENA_APPEND(context->arena, opening->tracks, track);
	return true;
}

/* A pattern skips what cannot be read, unless that is all of it. */
static bool add_selection(struct opening *opening, struct selection selection)
{
	struct context *context = opening->context;
	struct error first = { 0 };
	size_t skipped = 0;

	FOR_EACH(const struct listed_track *, listed, selection) {
		if (add_track(opening, *listed, selection.component))
			continue;
		if (opening->parser->stored > LIMIT_KEYS || opening->file.work > LIMIT_FILE_WORK)
			return false;
		error_prefix(context, text_format(context->arena, "'%s'", (*listed)->name));
		first = skipped++ ? first : context->error;
	}
	if (skipped == selection.count) {
		context->error = first;
		context->error.message = text_format(
			context->arena, "%s: cannot read %s%s",
			display_text(context->arena, opening->file.name),
			skipped > 1 ? "any of these tracks, such as " : "", first.message);
		return false;
	}
	if (skipped)
		warning_add(context,
			    "%zu of %zu tracks cannot be read, and are left out, such as %s",
			    skipped, selection.count, first.message);
	return true;
}

static bool add_tracks(struct opening *opening)
{
	struct file *file = &opening->file;
	const struct listed_track *composed =
		file->format->compose && (opening->wanted || !opening->parser->wants_tracks) ?
			file->format->compose(file, opening->wanted) :
			NULL;
	struct selection selection;

	if (composed)
		return add_track(opening, composed, NULL);
	return selection_find(file, opening->wanted ? opening->wanted : "*", &selection) &&
	       add_selection(opening, selection);
}

static bool add_curve_text(struct opening *opening,
			   bool (*parse)(struct parser *, const char *, struct named_tracks *))
{
	size_t count = opening->tracks->count;

	if (!parse(opening->parser, opening->file.text, opening->tracks))
		return false;
	if (opening->tracks->count == count + 1)
		opening->tracks->items[count].caption =
			base_name(opening->context->arena, opening->file.path);
	return true;
}

/* Tries it as curve text, as a table, and as pasted code. The likeliest one's error is kept. */
static bool add_text(struct opening *opening)
{
	struct context *context = opening->context;
	struct file *file = &opening->file;

	blank_comments(file->text);

	bool is_curve = begins_as_curve(context->arena, file->text);

	if (!*text_skip_blanks(file->text))
		return error_usage(context, "%s has only comments", file->name);
	if (opening->wanted && is_curve)
		return error_usage(context, "%s is curve text, which has no track '%s'", file->name,
				   error_quote(context, opening->wanted));
	if (!opening->wanted && add_curve_text(opening, named_tracks_parse))
		return true;

	struct error as_curve = context->error;
	const char *kind = is_curve ? NULL : text_seems_to_be(file->text);

	if (!is_curve && file_take_as_table(file))
		return add_tracks(opening);

	struct error as_table = context->error;

	if (opening->wanted)
		return false;
	context->error = as_curve;
	if (add_curve_text(opening, paste_read))
		return true;
	if (kind && context->error.message != as_curve.message)
		return error_prefix(context, text_format(context->arena, "%s, which seems to be %s",
							 file->name, kind));
	if (kind || (!is_curve && resembles_table(file->text)))
		context->error = as_table;
	return false;
}

bool operand_read(struct parser *parser, const char *word, struct named_tracks *tracks)
{
	struct opening opening = { parser, parser->scanner.context, .tracks = tracks };

	/* Android names its resources so. */
	if (*word != '@' || (text_starts_with(word, "@android:") && access(word + 1, F_OK) != 0))
		return paste_read_any(parser, word, tracks);

	const char *path = operand_split_file(opening.context->arena, word, &opening.wanted);
	bool added = file_open(parser, path, &opening.file) &&
		     (opening.file.format ? add_tracks(&opening) : add_text(&opening));

	file_close(&opening.file);
	return added;
}
