#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { BRIEF_TEXT = 256 };

struct text text_new(struct arena *arena)
{
	return (struct text){ arena, arena_allocate(arena, 32, 1), 0 };
}

char *text_reserve(struct text *text, size_t extra)
{
	text->bytes = arena_reserve(text->arena, text->bytes, text->length + extra + 1, 1);
	return text->bytes + text->length;
}

void text_cut(struct text *text, size_t length)
{
	text->length = length;
	text->bytes[length] = '\0';
}

void text_append(struct text *text, const char *bytes, size_t length)
{
	memcpy(text_reserve(text, length), bytes, length);
	text_cut(text, text->length + length);
}

void text_add(struct text *text, const char *string)
{
	text_append(text, string, strlen(string));
}

void text_print_list(struct text *text, const char *format, va_list arguments)
{
	char brief[BRIEF_TEXT];
	va_list trial;

	va_copy(trial, arguments);
	size_t length = (size_t)vsnprintf(brief, sizeof brief, format, trial);
	va_end(trial);
	if (length < sizeof brief)
		memcpy(text_reserve(text, length), brief, length + 1);
	else
		vsnprintf(text_reserve(text, length), length + 1, format, arguments);
	text->length += length;
}

void text_print(struct text *text, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	text_print_list(text, format, arguments);
	va_end(arguments);
}

char *text_format(struct arena *arena, const char *format, ...)
{
	struct text text = text_new(arena);
	va_list arguments;

	va_start(arguments, format);
	text_print_list(&text, format, arguments);
	va_end(arguments);
	return text.bytes;
}

void text_list(struct text *text, const char *item)
{
	if (text->length)
		text_add(text, ", ");
	text_add(text, item);
}

void text_add_template(struct text *text, const char *template, const char *const *arguments)
{
	for (const char *c = template; *c; c++) {
		if (c[0] == '$' && c[1] >= '1' && c[1] <= '9')
			text_add(text, arguments[*++c - '1']);
		else
			text_append(text, c, 1);
	}
}

const char *text_from_template(struct arena *arena, const char *template,
			       const char *const *arguments)
{
	struct text text = text_new(arena);

	text_add_template(&text, template, arguments);
	return text.bytes;
}

bool text_is_among(const char *bytes, size_t length, const char *words)
{
	if (!words || !length)
		return false;
	for (const char *word = words; (word = strchr(word, *bytes)) && *word; word++) {
		size_t same = 0;

		if (word > words && word[-1] != ' ')
			continue;
		while (same < length && word[same] == bytes[same] && word[same] != ' ')
			same++;
		if (same == length && (!word[same] || word[same] == ' '))
			return true;
	}
	return false;
}

bool text_is_one_of(const char *string, const char *words)
{
	return text_is_among(string, strlen(string), words);
}

char *text_lowered(struct arena *arena, const char *string)
{
	char *copy = arena_copy(arena, string, strlen(string));

	for (char *c = copy; *c; c++)
		*c = (char)text_lower(*c);
	return copy;
}

char *text_uppered(struct arena *arena, const char *string)
{
	char *copy = arena_copy(arena, string, strlen(string));

	for (char *c = copy; *c; c++)
		*c = text_upper(*c);
	return copy;
}

/* Only the latest star ever needs to take more text, so the work is at most quadratic. */
bool text_matches(const char *pattern, const char *string)
{
	const char *after_star = NULL, *star_end = NULL;

	while (*string) {
		if (*pattern == '*') {
			after_star = ++pattern;
			star_end = string;
		} else if (*pattern == *string) {
			pattern++;
			string++;
		} else if (after_star) {
			pattern = after_star;
			string = ++star_end;
		} else {
			return false;
		}
	}
	while (*pattern == '*')
		pattern++;
	return !*pattern;
}

bool text_is_identifier(const char *string)
{
	const char *c = string;

	while (text_is_letter(*c) || *c == '_' || (c > string && text_is_digit(*c)))
		c++;
	return !*c && c > string;
}

const char *text_skip_blanks(const char *string)
{
	return string + strspn(string, " \t\r\n");
}

bool text_starts_with(const char *string, const char *start)
{
	return strncmp(string, start, strlen(start)) == 0;
}

bool text_ends_with(const char *string, const char *ending)
{
	size_t length = strlen(string), wanted = strlen(ending);

	return length >= wanted && strcmp(string + length - wanted, ending) == 0;
}

/* This is the 32-bit FNV-1a hash. */
uint32_t text_checksum(const char *start, const char *end)
{
	uint32_t hash = 2166136261U;

	for (const char *c = start; c < end; c++)
		if (!text_is_space(*c) && !strchr(",;'\"", *c))
			hash = (hash ^ (unsigned char)*c) * 16777619U;
	return hash;
}
