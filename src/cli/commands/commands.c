/* Runs a command line: completion, help, the version, or one of the commands. */
#include "cli/commands/commands.h"

#include <string.h>

#include "base/sink.h"
#include "base/version.h"

const struct command *const commands[] = {
	&sample_command, &eval_command,	  &plot_command, &list_command,
	&info_command,	 &check_command,  &diff_command, &follow_command,
	&play_command,	 &export_command, &fit_command,	 NULL,
};

/* Writes the help for the first operand that is not the word "help". */
static bool write_help(struct invocation *invocation, struct text *out)
{
	while (invocation->operand_count && strcmp(invocation->operands[0], "help") == 0) {
		invocation->operands++;
		invocation->operand_count--;
	}

	const struct command *command =
		invocation->operand_count ? command_find(commands, invocation->operands[0]) : NULL;

	if (command)
		help_write_command(command, out);
	else if (!invocation->operand_count || invocation->values[OPTION_HELP])
		help_write_overview(commands, out);
	else
		return suggest_command(invocation, commands);
	return true;
}

bool commands_run(struct context *context, int count, char **words)
{
	struct text out = text_new(context->arena);
	struct invocation invocation;

	if (count > 1 && strcmp(words[1], "__complete") == 0) {
		complete_words(commands, words + 2, (size_t)count - 2, &out);
		return sink_deliver(context, NULL, &out);
	}
	/* Help is given even if the line has a mistake after --help. */
	if (!arguments_parse(context, count, words, &invocation) && !invocation.values[OPTION_HELP])
		return false;
	if (invocation.values[OPTION_HELP] ||
	    (invocation.operand_count && strcmp(invocation.operands[0], "help") == 0))
		return write_help(&invocation, &out) && sink_deliver(context, NULL, &out);
	if (invocation.values[OPTION_VERSION]) {
		text_add(&out, "ease " EASE_VERSION "\n");
		return sink_deliver(context, NULL, &out);
	}
	if (!invocation.operand_count) {
		help_write_overview(commands, &out);
		fprintf(stderr, "%s\n", out.bytes);
		return error_usage(context, "a command is needed");
	}
	return arguments_bind(&invocation, commands) &&
	       sink_declare_outputs(context, invocation.values[OPTION_OUTPUT],
				    invocation.values[OPTION_PLOT]) &&
	       invocation.command->run(&invocation);
}
