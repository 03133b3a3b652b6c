/*
 * Any command line, a word to a line, is parsed; and run too, unless it names a file or would start
 * a program. The output goes to /dev/full, so a long table stops at its first block.
 */
#include <string.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/commands/commands.h"
#include "fuzz.h"

enum { MOST_WORDS = 32 };

static bool stays_in_process(const struct invocation *invocation)
{
	const struct command *command = invocation->command;

	for (size_t i = 0; i < invocation->operand_count; i++)
		if (*invocation->operands[i] == '@')
			return false;
	if (invocation->given & (OPT(OUTPUT) | OPT(PLOT) | OPT(GUI)) || command->runs_program)
		return false;
	if (command == &plot_command)
		return invocation->values[OPTION_FORMAT] &&
		       strcmp(invocation->values[OPTION_FORMAT], "gnuplot") == 0;
	return invocation->operand_count <= (command == &fit_command	? 0 :
					     command == &follow_command ? 1 :
									  MOST_WORDS);
}

static void prepare_streams(void)
{
	static FILE *table;

	if (!table) {
		table = tmpfile();
		if (!table || fputs("0 1\n.1 1\n.2 3\n.3 7\n.4 9\n.5 10\n.6 10\n", table) < 0 ||
		    fflush(table) != 0 || dup2(fileno(table), STDIN_FILENO) < 0 ||
		    !freopen("/dev/full", "w", stdout))
			abort();
	}
	lseek(STDIN_FILENO, 0, SEEK_SET);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct arena arena = { 0 };
	struct context context = { &arena };
	struct text completions = text_new(&arena);
	struct invocation invocation;
	char *words[MOST_WORDS + 1] = { "ease" };
	int count = 1;

	prepare_streams();
	for (char *word = arena_copy(&arena, (const char *)data, size);
	     *word && count < MOST_WORDS;) {
		words[count++] = word;
		word += strcspn(word, "\n");
		if (*word)
			*word++ = '\0';
	}
	complete_words(commands, words + 1, (size_t)count - 1, &completions);
	if (!arguments_parse(&context, count, words, &invocation) ||
	    (invocation.operand_count &&
	     (!arguments_bind(&invocation, commands) ||
	      (stays_in_process(&invocation) && !invocation.command->run(&invocation)))))
		require_explanation(&context);
	arena_clear(&arena);
	return 0;
}
