/* Sorts the words of the command line into options, a command and its operands. */
#include <getopt.h>
#include <string.h>

#include "cli/command.h"

/* The table of options, in the form that getopt_long takes. */
struct getopt_tables {
	char letters[sizeof "+:" + (size_t)2 * OPTION_COUNT];
	struct option names[2 * OPTION_COUNT + 1];
};

static void fill_tables(struct getopt_tables *tables)
{
	char *letter = stpcpy(tables->letters, "+:");
	struct option *name = tables->names;

	for (const struct option_row *row = option_rows; row < option_rows + OPTION_COUNT; row++) {
		int argument = row->argument ? required_argument : no_argument;

		*name++ = (struct option){ row->name, argument };
		if (row->alias)
			*name++ = (struct option){ row->alias, argument };
		if (row->letter)
			*letter++ = row->letter;
		if (row->letter && row->argument)
			*letter++ = ':';
	}
}

/* A negative number is an operand, and so is a line of a stylesheet, such as "--soft: ease-in". */
static bool is_operand(const char *word)
{
	if (word[0] != '-' || !word[1] || word[1] == '.' || text_is_digit(word[1]))
		return true;

	const char *colon = strstr(word, ": ");

	return colon && !memchr(word, '=', (size_t)(colon - word)) &&
	       option_find(word) == OPTION_COUNT;
}

/*
 * Takes the option that getopt_long has found in a word. getopt_long accepts an abbreviation, which
 * a later option could make ambiguous, and it reads -fps as -f ps. Both are refused here.
 */
static bool take_option(struct invocation *invocation, int code, const char *word)
{
	struct context *context = invocation->context;
	char letter[] = { '-', (char)(code == ':' || code == '?' ? optopt : code), '\0' };
	enum option_id id = option_find(word[1] == '-' ? word : letter);

	if (id == OPTION_COUNT || option_named(word + 1) != OPTION_COUNT)
		return suggest_option(context, word);

	const struct option_row *row = &option_rows[id];

	if (code == '?')
		return error_usage(context, "--%s takes no value", row->name);
	/* In "--loop -n 3" the value has been forgotten, and is not "-n". */
	if (code == ':' || (row->choices && option_find(optarg) != OPTION_COUNT)) {
		error_usage(context, "--%s needs a value", row->name);
		return error_hint(context, "use --%s %s to %s", row->name, row->argument,
				  row->help);
	}
	if (id == OPTION_GNUPLOT)
		invocation_set(invocation, OPTION_FORMAT, "gnuplot");
	else
		invocation_set(invocation, id, row->argument ? optarg : "");
	return true;
}

bool arguments_parse(struct context *context, int count, char **words,
		     struct invocation *invocation)
{
	struct getopt_tables tables = { 0 };
	char **operands = ARENA_NEW(context->arena, char *, (size_t)count + 1);

	*invocation = (struct invocation){ context, .operands = operands };
	fill_tables(&tables);
	/* This makes getopt_long forget any earlier command line, and start at the second word. */
	optind = 0;
	getopt_long(1, words, tables.letters, tables.names, NULL);
	while (optind < count) {
		char *word = words[optind];

		if (invocation->after_dashes || is_operand(word)) {
			operands[invocation->operand_count++] = words[optind++];
		} else if (strcmp(word, "--") == 0) {
			invocation->after_dashes = operands + invocation->operand_count;
			optind++;
		} else if (!take_option(
				   invocation,
				   getopt_long(count, words, tables.letters, tables.names, NULL),
				   word)) {
			return false;
		}
	}
	return true;
}

static bool refuse_foreign(struct invocation *invocation, const struct command *const *commands,
			   enum option_id id)
{
	struct text owners = text_new(invocation->context->arena);

	for (; *commands; commands++)
		if (command_takes(*commands, id))
			text_list(&owners, (*commands)->name);
	error_usage(invocation->context, "--%s does not apply to %s", option_rows[id].name,
		    invocation->command->name);
	return error_hint(invocation->context, "it is an option of %s", owners.bytes);
}

bool arguments_bind(struct invocation *invocation, const struct command *const *commands)
{
	const struct command *command = command_find(commands, invocation->operands[0]);

	if (!command)
		return suggest_command(invocation, commands);
	invocation->command = command;
	invocation->operands++;
	invocation->operand_count--;
	if (command->runs_program && invocation->after_dashes &&
	    invocation->after_dashes >= invocation->operands)
		invocation->operand_count =
			(size_t)(invocation->after_dashes - invocation->operands);
	else
		invocation->after_dashes = NULL;
	for (enum option_id id = 0; id < OPTION_HELP; id++)
		if (invocation->values[id] && !command_takes(command, id))
			return refuse_foreign(invocation, commands, id);
	return true;
}
