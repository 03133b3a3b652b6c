/* Quotes users' text, so that it stays text in another language. */
#ifndef BASE_QUOTE_H
#define BASE_QUOTE_H

#include "base/text.h"

/* Returns one word of a shell command, with quotes only if it needs them. */
const char *quote_for_shell(struct arena *arena, const char *string);

/* Returns one line of ASCII that cannot end, open or extend a comment in any exported language. */
const char *quote_for_comment(struct arena *arena, const char *string);

/* Makes such a line of a command whose words are from quote_for_shell. The command still runs. */
const char *quote_command_for_comment(struct arena *arena, const char *command);

#endif
