/* This file has what sheets and source code share, and reads a file of plain curve text. */
#include "read/source/source.h"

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

const struct dialect *source_imported_engine(struct file *file)
{
	struct tokens tokens = file_tokens(file);
	const struct dialect *found = NULL;

	EACH_TOKEN(token, tokens) {
		if (token + 1 == tokens.end || !token_is(token, "import from using"))
			continue;

		const char *module = token[1].start + (token[1].kind == TOKEN_STRING);
		size_t length = strcspn(module, "./;'\" \r\n");

		/* This library's springs are the built-in ones, even in React Native. */
		if (text_is_among(module, length, "react-spring @react-spring"))
			return NULL;
		for (size_t i = 0; engines[i]; i++) {
			if (!engines[i]->modules ||
			    !text_is_among(module, length, engines[i]->modules))
				continue;
			if (found && found != engines[i])
				return NULL;
			found = engines[i];
		}
	}
	return found;
}

size_t line_at(struct line_counter *counter, const char *spot)
{
	for (; counter->at < spot; counter->at++)
		counter->breaks += text_ends_line(counter->at);
	return counter->breaks + 1;
}

bool source_check_comments(struct file *file)
{
	struct tokens tokens = file_tokens(file);
	const struct token *last = tokens_are_empty(tokens) ? NULL : tokens.end - 1;

	return !token_has_kind(last, TOKEN_MARK) || !text_starts_with(last->start, "/*") ||
	       error_usage(file->context, "the comment on line %zu is never closed",
			   line_at(&(struct line_counter){ file->text }, last->start));
}

/* time = ("duration" | "delay") seconds | "loop" ("repeat" | "pingpong") | "passes" number */
static bool read_commented_time(struct tokens time, struct timing *stated)
{
	const struct token *key = tokens_take(&time), *value = tokens_only(time);
	double *seconds = token_is(key, "delay") ? &stated->delay : &stated->duration;

	if (token_is(key, "duration delay"))
		return isnan(*seconds) && token_seconds(value, seconds) && !(stated->duration < 0);
	if (token_is(key, "passes"))
		return token_quantity(value, "", &stated->passes) && stated->passes > 0 &&
		       stated->loop != LOOP_ONCE;
	stated->loop = token_is(value, "pingpong") ? LOOP_PINGPONG : LOOP_REPEAT;
	return token_is(key, "loop") && token_is(value, "repeat pingpong");
}

/* An export ends a line with a comment such as "times: delay 80ms" if the code has no room. */
static bool read_commented_times(struct context *context, struct tokens value,
				 struct timing *stated)
{
	const char *after = tokens_end(value) + strspn(tokens_end(value), ",; \t");
	const char *comment = after + strspn(after, "/#- ");
	struct tokens times;

	if (comment == after || !text_starts_with(comment, "times:"))
		return true;
	comment += strlen("times:");
	if (!tokens_read(context, comment, strcspn(comment, "\r\n"), SYNTAX_CODE, &times))
		return false;
	while (!tokens_are_empty(times)) {
		struct tokens time = tokens_take_until(&times, ",");

		if (!read_commented_time(time, stated))
			return error_usage(
				context,
				"'%s' in its 'times:' comment is not valid, or is stated twice",
				error_quote(context, tokens_text(context->arena, time)));
	}
	return true;
}

bool source_read(struct parser *parser, struct file *file, source_reader *read, const void *source,
		 struct tokens value, size_t line, struct named_track *track)
{
	struct context *context = parser->context;
	const struct dialect *dialect = parser->dialect;

	/* Only the first few failures are read again, to get hints for their unknown names. */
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
	return (is_read &&
		(parser->is_untimed || read_commented_times(context, value, &track->stated)) &&
		named_track_take_times(context, track)) ||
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

static bool read_curve(MAYBE_UNUSED struct parser *parser, MAYBE_UNUSED struct file *file,
		       const struct listed_track *listed, struct named_track *track)
{
	*track = *(const struct named_track *)listed->source;
	return true;
}

const struct file_format curve_format = { "curve text", .list = list_curves, .read = read_curve };
