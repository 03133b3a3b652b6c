/*
 * Reads a sheet, which has lines of NAME = CURVE. A bad line does not spoil the others, even if it
 * leaves a bracket open, because entries are also looked for inside a bracket that never closes.
 */
#include "read/source/durations.h"
#include "read/source/paste.h"
#include "read/source/source.h"

/* In source code, one of these words stands just before the name that is declared. */
#define DECLARING_WORDS "const let var val local"
/* A line that is not an entry, and has one of these words, can only be source code. */
#define CODE_WORDS "import package using class object enum struct extension def fun func function"

struct sheet_entry {
	struct tokens name, value;	  /* a line that is not NAME = CURVE has only a value */
	const struct token *open_bracket; /* the first bracket that never closes; or NULL */
	size_t line;
};

struct sheet {
	struct sheet_entry *items;
	size_t count;
};

/* Returns the = if the line that starts here begins with NAME =, and otherwise NULL. */
static const struct token *find_equals(struct tokens line)
{
	EACH_TOKEN(token, line) {
		if ((token > line.at && token->begins_line) || strchr(":;([{<>\"$@", *token->start))
			break;
		if (token > line.at && token_is(token, "="))
			return token;
	}
	return NULL;
}

/* A curve continues on a line that is indented, or that has a timeline's next key or its ending. */
static bool continues(const struct sheet_entry *entry, const struct token *first)
{
	bool is_ending = token_is_group(tokens_first(entry->value), '[') &&
			 strchr("OLP", *first->start) && !text_is_letter(first->start[1]);

	return !text_ends_line(first->start - 1) || token_is_group(first, '[') || is_ending ||
	       entry->open_bracket || tokens_are_empty(entry->value);
}

static void split_entries(struct file *file, struct sheet *sheet)
{
	struct tokens rest = file_tokens(file);
	struct line_counter counter = { file->text };
	struct sheet_entry *entry = NULL;

	while (!tokens_are_empty(rest) && sheet->count <= LIMIT_TRACKS) {
		const struct token *token = rest.at;
		const struct token *equals = token->begins_line ? find_equals(rest) : NULL;

		if (equals || !entry || (token->begins_line && !continues(entry, token))) {
			rest.at = equals ? equals + 1 : token;
			ARENA_APPEND(
				file->context->arena, sheet,
				((struct sheet_entry){ { token, equals ? equals : token },
						       { rest.at, rest.at },
						       .line = line_at(&counter, token->start) }));
			entry = &sheet->items[sheet->count - 1];
			continue;
		}
		if (token->is_open && !entry->open_bracket)
			entry->open_bracket = token;
		entry->value.end = rest.at = token->is_open ? token + 1 : token_next(token);
	}
}

/* No programming language writes `300ms QuadIn` or `[0s:1]`. */
static bool has_sheet_syntax(struct tokens value)
{
	const struct token *first = tokens_take(&value);
	double seconds;

	if (token_is_group(first, '['))
		return first->inner > 1 && first[1].kind == TOKEN_NUMBER &&
		       token_is(first + 2, ":");
	return token_seconds(first, &seconds) && token_has_kind(tokens_first(value), TOKEN_WORD);
}

static bool is_declaration(const struct sheet_entry *entry)
{
	return entry->name.end - entry->name.at > 1 &&
	       (token_is(entry->name.end - 2, DECLARING_WORDS) ||
		token_is(entry->value.end - 1, ";") ||
		(token_is(entry->name.end - 2, ".") && token_is(entry->name.at, "module")));
}

/*
 * At least half of a sheet's lines are entries. Source code may look the same, so the whole file
 * decides: a name such as `let go` does not make a sheet into code.
 */
static bool knows_sheet(struct file *file)
{
	struct sheet *sheet = file->state = ARENA_NEW(file->context->arena, struct sheet, 1);
	size_t named = 0, declared = 0, plain = 0, mistyped = 0;
	bool has_code = false, is_certain = false;

	split_entries(file, sheet);
	FOR_EACH(const struct sheet_entry, entry, *sheet) {
		struct tokens value = entry->value;

		if (tokens_are_empty(entry->name)) {
			struct item item = item_split(value);

			/* A line such as `enter: 300ms QuadIn` is a mistyped entry. */
			mistyped += tokens_only(item.key) && has_sheet_syntax(item.value) &&
				    !token_is(item.value.end - 1, "; ,");
			has_code |=
				tokens_find(value, CODE_WORDS) ||
				(tokens_find(value, DECLARING_WORDS) && tokens_find(value, "="));
			continue;
		}
		named++;
		is_certain |= has_sheet_syntax(value);
		declared += is_declaration(entry);
		/* A name with a dot may be a track's, or that of a member such as M.enter. */
		plain += !is_declaration(entry) && !tokens_find(entry->name, ".");
	}
	return is_certain || (mistyped > 1 && mistyped == sheet->count) ||
	       (named && 2 * named >= sheet->count && !has_code && declared <= plain);
}

static bool list_sheet(struct file *file)
{
	struct arena *arena = file->context->arena;
	const struct sheet *sheet = file->state;

	if (!source_check_comments(file))
		return false;
	FOR_EACH(const struct sheet_entry, entry, *sheet) {
		const char *name = tokens_are_empty(entry->name) ?
					   text_format(arena, "line %zu", entry->line) :
					   name_tidied(arena, tokens_text(arena, entry->name));
		struct source_duration duration = { name_made_unique(&file->names, name) };

		/* A curve may be named like a duration, so only a readable time counts as one. */
		if (!entry->open_bracket && !tokens_are_empty(entry->name) &&
		    source_read_duration(file, (struct item){ entry->name, entry->value }, NULL,
					 NULL, &duration) &&
		    !duration.refusal)
			file_add_duration(file, duration.name, duration.seconds, NULL);
		else if (!file_add_track(file,
					 (struct listed_track){ duration.name, .source = entry }))
			return false;
	}
	return true;
}

/* Replaces the error of a curve that could not be read, if its time is the cause. */
static bool explain_time(struct context *context, struct tokens value)
{
	const struct token *first = tokens_take(&value);
	double number;

	if (token_quantity(first, "", &number) && token_has_kind(tokens_first(value), TOKEN_WORD))
		return error_usage(context, "a duration needs its unit, with no space: %gms or %gs",
				   number, number);
	if (token_has_kind(first, TOKEN_WORD) && !tokens_are_empty(value) &&
	    token_seconds(value.end - 1, &number))
		return error_usage(context,
				   "a duration goes before its curve, as in '300ms QuadIn'");
	return false;
}

static bool read_value(struct parser *parser, const struct file *file, const void *source,
		       struct named_track *track)
{
	struct context *context = parser->context;
	const struct sheet_entry *entry = source;

	if (!entry->open_bracket)
		return paste_read_tokens(parser, file->text, entry->value, track) ||
		       explain_time(context, entry->value);

	struct token opener = { entry->open_bracket->start, 1 };

	error_usage(context, "this '%c' is never closed", *opener.start);
	return tokens_underline(context, file->text, token_alone(&opener));
}

static bool read_entry(struct parser *parser, struct file *file, const struct listed_track *listed,
		       struct named_track *track)
{
	const struct sheet_entry *entry = listed->source;

	/* A line with no name is listed as "line N", so the message need not give the line. */
	if (tokens_are_empty(entry->name)) {
		struct context *context = parser->context;
		const char *line = entry->value.at->start;

		return error_usage(
			context, "expected NAME = CURVE%s, not '%s'",
			tokens_find(entry->value, ":") ? " with = in place of the colon" : "",
			error_quote(context,
				    arena_copy(context->arena, line, strcspn(line, "\r\n"))));
	}
	return source_read(parser, file, read_value, entry, entry->value, entry->line, track);
}

const struct file_format sheet_format = { "sheet", knows_sheet, list_sheet, read_entry };
