/* The list of commands, and the function that runs a command line. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/curves.h"
#include "cli/output_options.h"
#include "track/keyframes.h"
#include "write/pictures/picture.h"

extern const struct command sample_command, eval_command, plot_command, list_command, info_command,
	check_command, diff_command, follow_command, play_command, export_command, fit_command;

/* The commands are in the order of the help, and a NULL follows the last. */
extern const struct command *const commands[];

bool commands_run(struct context *context, int count, char **words);

/* info_keys.c: `info` lists keys as a timeline would have them, and names their easings. */
void report_write_keys(struct report *report, const struct keyframes *keyframes, int indent);
void report_add_keys(const struct report *report, cJSON *object, const struct keyframes *keyframes);

/* plot_subjects.c: what `plot` draws, and what it calls each. */

/* More curves than this crowd one panel. */
enum { MANY_CURVES = 8 };

/* Fills in the subjects. `shared` gets the start that was cut from all their names, or NULL. */
bool read_subjects(struct invocation *invocation, struct named_tracks curves,
		   struct arrangement *arrangement, const char **shared);

/* Turns a single vector into one subject for each of its components. */
void subjects_split(struct arena *arena, struct arrangement *arrangement);

#endif
