/* Builds strings that grow, and compares strings. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/arena.h"

#ifdef __GNUC__
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position)
#endif

/* `bytes` always ends in a NUL. */
struct text {
	struct arena *arena;
	char *bytes;
	size_t length;
};

struct strings {
	const char **items;
	size_t count;
};

struct text text_new(struct arena *arena);
void text_append(struct text *text, const char *bytes, size_t length);
void text_add(struct text *text, const char *string);
void text_print(struct text *text, const char *format, ...) PRINTF_LIKE(2);
void text_print_list(struct text *text, const char *format, va_list arguments);
void text_cut(struct text *text, size_t length);

/*
 * Returns room for `extra` more bytes at the end. After writing there, set the length with
 * text_cut.
 */
char *text_reserve(struct text *text, size_t extra);

/* Adds an item to a list such as "a, b, c". */
void text_list(struct text *text, const char *item);

char *text_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2);

/* Adds a template, with the arguments in place of $1, $2 and so on. */
void text_add_template(struct text *text, const char *template, const char *const *arguments);

/* These return the filled template as a string. */
const char *text_from_template(struct arena *arena, const char *template,
			       const char *const *arguments);
#define FILL_TEMPLATE(arena, template, ...) \
	text_from_template(arena, template, (const char *[]){ __VA_ARGS__ })

/* Says whether the bytes are one of `words`, which are separated by spaces. Case matters. */
bool text_is_among(const char *bytes, size_t length, const char *words);

/* Asks that question of a whole string. */
bool text_is_one_of(const char *string, const char *words);

/* Returns a copy with its ASCII letters in lower case, or in upper case. */
char *text_lowered(struct arena *arena, const char *string);
char *text_uppered(struct arena *arena, const char *string);

/* Says whether a string matches a pattern in which '*' stands for any text. */
bool text_matches(const char *pattern, const char *string);

/* An identifier has only letters, digits and underscores, and does not begin with a digit. */
bool text_is_identifier(const char *string);

/* Returns the string after any spaces, tabs and line breaks at its start. */
const char *text_skip_blanks(const char *string);

/*
 * Returns a checksum of code. It ignores spaces, commas, semicolons and quotes, which formatters
 * change.
 */
uint32_t text_checksum(const char *start, const char *end);

bool text_starts_with(const char *string, const char *start);
bool text_ends_with(const char *string, const char *ending);

static inline bool text_is_digit(char c)
{
	return c >= '0' && c <= '9';
}

static inline bool text_is_letter(char c)
{
	return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool text_is_space(char c)
{
	return c == ' ' || (c >= '\t' && c <= '\r');
}

/* Says whether this is the last byte of a line break: LF, CRLF or CR. */
static inline bool text_ends_line(const char *c)
{
	return *c == '\n' || (*c == '\r' && c[1] != '\n');
}

/* Returns the length in bytes of the space or no-break space at the start of a string, or 0. */
static inline size_t text_space_length(const char *c)
{
	return text_is_space(*c) ? 1 : c[0] == '\xc2' && c[1] == '\xa0' ? 2 : 0;
}

static inline char text_upper(char c)
{
	return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline int text_lower(char c)
{
	return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

#endif
