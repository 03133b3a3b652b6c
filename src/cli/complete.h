/* What the shells' completion scripts ask for, by running `ease __complete WORD...`. */
#ifndef CLI_COMPLETE_H
#define CLI_COMPLETE_H

#include "cli/command.h"

/*
 * Lists, one a line, what the last of the words after "ease" could become. Nothing means the name
 * of a file.
 */
void complete_words(const struct command *const *commands, char *const *words, size_t count,
		    struct text *out);

#endif
