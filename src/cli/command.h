/* A command, one use of it, and the steps from a command line to that. */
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

/* arguments.c: from argv to an invocation. */

/* Sorts the words into options and operands. The command's name is still the first operand. */
bool arguments_parse(struct context *context, int count, char **words,
		     struct invocation *invocation);

/* Takes the first operand as the command, and refuses the options that it does not have. */
bool arguments_bind(struct invocation *invocation, const struct command *const *commands);

/* help.c: what --help prints. */

void help_write_overview(const struct command *const *commands, struct text *out);
void help_write_command(const struct command *command, struct text *out);

/* complete.c: what the shells' completion scripts ask for, by running `ease __complete WORD...`. */

/*
 * Lists, one a line, what the last of the words after "ease" could become. Nothing means the name
 * of a file.
 */
void complete_words(const struct command *const *commands, char *const *words, size_t count,
		    struct text *out);

/* suggestion.c: hints that give the command line which a user probably meant. */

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
