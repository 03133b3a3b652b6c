/* Hints that give the command line which a user probably meant. */
#ifndef CLI_SUGGESTION_H
#define CLI_SUGGESTION_H

#include "cli/command.h"

/* Fails, for a first operand that names no command. */
bool suggest_command(struct invocation *invocation, const struct command *const *commands);

/*
 * After operands have failed as curves: if some are bare numbers or a file's name, hints at the
 * options they were meant for.
 */
void suggest_options(struct invocation *invocation);

/* After --rate has failed: if it is a list, hints at a call for each rate. */
void suggest_calls_for_rates(struct invocation *invocation);

#endif
