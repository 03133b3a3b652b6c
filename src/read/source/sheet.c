/* A sheet: lines of NAME = CURVE. It is read by lines, so that a bad one spoils no other. */
#include <string.h>

#include "base/number.h"
#include "read/source/paste.h"
#include "read/source/source.h"
#include "read/tables/kind.h"

struct entry_of_sheet {
	const char *name; /* NULL for a line that is of no such form */
	struct text curve;
	size_t line;
};

struct sheet {
	struct entry_of_sheet *items;
	size_t count;
	size_t named, depth; /* how many have names, and how many brackets the last leaves open */
	bool is_code;
};

/* Up to a "# " or a "// " that begins the line or follows a space. */
static size_t length_before_comment(const char *line, size_t length)
{
	for (size_t i = 0; i < length; i++) {
		bool is_hash =
			line[i] == '#' && (!i || i + 1 == length || text_is_space(line[i + 1]));

		if ((!i || text_is_space(line[i - 1])) &&
		    (is_hash || text_starts_with(line + i, "//")))
			length = i;
	}
	while (length && text_is_space(line[length - 1]))
		length--;
	return length;
}

/* Where the = of NAME = is; or 0. */
static size_t find_equals(const char *line, size_t length)
{
	size_t at = strcspn(line, "=:;()[]{}<>\"$@\r\n");

	return at < length && line[at] == '=' ? at : 0;
}

/* Whether a word before the name, or a type and a semicolon, make it a declaration. */
static bool is_source_code(const char *line, size_t length, size_t equals)
{
	size_t word = strcspn(line, " \t=\r\n");
	bool has_more = text_skip_blanks(line + word) < line + (equals ? equals : length);

	return has_more &&
	       ((equals && line[length - 1] == ';') ||
		text_is_among(line, word,
			      "const let var val final static export local private internal "
			      "import from package using class object enum struct extension"));
}

static void add_line(struct arena *arena, struct sheet *sheet, const char *line, size_t length,
		     bool is_indented, size_t number)
{
	struct entry_of_sheet *last = sheet->count ? &sheet->items[sheet->count - 1] : NULL;
	size_t equals = sheet->depth && is_indented ? 0 : find_equals(line, length);
	const char *rest = equals ? line + equals + 1 : line;

	sheet->is_code |= is_source_code(line, length, equals);
	if (equals || !last ||
	    !(sheet->depth || is_indented || *line == '[' || !last->curve.length ||
	      (*last->curve.bytes == '[' && strchr("OLP", *line) && !text_is_letter(line[1])))) {
		const char *name =
			equals ? name_tidied(arena, arena_copy(arena, line, equals)) : NULL;

		ARENA_APPEND(arena, sheet,
			     ((struct entry_of_sheet){ name, text_new(arena), number }));
		last = &sheet->items[sheet->count - 1];
		sheet->named += name != NULL;
		sheet->depth = 0;
	}
	while (rest < line + length && text_is_space(*rest))
		rest++;
	text_add(&last->curve, last->curve.length ? "\n" : "");
	text_append(&last->curve, rest, (size_t)(line + length - rest));
	for (; rest < line + length; rest++) {
		if (strchr("([{", *rest))
			sheet->depth++;
		else if (sheet->depth && strchr(")]}", *rest))
			sheet->depth--;
	}
}

static bool knows_sheet(struct file *file)
{
	struct arena *arena = file->context->arena;

	if (!strchr(file->text, '=') || !text_seems_to_be(file->text) || text_is_markup(file->text))
		return false;

	struct sheet *sheet = file->state = ARENA_NEW(arena, struct sheet, 1);
	char *text = arena_copy(arena, file->text, strlen(file->text));
	struct line_counter counter = { text };

	/* A page that was copied from has no-break spaces. */
	for (char *space = text; (space = strstr(space, "\xc2\xa0"));)
		space[0] = space[1] = ' ';
	for (const char *line = text_skip_blanks(text);
	     *line && !sheet->is_code && sheet->count <= LIMIT_TRACKS;) {
		size_t whole = strcspn(line, "\r\n"), length = length_before_comment(line, whole);

		if (length)
			add_line(arena, sheet, line, length, line > text && strchr(" \t", line[-1]),
				 line_at(&counter, line));
		line = text_skip_blanks(line + whole);
	}
	return !sheet->is_code && sheet->named && 2 * sheet->named >= sheet->count;
}

static bool list_sheet(struct file *file)
{
	struct arena *arena = file->context->arena;
	const struct sheet *sheet = file->state;
	struct string_map names = { arena };

	FOR_EACH(const struct entry_of_sheet, entry, *sheet) {
		const char *name =
			entry->name ? entry->name : text_format(arena, "line %zu", entry->line);
		struct listed_track listed = { name_made_unique(&names, name), .source = entry };

		if (!entry->name)
			listed.refusal = text_format(
				arena, "line %zu: expected NAME = CURVE, not '%s'", entry->line,
				error_quote(file->context, entry->curve.bytes));
		if (!file_add_track(file, listed))
			return false;
	}
	return true;
}

static bool read_curve(struct parser *parser, const char *text, struct named_track *track)
{
	struct context *context = parser->scanner.context;
	struct named_tracks tracks = { 0 };

	if (parser_sees_pattern(context, text))
		return error_usage(context, "a name stands for one curve, not a pattern");
	parser->skips_guesses = true;

	bool read = paste_read_any(parser, text, &tracks);

	parser->skips_guesses = false;
	/* Only now is it worth asking what a name may have meant. */
	if (!read && !paste_read_any(parser, text, &tracks))
		return false;
	*track = *tracks.items;
	return true;
}

static bool read_entry(struct parser *parser, struct file *file, const struct listed_track *listed,
		       struct named_track *track)
{
	const struct entry_of_sheet *entry = listed->source;
	const struct dialect *dialect = parser->dialect;

	parser->dialect = source_dialect(file);

	bool read =
		read_curve(parser, entry->curve.bytes, track) && source_take_times(parser, track);

	parser->dialect = dialect;
	return read || error_at_line(parser->scanner.context, entry->line);
}

/* Settings such as `duration = 300` may stand beside the one curve of pasted code. */
static const struct listed_track *compose_sheet(struct file *file, const char *wanted)
{
	const struct sheet *sheet = file->state;
	size_t curves = 0;
	double number;

	FOR_EACH(const struct entry_of_sheet, entry, *sheet) {
		const char *end = number_scan_seconds(entry->curve.bytes, &number);

		curves += !end || end[strspn(end, "f,;")];
	}
	return wanted || curves > 1 ? NULL : source_as_pasted(file);
}

const struct file_format sheet_format = { "sheet", knows_sheet, list_sheet, read_entry,
					  compose_sheet };
