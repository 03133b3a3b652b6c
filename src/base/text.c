#include "base/text.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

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
	va_list trial;

	va_copy(trial, arguments);
	size_t length = (size_t)vsnprintf(text->bytes + text->length, 1, format, trial);
	va_end(trial);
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

const char *text_for_shell(struct arena *arena, const char *string)
{
	const char *c = string;

	while (text_is_letter(*c) || text_is_digit(*c) || (*c && strchr("-_.,:/@+=%", *c)))
		c++;
	if (!*c && c != string)
		return string;

	struct text word = text_new(arena);

	text_add(&word, "'");
	for (c = string; *c; c++) {
		if (*c == '\'')
			text_add(&word, "'\\'");
		text_append(&word, c, 1);
	}
	text_add(&word, "'");
	return word.bytes;
}

const char *text_for_comment(struct arena *arena, const char *string)
{
	/* Each gets a space before its last character. "??" begins a trigraph, and "coding:" names
	 * Python's encoding. */
	static const char *const hazards[] = { "*/", "/*", "??", "coding:", "coding=" };
	struct text comment = text_new(arena);

	for (const char *c = text_printable(arena, string); *c; c++) {
		text_append(&comment,
			    *c & 0x80 || (*c == '\\' && !c[1 + strspn(c + 1, " ")]) ? "_" : c, 1);
		for (size_t i = 0; i < COUNT_OF(hazards); i++) {
			size_t length = strlen(hazards[i]);

			if (comment.length >= length &&
			    strcmp(comment.bytes + comment.length - length, hazards[i]) == 0) {
				comment.bytes[comment.length - 1] = ' ';
				text_append(&comment, c, 1);
			}
		}
	}
	return comment.bytes;
}

bool text_is_among(const char *bytes, size_t length, const char *words)
{
	while (words && *words) {
		size_t word_length = strcspn(words, " ");

		if (length && word_length == length && memcmp(words, bytes, length) == 0)
			return true;
		words += word_length + (words[word_length] == ' ');
	}
	return false;
}

/* Only the latest star need ever take more text, so the work is at most the product of the lengths.
 */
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
	return !pattern[strspn(pattern, "*")];
}

bool text_is_identifier(const char *string)
{
	const char *c = string;

	while (text_is_letter(*c) || *c == '_' || (c > string && text_is_digit(*c)))
		c++;
	return !*c && c > string;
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

size_t text_character_length(const char *string)
{
	static const uint32_t smallest[] = { 0, 0, 0x80, 0x800, 0x10000 };
	const unsigned char *bytes = (const unsigned char *)string;

	if (bytes[0] < 0x80)
		return 1;
	if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
		return 0;

	size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
	uint32_t code = bytes[0] & (0x7fU >> length);

	for (size_t i = 1; i < length; i++) {
		if ((bytes[i] & 0xc0) != 0x80)
			return 0;
		code = code << 6 | (bytes[i] & 0x3f);
	}
	bool surrogate = code >= 0xd800 && code < 0xe000;
	bool reserved = code == 0xfffe || code == 0xffff || code > 0x10ffff;

	return code < smallest[length] || surrogate || reserved ? 0 : length;
}

const char *text_excerpt(struct arena *arena, const char *bytes, size_t length, size_t width)
{
	struct text shown = text_new(arena);
	size_t at = 0;

	for (; at < length && width > 0; width--) {
		size_t size = text_character_length(bytes + at);
		unsigned char lead = (unsigned char)bytes[at];
		bool control = lead < ' ' || lead == 0x7f ||
			       (size == 2 && lead == 0xc2 && (unsigned char)bytes[at + 1] < 0xa0);

		if (!size || control)
			text_add(&shown, text_is_space(bytes[at]) ? " " : "?");
		else
			text_append(&shown, bytes + at, size);
		at += size ? size : 1;
	}
	if (at < length)
		text_add(&shown, "...");
	return shown.bytes;
}

const char *text_printable(struct arena *arena, const char *string)
{
	return text_excerpt(arena, string, strlen(string), SIZE_MAX);
}

size_t text_width(const char *string)
{
	size_t width = 0;

	for (; *string; string++)
		width += (*string & 0xc0) != 0x80;
	return width;
}

const char *text_shortened(struct arena *arena, const char *name, size_t width)
{
	const char *whole = text_printable(arena, name), *cut = whole, *tail = whole;
	size_t length = text_width(whole);

	if (length <= width || width < 4)
		return length <= width ? whole : "..";
	for (size_t i = 0, head = (width - 2) * 2 / 5; i < length - (width - 2 - head); i++) {
		tail += text_character_length(tail);
		cut = i < head ? tail : cut;
	}
	return text_format(arena, "%.*s..%s", (int)(cut - whole), whole, tail);
}
