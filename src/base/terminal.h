/* What the user's terminal can show. */
#ifndef BASE_TERMINAL_H
#define BASE_TERMINAL_H

#include <stdbool.h>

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
