/* A command, and one use of it. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/error.h"
#include "cli/option.h"

struct invocation;

/* Where an option means something of its own in one command. */
struct own_option {
	enum option_id id;
	const char *help;
	choice_list *choices;
};

struct command {
	const char *name, *operands, *summary;
	const char *examples[6]; /* whole command lines */
	const char *description;
	option_set options;
	const struct own_option *own_options; /* up to one without help; or NULL */
	choice_list *formats;
	enum { TAKES_CURVES, TAKES_A_CURVE, TAKES_DIALECTS, TAKES_A_FILE } takes;
	bool has_frames;   /* --fps is its own pace, and not just that of a table of frames */
	bool runs_program; /* what follows "--" is a program, not more operands */
	bool (*run)(struct invocation *invocation);
};

struct invocation {
	struct context *context;
	const struct command *command;
	const char *values[OPTION_COUNT]; /* NULL if not given, and "" for a switch */
	option_set given;
	bool turns_ends; /* --angle is about --from and --to, as the curves have no keys */
	char **operands; /* after the command's name */
	size_t operand_count;
	char **after_dashes; /* the operands after any "--", up to a NULL; or NULL */
};

/* Finds a command by its name, in a list that ends with NULL. Returns NULL if there is none. */
const struct command *command_find(const struct command *const *commands, const char *name);

/* An option's row, with the help and the choices that it has in this command. */
struct option_row command_option(const struct command *command, enum option_id id);

/* The options given, but for `omitted`, as words for a shell with a space before each. */
const char *invocation_options_text(const struct invocation *invocation, option_set omitted);

/* "a, b, c" */
const char *choices_text(struct arena *arena, choice_list *choices);

#endif
