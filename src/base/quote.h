/* Users' text, kept as text in another language. */
#ifndef BASE_QUOTE_H
#define BASE_QUOTE_H

#include "base/text.h"

/* As one word of a shell command, quoted only if it must be. */
const char *quote_for_shell(struct arena *arena, const char *string);

/* As one line of ASCII that cannot end, open or prolong a comment in any language of `export`. */
const char *quote_for_comment(struct arena *arena, const char *string);

/* Does that to a command whose words quote_for_shell made, in such a way that it still runs. */
const char *quote_command_for_comment(struct arena *arena, const char *command);

#endif
