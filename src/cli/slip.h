/* Hints that give the command line which a user probably meant. */
#ifndef CLI_SLIP_H
#define CLI_SLIP_H

#include "cli/command.h"

/* Fails, for a first operand that names no command. */
bool slip_refuse_command(struct invocation *invocation, const struct command *const *commands);

/*
 * After operands have failed as curves: if some are bare numbers or a file's name, hints at the
 * options they were meant for.
 */
void slip_hint_operands(struct invocation *invocation);

/* The options given, but for `omitted`, as words for a shell with a space before each. */
const char *invocation_options_text(const struct invocation *invocation, option_set omitted);

#endif
