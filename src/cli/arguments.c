/* From argv to an invocation. */
#include <getopt.h>
#include <string.h>

#include "base/nearest.h"
#include "cli/command.h"

enum { OPERAND = 1, FIRST_LONG = 256 };

/*
 * "-" hands operands back in order, and each digit takes the rest of its word, so that -0.5 comes
 * back whole.
 */
#define NUMBER_LETTERS "-:0::1::2::3::4::5::6::7::8::9::.::"

struct tables {
	char letters[sizeof NUMBER_LETTERS + (size_t)2 * OPTION_COUNT];
	struct option names[2 * OPTION_COUNT + 1];
};

static void fill_tables(struct tables *tables)
{
	char *letter = tables->letters + strlen(tables->letters);
	struct option *name = tables->names;

	for (int id = 0; id < OPTION_COUNT; id++) {
		const struct option_row *row = &option_rows[id];
		int argument = row->argument ? required_argument : no_argument;

		*name++ = (struct option){ row->name, argument, NULL, FIRST_LONG + id };
		if (row->alias)
			*name++ = (struct option){ row->alias, argument, NULL, FIRST_LONG + id };
		if (row->letter)
			*letter++ = row->letter;
		if (row->letter && row->argument)
			*letter++ = ':';
	}
}

/* OPTION_COUNT if getopt's code is no option's. */
static enum option_id identify(int code)
{
	int id = 0;

	while (id < OPTION_COUNT && code != FIRST_LONG + id &&
	       !(code && code == option_rows[id].letter))
		id++;
	return (enum option_id)id;
}

static bool is_spelt_out(const char *word, const char *name)
{
	return name && strcspn(word + 2, "=") == strlen(name) &&
	       strncmp(word + 2, name, strlen(name)) == 0;
}

/*
 * Covers abbreviations too, which getopt would take, and which a later option could make ambiguous.
 */
static bool refuse_unknown(struct context *context, const char *word)
{
	const char *typed = arena_copy(context->arena, word, strcspn(word, "="));
	struct nearest nearest = { context->arena, typed };
	struct text longer = text_new(context->arena);

	for (const struct option_row *row = option_rows; row < option_rows + OPTION_COUNT; row++) {
		const char *names[] = { row->name, row->alias };

		for (size_t i = 0; i < COUNT_OF(names) && names[i]; i++) {
			const char *full = text_format(context->arena, "--%s", names[i]);

			nearest_offer(&nearest, names[i], full);
			if (strncmp(full, typed, strlen(typed)) == 0)
				text_list(&longer, full);
		}
	}
	error_usage(context, "there is no option %s", error_quote(context, typed));
	if (longer.length)
		return error_hint(context, "options are written in full: %s", longer.bytes);
	if (nearest.count)
		return error_hint(context, "did you mean %s?", nearest_list(&nearest));
	return error_hint(context, "'ease help COMMAND' lists a command's options");
}

/* A long option with one dash would be read as letters: -fps 30 as -f ps. */
static bool lacks_a_dash(const char *word)
{
	for (const struct option_row *row = option_rows; row < option_rows + OPTION_COUNT; row++)
		if (strcmp(word + 1, row->name) == 0)
			return true;
	return false;
}

static bool take_option(struct invocation *invocation, int code, const char *word)
{
	struct context *context = invocation->context;
	enum option_id id = identify(code == ':' || code == '?' ? optopt : code);

	if (id == OPTION_COUNT || lacks_a_dash(word))
		return refuse_unknown(context, word);

	const struct option_row *row = &option_rows[id];

	if (word[1] == '-' && !is_spelt_out(word, row->name) && !is_spelt_out(word, row->alias))
		return refuse_unknown(context, word);
	if (code == ':')
		return error_usage(context, "--%s needs a value: --%s %s", row->name, row->name,
				   row->argument);
	if (code == '?')
		return error_usage(context, "--%s takes no value", row->name);
	invocation->given |= id < OPTION_HELP ? (option_set)1 << id : 0;
	invocation->values[id] = row->argument ? optarg : "";
	if (id == OPTION_GNUPLOT)
		invocation->values[OPTION_FORMAT] = "gnuplot";
	return true;
}

static bool begins_as_option(const char *word)
{
	for (const struct option_row *row = option_rows; row < option_rows + OPTION_COUNT; row++)
		if (word[1] == '-' ?
			    is_spelt_out(word, row->name) || is_spelt_out(word, row->alias) :
			    word[1] == row->letter)
			return true;
	return false;
}

/* Whether a word is a line of a stylesheet, such as "--soft: ease-in;", and so no option. */
static bool is_declaration(const char *word)
{
	const char *colon = word[0] == '-' ? strstr(word, ": ") : NULL;

	return colon && !memchr(word, '=', (size_t)(colon - word)) && !begins_as_option(word);
}

/* What getopt is given: the same words, but each declaration disguised as a plain operand. */
static char **hide_declarations(struct arena *arena, int count, char **words)
{
	char **shown = ARENA_NEW(arena, char *, (size_t)count + 1);

	for (int i = 0; i < count; i++)
		shown[i] = is_declaration(words[i]) ? words[i] + strspn(words[i], "-") : words[i];
	return shown;
}

bool arguments_parse(struct context *context, int count, char **words,
		     struct invocation *invocation)
{
	struct tables tables = { NUMBER_LETTERS };
	char **shown = hide_declarations(context->arena, count, words);
	int code, next = 1;

	*invocation = (struct invocation){ context, .operands = ARENA_NEW(context->arena, char *,
									  (size_t)count + 1) };
	fill_tables(&tables);
	optind = 0;
	for (; (code = getopt_long(count, shown, tables.letters, tables.names, NULL)) != -1;
	     next = optind) {
		bool is_number = code == '.' || (code >= '0' && code <= '9');

		if (optarg == shown[optind - 1])
			optarg = words[optind - 1];

		if (is_number && words[next][1] != code)
			return refuse_unknown(context, words[next]);
		if (code == OPERAND || is_number)
			invocation->operands[invocation->operand_count++] = words[next];
		else if (!take_option(invocation, code, words[next]))
			return false;
	}
	if (next < count)
		invocation->after_dashes = invocation->operands + invocation->operand_count;
	while (optind < count)
		invocation->operands[invocation->operand_count++] = words[optind++];
	return true;
}

static bool refuse_foreign(struct invocation *invocation, const struct command *const *commands,
			   enum option_id id)
{
	struct text owners = text_new(invocation->context->arena);

	for (; *commands; commands++)
		if ((*commands)->options >> id & 1)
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
	for (int id = 0; id < OPTION_HELP; id++)
		if ((invocation->given & ~command->options) >> id & 1)
			return refuse_foreign(invocation, commands, (enum option_id)id);
	return true;
}
