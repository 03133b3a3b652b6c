/* Describes a command and one invocation of it, and declares the steps that lead to that. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/error.h"
#include "cli/option.h"

struct invocation;

/*
 * An option that only this command takes, or that has another meaning here. A member that is NULL
 * leaves the option's own row as it is.
 */
struct own_option {
	enum option_id id;
	const char *help;
	choice_list *choices;
};

struct command {
	const char *name, *operands, *summary;
	const char *examples[6]; /* whole command lines */
	const char *description; /* it is wrapped, and may have line breaks */
	option_set options;
	const struct own_option *own_options; /* ends with { 0 }; or NULL */
	choice_list *formats;
	enum { TAKES_CURVES, TAKES_A_CURVE, TAKES_DIALECTS, TAKES_A_FILE } takes;
	bool has_frames;   /* --fps sets the rate of its output, and not only that of an input table
			    */
	bool runs_program; /* what follows "--" is a program, not more operands */
	bool (*run)(struct invocation *invocation);
};

struct invocation {
	struct context *context;
	const struct command *command;
	const char *values[OPTION_COUNT]; /* NULL if not given, and "" for one with no value */
	option_set given;
	bool turns_ends; /* --angle applies to --from and --to, as the curves have no keys */
	char **operands; /* after the command's name */
	size_t operand_count;
	char **after_dashes; /* the operands after any "--", up to a NULL; or NULL */
};

/* Finds a command by its name, in a list that ends with NULL. Returns NULL if there is none. */
const struct command *command_find(const struct command *const *commands, const char *name);

bool command_takes(const struct command *command, enum option_id id);

/* Returns an option's row, with the help and the choices that it has in this command. */
struct option_row command_option(const struct command *command, enum option_id id);

/* Records that an option is given. */
void invocation_set(struct invocation *invocation, enum option_id id, const char *value);

/* Returns the options that are given and not `omitted`, quoted for a shell, each after a space. */
const char *invocation_options_text(const struct invocation *invocation, option_set omitted);

/* Returns the choices as a list such as "a, b, c". */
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
 * Lists, one a line, what the last of the words after "ease" could become. If nothing is listed,
 * the shell completes the name of a file.
 */
void complete_words(const struct command *const *commands, char *const *words, size_t count,
		    struct text *out);

/* suggestion.c: hints that give the command line which a user probably meant. */

/* Returns ease's own word for one that people try, such as "diff" for "compare"; or the word. */
const char *suggest_synonym(const char *word);

/* These two fail, for a word that is no option and for a first operand that is no command. */
bool suggest_option(struct context *context, const char *word);
bool suggest_command(struct invocation *invocation, const struct command *const *commands);

/* After an operand has been refused, replaces the error's hint if it can tell what was meant. */
void suggest_operand(struct invocation *invocation, size_t index);

/* After --rate has been refused, hints at a call for each rate if it is a list of them. */
void suggest_calls_for_rates(struct invocation *invocation);

#endif
