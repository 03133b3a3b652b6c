/* Users' text, made fit to show, and the terminal that shows it. */
#ifndef BASE_DISPLAY_H
#define BASE_DISPLAY_H

#include "base/text.h"
#include <stdbool.h>

/* The length of the UTF-8 character at the start of a string, or 0 if it is ill-formed. */
size_t utf8_length(const char *string);

/* U+0000 to U+001F, and U+007F to U+009F. */
bool utf8_is_control(const char *character);

/* Whether a byte lies within a character, and does not begin one. */
static inline bool utf8_is_continuation(char byte)
{
	return (byte & 0xc0) == 0x80;
}

/* These count the terminal columns of the first character, or of all. The text is valid UTF-8. */
size_t display_character_width(const char *character);
size_t display_width(const char *string);

/* Returns a copy with '?' for each bad byte or control character, and ' ' for any white space. */
const char *display_text(struct arena *arena, const char *string);

/* Does that for at most `most` characters of some bytes, and adds "..." if there are more. */
const char *display_excerpt(struct arena *arena, const char *bytes, size_t length, size_t most);

/* Does that within `width` columns. A longer name loses its middle, as names differ at the ends. */
const char *display_shortened(struct arena *arena, const char *name, size_t width);

/* terminal.c: what the user's terminal can show. */

struct size {
	int width, height;
};

/* Whether the descriptor is a terminal whose user wants colour. */
bool terminal_has_colour(int descriptor);

/* Whether the user's locale is one of UTF-8. */
bool terminal_has_unicode(void);

/* Returns the size in characters, or 80 by 24 if the descriptor is not a terminal. */
struct size terminal_size(int descriptor);

#endif
