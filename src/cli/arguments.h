/* From argv to an invocation. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/command.h"

/* Sorts the words into options and operands. The command's name is still the first operand. */
bool arguments_parse(struct context *context, int count, char **words,
		     struct invocation *invocation);

/* Takes the first operand as the command, and refuses the options that it does not have. */
bool arguments_bind(struct invocation *invocation, const struct command *const *commands);

#endif
