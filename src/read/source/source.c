#include "read/source/source.h"

#include <string.h>

#include "read/source/paste.h"

/* An unknown name is slow to look up, and guessing what it meant is slower still. */
enum { MOST_GUESSES = 20, MOST_FAILURES = 1000 };

const struct dialect *source_dialect(const struct file *file)
{
	struct arena *arena = file->context->arena;
	const char *line = text_skip_blanks(file->text);
	const char *words = line + strspn(line, "/*#- ");
	const struct dialect *dialect = NULL;

	if (words > line && text_starts_with(words, DIALECT_NOTICE)) {
		words += strlen(DIALECT_NOTICE);
		dialect = catalogue_dialect(arena_copy(arena, words, strcspn(words, " \r\n")));
	}
	return dialect ? dialect : file->parser->dialect;
}

size_t line_at(struct line_counter *counter, const char *spot)
{
	for (; counter->at < spot; counter->at++)
		counter->breaks += text_ends_line(counter->at);
	return counter->breaks + 1;
}

bool source_read(struct parser *parser, struct file *file, source_reader *read, const void *source,
		 size_t line, struct named_track *track)
{
	struct context *context = parser->context;
	const struct dialect *dialect = parser->dialect;

	parser->dialect = source_dialect(file);
	parser->skips_guesses = true;

	bool is_read = read(parser, file, source, track);

	parser->skips_guesses = false;
	if (!is_read && file->failures++ < MOST_GUESSES)
		is_read = read(parser, file, source, track);
	parser->dialect = dialect;
	if (file->failures > MOST_FAILURES) {
		file->work = INFINITY;
		error_prefix(
			context,
			text_format(context->arena,
				    "over the limit of %d curves that cannot be read, such as this",
				    MOST_FAILURES));
	}
	return (is_read && named_track_take_times(context, track)) ||
	       error_prefix(context, text_format(context->arena, "line %zu", line));
}

/* A file with no name in it is read as its text would be on the command line. */
static bool list_curves(struct file *file)
{
	struct context *context = file->context;
	struct parser *parser = file->parser;
	struct named_tracks *tracks = file->state =
		ARENA_NEW(context->arena, struct named_tracks, 1);
	const struct dialect *dialect = parser->dialect;

	parser->dialect = source_dialect(file);

	bool is_read = paste_read_any(parser, file->text, tracks);

	parser->dialect = dialect;
	FOR_EACH(const struct named_track, track, *tracks)
		ARENA_APPEND(context->arena, &file->tracks,
			     ((struct listed_track){ track->name, .source = track }));
	if (is_read || text_begins_as_curve(context->arena, file->text))
		return is_read;

	const char *kind = text_seems_to_be(file->text);

	if (kind && (strlen(file->text) > LIMIT_PASTED_BYTES || text_starts_with(kind, "JSON")))
		return error_usage(context,
				   "%s seems to be %s, and has no tracks that ease can read",
				   file->name, kind);
	if (!kind && tokens_are_empty(file_tokens(file)) && !file->is_broken)
		return error_usage(context, "%s has only comments", file->name);
	return kind && error_prefix(context, text_format(context->arena, "%s, which seems to be %s",
							 file->name, kind));
}

static bool read_curve(struct parser *parser, struct file *file, const struct listed_track *listed,
		       struct named_track *track)
{
	(void)parser;
	(void)file;
	*track = *(const struct named_track *)listed->source;
	return true;
}

const struct file_format curve_format = { "curve text", .list = list_curves, .read = read_curve };
