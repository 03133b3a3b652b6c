/* What --help prints. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

void help_write_overview(const struct command *const *commands, struct text *out);
void help_write_command(const struct command *command, struct text *out);

#endif
