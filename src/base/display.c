#include "base/display.h"

#include <locale.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define ELLIPSIS ".."

size_t utf8_length(const char *string)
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
		if (!utf8_is_continuation(string[i]))
			return 0;
		code = code << 6 | (bytes[i] & 0x3f);
	}
	bool surrogate = code >= 0xd800 && code < 0xe000;
	bool reserved = code == 0xfffe || code == 0xffff || code > 0x10ffff;

	return code < smallest[length] || surrogate || reserved ? 0 : length;
}

/* The locale is set only when it is first needed, because the program starts sooner without one. */
size_t display_character_width(const char *character)
{
	wchar_t wide;

	if (!(*character & 0x80))
		return 1;
	if (MB_CUR_MAX == 1)
		setlocale(LC_CTYPE, "C.UTF-8");
	return mbtowc(&wide, character, MB_CUR_MAX) > 0 && wcwidth(wide) >= 0 ?
		       (size_t)wcwidth(wide) :
		       1;
}

size_t display_width(const char *string)
{
	size_t width = 0;

	for (const char *c = string; *c; c++)
		if (!utf8_is_continuation(*c))
			width += display_character_width(c);
	return width;
}

bool utf8_is_control(const char *character)
{
	unsigned char first = (unsigned char)character[0];

	return first < ' ' || first == 0x7f ||
	       (first == 0xc2 && (unsigned char)character[1] < 0xa0);
}

const char *display_excerpt(struct arena *arena, const char *bytes, size_t length, size_t most)
{
	struct text shown = text_new(arena);
	size_t at = 0;

	for (size_t count = 0; at < length && count < most; count++) {
		size_t size = utf8_length(bytes + at);

		if (size && !utf8_is_control(bytes + at))
			text_append(&shown, bytes + at, size);
		else
			text_add(&shown, text_is_space(bytes[at]) ? " " : "?");
		at += size ? size : 1;
	}
	if (at < length)
		text_add(&shown, "...");
	return shown.bytes;
}

const char *display_text(struct arena *arena, const char *string)
{
	return display_excerpt(arena, string, strlen(string), SIZE_MAX);
}

const char *display_shortened(struct arena *arena, const char *name, size_t width)
{
	const char *whole = display_text(arena, name);
	size_t rest = display_width(whole);

	if (rest <= width)
		return whole;
	if (width < strlen(ELLIPSIS) + 2)
		return ELLIPSIS;

	size_t room = width - strlen(ELLIPSIS), head_room = room * 2 / 5, head_width = 0;
	const char *head_end = whole, *tail = whole;

	while (head_width + display_character_width(head_end) <= head_room) {
		head_width += display_character_width(head_end);
		head_end += utf8_length(head_end);
	}
	while (rest > room - head_width) {
		rest -= display_character_width(tail);
		tail += utf8_length(tail);
	}
	return text_format(arena, "%.*s" ELLIPSIS "%s", (int)(head_end - whole), whole, tail);
}
