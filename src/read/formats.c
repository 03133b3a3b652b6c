/*
 * Detects a file's format, nearly always from its content. The table near the end has the order in
 * which the formats are tried.
 */
#include <string.h>

#include "base/number.h"
#include "read/file.h"
#include "read/source/search.h"
#include "read/tables/columns.h"

enum { SAMPLE_LINES = 400 };

/* Counts what the first lines of a text look like, since a table may be too large to lex. */
struct census {
	size_t lines, rows, statements;
	bool opens_block, has_rules, ends_in_statement;
};

/* Returns the first of the marks that the line has; or else what ends the line. */
static char first_mark(const char *line, const char *marks)
{
	return line[strcspn(line, marks)];
}

/* Whether a number follows a separator, in a line that does not begin as `key: value`. */
static bool has_later_number(const char *line, size_t length)
{
	double number;

	for (size_t i = 1; i < length && !text_starts_with(line + i, ": "); i++) {
		const char *end =
			strchr(",;\t \"", line[i - 1]) ? number_scan(line + i, &number) : NULL;

		if (end && !text_is_letter(*end))
			return true;
	}
	return false;
}

/* Whether the line begins with a number, and has a time of day such as 12:00. */
static bool has_clock_time(const char *line, size_t length)
{
	const char *colon = memchr(line, ':', length);

	return text_is_digit(*line) && colon && text_is_digit(colon[-1]) && text_is_digit(colon[1]);
}

static void count_line(struct census *census, const char *line, size_t length)
{
	while (length && text_is_space(line[length - 1]))
		length--;
	if (!length || (*line == '#' && line[length - 1] != '{') || strchr("/*", *line))
		return;

	char last = line[length - 1];
	bool assigns = first_mark(line, "=,;\t\r\n") == '=' || first_mark(line, "=,;(\r\n") == '=';
	bool begins_with_cell =
		strchr("0123456789+-\",;", *line) || (*line == '.' && text_is_digit(line[1]));
	bool has_braces = memchr(line, '{', length) || memchr(line, '}', length);
	bool is_timeline_key = *line == '[' && first_mark(line, ":,]\r\n") == ':';
	bool is_statement = has_braces || assigns || is_timeline_key ||
			    text_starts_with(line, "--") ||
			    (!begins_with_cell &&
			     (last == ')' || (last == ';' && strcspn(line, "=(:\r\n") < length)));
	bool is_row = !is_statement && strcspn(line, "0123456789\r\n") < length &&
		      (begins_with_cell || has_later_number(line, length));

	if (is_statement || is_row)
		census->ends_in_statement = is_statement && census->rows <= census->statements;
	census->lines++;
	census->statements += is_statement;
	/* A line that ends in a comma is more likely part of a list in some program. */
	census->rows += is_row && (last != ',' || has_clock_time(line, length));
	census->opens_block |= last == '{';
	census->has_rules |=
		text_starts_with(line, "@keyframes") || (has_braces && strchr(".:#@", *line));
}

static struct census take_census(const char *text)
{
	struct census census = { 0 };

	for (int i = 0; *(text = text_skip_blanks(text)) && i < SAMPLE_LINES; i++) {
		size_t length = strcspn(text, "\r\n");

		count_line(&census, text, length);
		text += length;
	}
	return census;
}

bool text_is_json(const char *text)
{
	const char *start = text_skip_blanks(text);

	if (*start != '{' && *start != '[')
		return false;
	return strchr(*start == '{' ? "\"}" : "{[]-0123456789", *text_skip_blanks(start + 1));
}

bool text_is_markup(const char *text)
{
	const char *start = text_skip_blanks(text);

	return *start == '<' && (text_is_letter(start[1]) || start[1] == '?' || start[1] == '!');
}

const char *text_seems_to_be(const char *text)
{
	struct census census = take_census(text);
	const char *line = text_skip_blanks(text);

	if (text_is_markup(text))
		return "markup";
	/* The titles of a table may look like statements, but then its rows come after them. */
	if (text_is_json(text) ||
	    (!census.opens_block && !census.ends_in_statement && !text_is_array(text)))
		return NULL;
	while (text_starts_with(line, "//") || text_starts_with(line, "```"))
		line = text_skip_blanks(line + strcspn(line, "\r\n"));
	if (text_is_json(line))
		return "JSON behind a comment or a fence, which JSON does not allow";
	return census.has_rules ? "a stylesheet" : "a program";
}

/* Pasted code is short, so a longer text is not lexed to see whether it is that. */
static bool may_be_pasted(const struct file *file)
{
	return strnlen(file->text, LIMIT_PASTED_BYTES + 1) <= LIMIT_PASTED_BYTES;
}

static struct tokens pasted_tokens(struct file *file)
{
	return may_be_pasted(file) ? file_tokens(file) : (struct tokens){ 0 };
}

/* Four numbers and SVG path data may be laid out in lines, where they look like rows. */
static bool is_curve_text(struct file *file)
{
	struct context quiet = { file->context->arena };
	struct parser parser = { .context = &quiet, .rate = NAN, .skips_guesses = true };

	return text_begins_as_curve(quiet.arena, file->text) ||
	       (may_be_pasted(file) &&
		named_track_parse(&parser, file->text, &(struct named_track){ 0 }));
}

/* A string such as "linear" may mean anything, but one such as "steps(3)" is an easing. */
static bool holds_easing(struct file *file)
{
	struct search search = { file->context->arena };

	search_text(&search, pasted_tokens(file), KEY_OTHER, MAY_HOLD_EASING);
	return search.findings.count &&
	       (!search.findings.items->is_weak_match ||
		strchr(tokens_text(search.arena, finding_tokens(&search, search.findings.items)),
		       '('));
}

/*
 * A table has rows, or is one pair of numbers. Headings with no rows, and JSON that is no easing,
 * count as tables too, because the table reader is the one that can say what they lack.
 */
static bool is_table(struct file *file)
{
	const char *text = text_skip_blanks(file->text);
	struct census census = take_census(text);

	if (text_is_json(text) && *text == '[')
		return census.lines > 1 || strchr("[{]", *text_skip_blanks(text + 1));
	if (text_is_json(text))
		return strstr(text, "\"samples\"") || !holds_easing(file);
	if (text_seems_to_be(text))
		return false;
	if (census.rows && census.lines == 1)
		return !text[strspn(text, "0123456789+-.,; \t\r\n")] &&
		       strchr(text, ',') == strrchr(text, ',');
	return census.rows ||
	       (!strpbrk(text, ":=*{") && strpbrk(text, ",;\t") && !holds_easing(file));
}

/* Finds `NAME = VALUE` or `fade.NAME = VALUE` for one of the names. Returns the value, or NULL. */
static const struct token *find_setting(struct tokens tokens, const char *names)
{
	EACH_TOKEN(token, tokens)
		if (token + 2 < tokens.end && token_is(token + 1, "=") && token_is(token, names) &&
		    (token->begins_line || token_is(token - 1, ". ;")))
			return token + 2;
	return NULL;
}

/* Markup, other JSON, and settings such as `duration = 300` beside `ease = ...` name no track. */
static bool is_pasted_code(struct file *file)
{
	if (text_is_json(file->text) || text_is_markup(file->text))
		return true;

	const struct token *duration = find_setting(pasted_tokens(file), "duration");
	double seconds;

	return token_has_kind(duration, TOKEN_NUMBER) && !token_seconds(duration, &seconds) &&
	       find_setting(file->tokens, "ease easing curve interpolator timingFunction");
}

static bool is_anything(struct file *file)
{
	return file->text;
}

/* A stylesheet with no motion has only its extension to tell it from other text. */
static bool is_named_stylesheet(struct file *file)
{
	const char *extension = strrchr(file->path, '.');

	if (!extension || !text_is_one_of(extension, ".css .scss .less"))
		return false;

	struct lexer lexer = lexer_new(file->text, strlen(file->text), SYNTAX_CSS);
	struct token_list tokens = { 0 };

	/* A bare declaration, or a block of them, is a pasted curve. The first rule settles it. */
	for (size_t at = 0; lexer.at < lexer.end && lexer_take(file->context, &lexer, &tokens);
	     at = tokens.count)
		if (at ? token_is_group(&tokens.items[at], '{') :
			 strchr("@$", *tokens.items->start) != NULL)
			return true;
	return false;
}

/* A file has the format of the first row that fits it. */
static const struct format_row {
	const char *name;
	const struct file_format *format;
	bool (*fits)(struct file *file); /* or NULL to use the format's own `knows` */
	bool is_guess;			 /* `knows` may be wrong, so --input-format overrules it */
} rows[] = {
	{ "lottie", &lottie_format },
	{ "gltf", &gltf_format },
	{ "unity", &unity_format },
	{ "godot", &godot_format },
	{ "keys", &json_keys_format },
	{ "tokens", &design_tokens_format },
	{ "curve", &curve_format, is_curve_text },
	{ "css", &stylesheet_format, is_named_stylesheet },
	{ "table", &table_format, is_table },
	{ "curve", &curve_format, is_pasted_code },
	{ "css", &stylesheet_format, .is_guess = true },
	{ "sheet", &sheet_format, .is_guess = true },
	{ "source", &declarations_format, .is_guess = true },
	{ "curve", &curve_format, is_anything },
};

const char *input_format_name(size_t index)
{
	return (const char *[]){ "curve",  "sheet",  "source", "table", "keys",	 "css",
				 "tokens", "lottie", "gltf",   "unity", "godot", NULL }[index];
}

bool file_choose_format(struct file *file)
{
	const char *wanted = file->parser->input_format;

	for (const struct format_row *row = rows; row < rows + COUNT_OF(rows); row++) {
		if (wanted && strcmp(wanted, row->name) != 0)
			continue;

		bool fits = row->fits ? wanted || row->fits(file) : row->format->knows(file);

		if (file->is_broken)
			return false;
		if (fits || (wanted && row->is_guess)) {
			file->format = row->format;
			file->format_name = row->name;
			return true;
		}
	}
	error_usage(file->context, "its content is not in the format '%s'", wanted);
	return error_hint(file->context, "without --input-format, 'ease list -l' says what it is");
}
