#include "base/scanner.h"

#include <string.h>

#include "base/display.h"
#include "base/number.h"

struct scanner scanner_new(struct context *context, const char *source)
{
	struct scanner scanner = { context, source };

	scanner_advance(&scanner, source);
	return scanner;
}

void scanner_advance(struct scanner *scanner, const char *end)
{
	scanner->last_end = end;
	for (;;) {
		const char *comment_end =
			end[0] == '/' && end[1] == '*' ? strstr(end + 2, "*/") : NULL;

		if (!comment_end && !text_space_length(end))
			break;
		end = comment_end ? comment_end + 2 : end + text_space_length(end);
	}
	scanner->at = end;
}

bool scanner_accept(struct scanner *scanner, char c)
{
	if (*scanner->at != c)
		return false;
	scanner_advance(scanner, scanner->at + 1);
	return true;
}

bool scanner_accept_text(struct scanner *scanner, const char *token)
{
	if (!text_starts_with(scanner->at, token))
		return false;
	scanner_advance(scanner, scanner->at + strlen(token));
	return true;
}

bool scanner_sees_number(const struct scanner *scanner)
{
	const char *c = scanner->at + (*scanner->at == '-' || *scanner->at == '+');

	return text_is_digit(c[*c == '.']);
}

static bool is_in_word(char c)
{
	return text_is_letter(c) || text_is_digit(c) || c == '-' || c == '_' || c == '.';
}

void scanner_word(struct scanner *scanner, char word[WORD_SIZE])
{
	const char *start = scanner->at, *end = start;

	for (const char *c = start; is_in_word(*c) || *c == ' '; c++)
		if (*c != ' ')
			end = c + 1;

	size_t length = end - start < WORD_SIZE ? (size_t)(end - start) : WORD_SIZE - 1;

	memcpy(word, start, length);
	word[length] = '\0';
	if (length)
		scanner_advance(scanner, end);
}

const char *scanner_taken_since(const struct scanner *scanner, const char *start)
{
	struct text taken = text_new(scanner->context->arena);
	struct scanner again = scanner_new(scanner->context, start);

	while (again.at < scanner->last_end) {
		text_add(&taken, again.at > again.last_end ? " " : "");
		text_append(&taken, again.at, 1);
		scanner_advance(&again, again.at + 1);
	}
	return taken.bytes;
}

bool scanner_expected(struct scanner *scanner, const char *what)
{
	const char *start = scanner->at, *end = start;

	if (!*start)
		return scanner_error(scanner, scanner->last_end, "expected %s, but the text ends",
				     what);
	if (start[0] == '/' && start[1] == '*')
		return scanner_error(scanner, start, "this comment is never closed");
	while (is_in_word(*end))
		end++;
	if (end == start)
		end += utf8_length(start) ? utf8_length(start) : 1;
	scanner->last_end = end;
	return scanner_error(
		scanner, start, "expected %s, not '%s'", what,
		display_excerpt(scanner->context->arena, start, (size_t)(end - start), WORD_SIZE));
}

bool scanner_expect(struct scanner *scanner, char c, const char *what)
{
	return scanner_accept(scanner, c) || scanner_expected(scanner, what);
}

bool scanner_number(struct scanner *scanner, const char *what, double *value)
{
	const char *end = number_scan(scanner->at, value);

	if (!end && scanner_sees_number(scanner))
		return scanner_expected(scanner, "a finite number");
	if (!end || text_is_letter(*end))
		return scanner_expected(scanner, what);
	scanner_advance(scanner, end);
	return true;
}

void scanner_underline(struct scanner *scanner, const char *start)
{
	struct error *error = &scanner->context->error;

	error->source = scanner->source;
	error->spot = start;
	error->spot_length = scanner->last_end > start ? (size_t)(scanner->last_end - start) : 0;
}
