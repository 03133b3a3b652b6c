/* Makes users' text safe to show, and finds out what the terminal can show. */
#ifndef BASE_DISPLAY_H
#define BASE_DISPLAY_H

#include "base/text.h"

/* Returns the length of the UTF-8 character at the start of a string, or 0 if it is ill-formed. */
size_t utf8_length(const char *string);

/* The control characters are U+0000 to U+001F, and U+007F to U+009F. */
bool utf8_is_control(const char *character);

/* Says whether a byte lies within a character, and does not begin one. */
static inline bool utf8_is_continuation(char byte)
{
	return (byte & 0xc0) == 0x80;
}

/* These count the terminal columns of the first character, or of all. The text is valid UTF-8. */
size_t display_character_width(const char *character);
size_t display_width(const char *string);

/* Returns a copy with '?' for each bad byte or control character, and ' ' for any white space. */
const char *display_text(struct arena *arena, const char *string);

/* Returns such a copy of at most `most` characters, and adds "..." if there are more. */
const char *display_excerpt(struct arena *arena, const char *bytes, size_t length, size_t most);

/*
 * Returns such a copy within `width` columns. A long name loses its middle, because names tend to
 * differ at their ends.
 */
const char *display_shortened(struct arena *arena, const char *name, size_t width);

/* terminal.c: what the user's terminal can show. */

struct size {
	int width, height;
};

/* Says whether the descriptor is a terminal whose user wants colour. */
bool terminal_has_colour(int descriptor);

/* Says whether the user's locale uses UTF-8. */
bool terminal_has_unicode(void);

/* Returns the size in characters, or 80 by 24 if the descriptor is not a terminal. */
struct size terminal_size(int descriptor);

#endif
