/* The commands, and the way from a command line to one of them. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/report_options.h"
#include "track/keyframes.h"

extern const struct command sample_command, eval_command, plot_command, list_command, info_command,
	check_command, diff_command, follow_command, play_command, export_command, fit_command;

/* In the order of help, up to a NULL. */
extern const struct command *const commands[];

bool commands_run(struct context *context, int count, char **words);

/* info_keys.c: `info` lists keys as a timeline would have them, and names their easings. */
void report_write_keys(struct report *report, const struct keyframes *keyframes, int indent);
void report_add_keys(const struct report *report, cJSON *object, const struct keyframes *keyframes);

#endif
