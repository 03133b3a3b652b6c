#include "read/source/source.h"

#include <string.h>

#include "read/source/paste.h"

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

bool error_at_line(struct context *context, size_t line)
{
	return error_prefix(context, text_format(context->arena, "line %zu", line));
}

bool source_take_times(struct parser *parser, struct named_track *track)
{
	struct context *context = parser->scanner.context;

	if (track->stated.doubt && !parser->is_timed) {
		warning_add(context, "the times beside %s are left out: %s",
			    error_quote(context, track->name), track->stated.doubt);
		track->stated = NO_TIMING;
	}
	return named_track_take_times(context, track);
}

const struct listed_track *source_as_pasted(struct file *file)
{
	struct parser *parser = file->parser;
	const struct dialect *dialect = parser->dialect;
	size_t warnings = file->context->warning_count;
	struct listed_track *listed = ARENA_NEW(file->context->arena, struct listed_track, 1);
	struct named_tracks tracks = { 0 };

	parser->dialect = source_dialect(file);
	if (paste_read(parser, file->text, &tracks))
		listed->whole = tracks.items;
	else
		file->context->warning_count = warnings;
	parser->dialect = dialect;
	return listed->whole ? listed : NULL;
}
